"""A cluster whose database is away, as a page and a terminal show it."""

from support.haproxy import Haproxy
from support.postgres import Postgres
from support.server import Server
from support.terminal import Terminal


def test_both_see_that_the_game_is_waiting_and_it_goes_on_by_itself(seat, quick_pages, tmp_path):
    with (Postgres() as postgres,
          Server(tmp_path, "--web", quick_pages, store=postgres.new_database()) as server,
          Haproxy(tmp_path, [server]) as proxy,
          Terminal(tmp_path / "ada", "--server", proxy.url, "--name", "Ada", "--create", "--puzzle",
                   "trunk_lock") as ada):
        code = ada.match(r"Room code: (\w+)")[1]
        ben = seat(site=proxy, path=f"/join/{code}", name="Ben")
        ben.choose("Join")
        for player in (ada, ben):
            player.choose("I am ready")
        ada.go_to("Dial 1")
        ada.press("6")
        ben.see_dial(1, 6)

        ben.expect_fault("WebSocket connection to .* failed")
        postgres.stop()
        for player in (ada, ben):
            player.see("The game is waiting")
        proxy.await_state(server, "DOWN")
        postgres.start()
        for player in (ada, ben):
            player.see_no("The game is waiting")
        ben.turn(2, 3)
        ada.match(r"[│♥▸] +6 +││ +3 +│")
