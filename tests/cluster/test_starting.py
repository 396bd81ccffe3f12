"""A server's first contact with PostgreSQL, and bringing rooms there from SQLite."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.player import Room
from support.server import Server, free_port, program


def run(url, *flags):
    return subprocess.run([program("escape-server"), "--port", "0", "--exit-when-idle", "1",
                           "--db", url, *flags], capture_output=True, text=True, timeout=60)


def complaint(url, *flags):
    result = run(url, *flags)
    assert result.returncode == 1 and result.stderr.count("\n") == 1
    assert "Listening" not in result.stdout
    return result.stderr


def test_a_wrong_url_is_named_but_for_its_password(database):
    url, password = database.place, database.postgres.password
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for wrong, cause in [
            (url.replace(password, password[1:]), "password authentication failed"),
            (url + "_typo", f'"{database.name}_typo" does not exist'),
            (url.replace(f":{database.port}/", f":{free_port()}/"), "Connection refused"),
            (url.replace(f":{database.port}/", f":{silent.getsockname()[1]}/"), "timeout expired"),
            (url + "?options=-cdefault_transaction_read_only%3Don", "read-only"),
        ]:
            said = complaint(wrong)
            assert "cannot use PostgreSQL" in said and cause in said and password[1:] not in said


def test_it_takes_the_first_host_that_answers(database):
    url = database.place.replace("@", f"@127.0.0.1:{free_port()},")
    assert run(url.replace("postgresql:", "postgres:")).returncode == 0


def test_a_newer_schema_is_refused_and_kept(database, start_server):
    server = start_server()
    Room(server)
    server.stop()
    database.execute("UPDATE version SET number = number + 1")
    before = database.contents()
    assert "newer escape-server" in complaint(database.place)
    assert database.contents() == before


def test_it_keeps_to_its_own_schema(database):
    database.execute("CREATE TABLE public.rooms (floor int); CREATE SCHEMA escape_together; "
                     "CREATE TABLE escape_together.recipes (name text)")
    assert "another program's" in complaint(database.place)
    database.execute("DROP TABLE recipes")
    assert run(database.place).returncode == 0


def test_servers_may_start_together(database):
    with ThreadPoolExecutor() as threads:
        assert [result.stderr for result in threads.map(run, [database.place] * 3)] == [""] * 3
    assert database.execute("SELECT number FROM version") == [(1,)]


def test_it_needs_no_superuser_and_no_particular_encoding(postgres, tmp_path):
    database = postgres.new_database("TEMPLATE template0 ENCODING LATIN1")
    database.execute(f"CREATE ROLE plain LOGIN PASSWORD '{postgres.password}'")
    url = database.place.replace("//escape:", "//plain:")
    assert "permission denied" in complaint(url)
    database.execute(f"ALTER DATABASE {database.name} OWNER TO plain")
    with Server(tmp_path, "--db", url, store=database) as server:
        ada, _ = Room(server, ("Zoë", "李明'); --"), puzzle="trunk_lock").play()
        assert "李明'); --" in ada.nodes["brief"]["label"]


@pytest.fixture
def old_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def test_copied_rooms_play_on_and_the_file_is_only_read(old_server, start_server):
    room = Room(old_server, puzzle="trunk_lock")
    room.play()[0].act("dial.1", "step", 3)
    old_server.kill()
    before = old_server.database.read_bytes()
    room.server = new = start_server()
    result = run(new.database, "--copy-from", old_server.database)
    assert result.returncode == 0 and result.stdout.endswith("rooms.db: 1.\n")
    assert old_server.database.read_bytes() == before

    room.enter()[0].act("dial.1", "step", 4)
    assert "codes already: 1." in complaint(new.database, "--copy-from", old_server.database)
    new.restart()
    assert room.enter()[0].value("dial.1") == 7


def test_a_copy_that_fails_adds_nothing(old_server, database, tmp_path):
    rooms = sorted(Room(old_server).code for _ in range(2))
    old_server.stop()
    old_server.store.execute("UPDATE seats SET taken_ms = 'soon' WHERE code = ?", rooms[1])
    (tmp_path / "diary").write_text("Dear diary,\n" * 100)
    for file, cause in [("missing", "No such file"), ("diary", "not a database"),
                        ("rooms.db", "cannot copy")]:
        assert cause in complaint(database.place, "--copy-from", tmp_path / file)
    assert database.contents() == b""
