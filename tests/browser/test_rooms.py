"""Finding a room, getting back into it, and what players type there."""

import pytest
from selenium.webdriver.common.keys import Keys

from support import qr, rooms
from support.hands import Mouse
from support.player import Room
from support.relay import Relay
from support.server import Server
from support.tunnel import CONNECTED, URL, StandIn, granting
from support.walkthrough.steps import look

REFUSED = r"/api/rooms/\w+/join - Failed to load resource: .* status of 40[49]"
HOSTILE = ["<img src=x onerror=alert(1)>", "%s%n {1} ${1}", "Zoë 李明 👵🏽"]


def test_a_code_is_read_as_people_give_it(ada, server):
    for typed in ("{code}", " {code[0]}{code[1]}-{code[2]}{code[3]} ",
                  "Come and play ({url}/join/{code})."):
        code = server.request("POST", "/api/rooms", {"player_name": "Ben"})[1]["room_code"]
        ada.choose("Join a game")
        ada.enter("Code or link", typed.format(url=server.url, code=code.lower()))
        ada.see("I am ready")
        assert ada.driver.current_url == f"{server.url}/join/{code}"
        ada.choose("Menu")
        ada.choose("Leave the game")


@pytest.mark.parametrize("place, ending", [("Far apart", ""), ("In the same room", "?near")])
def test_the_qr_code_on_the_screen_is_the_link_beside_it(ada, place, ending):
    link = rooms.host(ada, place=place)
    assert link.endswith(ada.text_of("app.invitation").split()[-1] + ending)
    ada.until("one('.invitation > img').naturalWidth > 0")
    assert qr.decode(ada.driver.get_screenshot_as_png()) == link


def test_a_wrong_code_is_explained_and_stays_to_be_mended(ada, server):
    ada.expect_fault(REFUSED)
    ada.choose("Join a game")
    for typed, advice in [("X0K1", "never has 0, O, 1 or I"), ("XM", "four letters and digits"),
                          (f"{server.url}/", "That link names no room"),
                          ("ZZZZ", "No room has that code")]:
        ada.enter("Code or link", typed)
        ada.see(advice, "Join a game")
        assert ada.read("control('Code or link').value") == typed
    assert "That link" not in ada.words()

    ada.visit(f"{server.url}/join/%3Cb%3E%25s")
    ada.see("four letters and digits")


def test_a_player_on_a_new_device_knocks(ada, seat):
    ben = seat(name="Ben")
    link = rooms.play_together(ada, ben, "trunk_lock")
    ben.turn(2, 1)
    ada.see_dial(2, 1)

    ben.read("sessionStorage.clear(), localStorage.clear(), Storage.prototype.setItem = () => {}")
    ben.visit(link)
    ben.expect_fault(REFUSED)
    ada.see("Ben is away")
    for player in (ada, ben):
        player.audit_screens()
    for answer, outcome in [("No, keep the seat", "did not let you in"), ("Yes", "Dial 2: Yours")]:
        ben.enter("Your name", "Benjamin")
        ben.see("Knocking")
        ada.see("Someone called Benjamin")
        look("knocking", ada, ben)
        ada.choose(answer)
        ben.see(outcome)
    ben.see_dial(2, 1)


def test_a_full_room_says_so(ada, server):
    room = Room(server, puzzle="trunk_lock")
    room.play()
    ada.expect_fault(REFUSED)
    ada.visit(f"{server.url}/join/{room.code}")
    ada.choose("Join")
    ada.see("That room already has two players", "A seat is waiting")


def test_the_invitation_follows_a_tunnel(seat, tmp_path):
    tunnel = StandIn(tmp_path)
    with Server(tmp_path / "programs", "--tunnel", environment={"PATH": tunnel.path}) as server:
        ada = seat(name="Ada", site=server)
        assert rooms.host(ada).startswith(server.url)
        tunnel.say(granting(URL) + CONNECTED)
        ada.see(f"{URL}/join/", "This link works from anywhere")
        tunnel.fail_with("no such host")
        tunnel.die()
        ada.see(f"{server.url}/join/", "only on this computer", "cloudflared stopped")
        ada.visit(f"{server.url}/healthz", opens=False)


def test_names_and_chat_stay_text(desktop, seat):
    ben = seat(path=None)
    ben.visit(rooms.host(desktop, "trunk_lock"))
    ben.enter("Your name", "李" * 22)
    ben.see("too long")
    assert ben.read("control('Your name').value") == "李" * 22
    ben.enter("Your name", HOSTILE[0])
    desktop.see(f"{HOSTILE[0]} is here")
    rooms.start(desktop, ben)

    desktop.say(HOSTILE[0])
    ben.until("one('.toasts').textContent.includes(given[0])", f"Ada: {HOSTILE[0]}")
    assert ben.read("all('.toasts img').length") == 0
    for text in HOSTILE:
        ben.say(text)
        desktop.see(f"{HOSTILE[0]} {text}")
    for player in (desktop, ben):
        assert player.read("all('img[src=x], [onerror]').length") == 0

    ben.go_to("Talk")
    ben.devtools("Input.insertText", text="W" * 501)
    ben.choose("Send")
    ben.see("too long")
    assert ben.read("control('Talk').value") == "W" * 501
    ben.press(Keys.BACKSPACE, Keys.ENTER)
    desktop.see("W" * 500)
    for player in (desktop, ben):
        player.audit_screens()
        player.look("the longest message")


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


def test_a_dead_socket_is_mended_on_waking_with_no_action_lost_or_doubled(relay, seat):
    ada, ben = seat(name="Ada", site=relay), seat(name="Ben", path=None)
    # With the heartbeat's timer held back, as on a locked phone, only waking can find the fault.
    ada.read("""((start) => {
        window.setTimeout = (next, ms) => (ms === 4000 ? 0 : start(next, ms));
    })(setTimeout)""")
    link = rooms.host(ada, "trunk_lock")
    ben.visit(link.replace(relay.url, relay.server.url))
    ben.choose("Join")
    rooms.start(ada, ben)

    relay.lose_answers()
    ada.choose("Dial 1: up")
    ben.see_dial(1, 1)
    relay.lose_requests()
    ada.choose("Dial 1: up")
    ada.choose("Dial 3: up")
    ada.see_dial(1, 0)

    ada.sleep_and_wake()
    ada.see("Connected again")
    for player in (ada, ben):
        player.see_dial(3, 1)
        player.see_dial(1, 2)
    assert len(relay.websockets) == 2


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(ada, seat):
    link = rooms.play_together(ada, seat(Mouse, name="Ben"), "trunk_lock")
    ada.turn(1, 1)
    with ada.second_tab() as first_tab:
        ada.visit(link)
        ada.choose("Return to room")
        ada.see_dial(1, 1)
        ada.turn(3, 2)
        ada.see_dial(3, 2)
        ada.driver.switch_to.window(first_tab)
        ada.see("now being played from somewhere else")
        ada.choose("Return to room")
        ada.see_dial(3, 2)


def test_a_paused_game_still_offers_the_menu(phone):
    rooms.play_alone(phone, "trunk_lock")
    phone.use_tool("Pause")
    phone.see("Put the kettle on")
    phone.choose("Menu")
    phone.choose("Leave the game")
    phone.see("Host a game")


def test_a_run_of_messages_does_not_push_out_the_toast_that_is_being_read(desktop, phone):
    rooms.play_together(desktop, phone, "trunk_lock")
    phone.until("all('.toast').length === 0")
    phone.read("probe.stopClock()")
    for word in ("one", "two", "three", "four", "five"):
        desktop.say(word)
    phone.see("Ada: five")
    assert phone.read("all('.toast').map(toast => toast.textContent)") == [
        "Ada: one", "Ada: four", "Ada: five"]


def test_a_pause_keeps_the_chat_and_its_end_keeps_half_a_message(ada, seat):
    ben = seat(name="Ben")
    rooms.play_together(ada, ben, "trunk_lock")
    for number in range(1, 4):
        ben.say(f"Line {number}")
    ada.use_tool("Pause")
    ada.enter("Talk", "Back in five")
    ada.until("one('.dialog').innerText.includes('Ada: Back in five')")
    ben.until("one('.dialog')?.innerText.includes('Ada: Back in five')")
    assert (ben.text_of("app.said.1"), ben.text_of("app.said.2")) == ("Ben: Line 2", "Ben: Line 3")
    assert ada.read("control('Talk').value") == ""
    look("a pause with chat", ada, ben)

    ada.press(*"Sto")
    ben.choose("Go on playing")
    ada.see_no("Paused")
    ada.until("document.activeElement.value === 'Sto'")
    ada.press("p", Keys.ENTER)
    ben.see("Stop")
    assert "Paused" not in ben.words()


def test_a_guest_who_comes_by_the_code_is_told_who_has_the_music(ada, seat):
    rooms.host(ada, "trunk_lock", "In the same room")
    ben = seat(name="Ben")
    ben.choose("Join a game")
    ben.enter("Code or link", ada.text_of("app.invitation").split()[-1])
    ben.see("I am ready")
    ben.sleep_and_wake()
    ben.until("localStorage.getItem('escape-together/seats').includes('\"near\":\"guest\"')")
    assert '"near":"host"' in ada.stored("seats")
