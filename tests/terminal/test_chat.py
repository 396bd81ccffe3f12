"""Three rows of chat must not lose what the partner said."""

import contextlib
import time

from support.server import Server
from support.terminal import Terminal
from support.terminal_trials import furnish

BELLS_APART_SECONDS = 2.1
LONG = "Start here. " + "And on it goes. " * 17 + "The end."


@contextlib.contextmanager
def pair_at(tmp_path, puzzle):
    with Server(tmp_path) as server, Terminal(tmp_path / "ada", "--server", server.url, "--name",
                                              "Ada", "--create", "--puzzle", puzzle) as ada:
        ada.see("Room code")
        link = ada.match(r"--join (\S+)")[1]
        with Terminal(tmp_path / "ben", "--name", "Ben", "--join", link) as ben:
            for player in (ada, ben):
                player.choose("I am ready")
            ada.see("You: Explorer")
            ben.see("You: Analyst")
            yield ada, ben


def test_a_players_own_words_do_not_push_out_the_partners(tmp_path):
    with pair_at(tmp_path, "secret_message") as (ada, ben):
        ada.say("The mirror has an M")
        ben.see("Ada: The mirror has an M")
        ben.say(LONG)
        ben.see("Ben: Start here", "Ada: The mirror has an M")


def test_bytes_of_another_encoding_do_not_cost_the_message(tmp_path):
    with pair_at(tmp_path, "secret_message") as (ada, ben):
        ada.press("t")
        ada.send(b"Turn it 90\xb0 \xc0\x80left")
        ada.press("Enter")
        ben.see("Ada: Turn it 90 left")


def test_an_answer_is_shown_even_under_a_long_question(tmp_path):
    with pair_at(tmp_path, "secret_message") as (ada, ben):
        ada.say(LONG)
        ben.see("Ada: Start here")
        ben.say("Got it")
        ben.see("Ben: Got it", "Ada: Start here")


def test_a_long_message_keeps_its_beginning_and_is_counted_until_it_is_read(tmp_path):
    with pair_at(tmp_path, "secret_message") as (ada, ben):
        ada.say(LONG)
        ben.see("Ada: Start here", "(l for all)", "1 unread")
        ben.press("l")
        ben.see("The end.")
        ben.press("l")
        ben.see("Ten things")
        assert "unread" not in ben.screen()


def test_what_does_not_fit_under_the_stage_goes_on_in_the_panel(tmp_path):
    with pair_at(tmp_path, "music_box") as (ada, ben):
        for number in range(1, 6):
            ben.say(f"Line {number}")
        ada.see("Ben: Line 5", "More from the chat", "Ben: Line 1")


def test_the_whole_chat_can_be_read_and_added_to_in_a_pause(tmp_path):
    with pair_at(tmp_path, "secret_message") as (ada, ben):
        for number in range(1, 6):
            ben.say(f"Line {number}")
        ada.see("Ben: Line 5")
        ada.press("p")
        ada.see("Paused")
        ada.see_no("Ben: Line 1")
        ada.press("l")
        ada.see("Ben: Line 1")
        ada.say("Back in five")
        ben.see("Ada: Back in five")
        ada.press("Enter")  # which closes it, and does not reach the button beneath
        ada.see_no("Ben: Line 1")
        ada.see("Paused")


def test_the_whole_chat_can_be_read_while_the_link_is_lost(tmp_path):
    with contextlib.ExitStack() as players:
        with Server(tmp_path) as server:
            ada = players.enter_context(
                Terminal(tmp_path / "ada", "--server", server.url, "--name", "Ada", "--create"))
            ada.see("Room code")
            for number in range(1, 6):
                ada.say(f"Line {number}")
            ada.see("Ada: Line 5")
        ada.see("Connection lost")
        ada.see_no("Ada: Line 1")
        ada.press("l")
        ada.see("Ada: Line 1")


def test_the_bell_rings_for_the_partner_alone(tmp_path):
    def rings(player, deed):
        time.sleep(BELLS_APART_SECONDS)
        bells = player.tmux.bells
        deed()
        player.until(lambda: player.tmux.bells == bells + 1, "the bell")

    furnish(tmp_path / "ben", bell=False)
    with pair_at(tmp_path, "torn_photos") as (ada, ben):
        assert ada.tmux.bells == 1  # as Ben came
        time.sleep(BELLS_APART_SECONDS)
        ada.say("Hello")
        ada.press("g")
        ben.see("Ada: Hello", "Ada is pointing at")
        ada.see("Ada: Hello", "Ada is pointing at")
        assert (ada.tmux.bells, ben.tmux.bells) == (1, 0)
        rings(ada, lambda: ben.say("Are you there?"))
        rings(ada, lambda: ben.press("g"))


def test_the_roles_are_explained_until_something_is_said(tmp_path):
    with pair_at(tmp_path, "trunk_lock") as (ada, ben):
        ada.see("Ben, the Analyst, has the clues")
        ben.say("Hello")
        ada.see("Ben: Hello")
        assert "the Analyst, has the clues" not in ada.words()


def test_a_ping_is_put_into_the_words_of_whoever_sees_it(tmp_path):
    with pair_at(tmp_path, "torn_photos") as (ada, ben):
        ada.press("g")
        ada.see("Ada is pointing at: A cat")
        ben.see("Ada is pointing at: a spot where you see nothing")
