"""The Lua binding, under LuaJIT."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from lua.setting import BINDING, LIBRARY, ROOT
from support.recordings import FOLDER, RECORDINGS

SCRIPTS = Path(__file__).parent / "lua"
HEADERS = ROOT / "include" / "escape"
UNBOUND_HEADERS = {"puzzle.h", "proof.h"}
# A view has `by_id`, and memory for views and frames is doubled until it is enough.
UNNEEDED_CALLS = {"escape_view_find", "escape_view_size", "escape_frame_size"}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def luajit(*arguments, library=LIBRARY, modules=BINDING):
    return run("luajit", *map(str, arguments), env={
        **os.environ, "ESCAPE_LIBRARY": str(library),
        "LUA_PATH": f"{modules}/?.lua;{modules}/?/init.lua"})


def output_of(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda recording: recording.mode)
def test_a_recording_is_played_to_its_hash_and_written_as_c_wrote_it(recording, tmp_path):
    replay, save = recording.path.read_bytes(), tmp_path / "from_c.save"
    save.write_bytes(recording.first_save)
    hashes = output_of(luajit(
        SCRIPTS / "play.lua", recording.mode, recording.seed,
        recording.write_script(tmp_path / "script"), recording.end_ms, recording.path, save,
        tmp_path, *recording.names))
    assert hashes.split() == [f"{recording.hash:016x}"] * 3
    assert (tmp_path / "start.save").read_bytes() == save.read_bytes()
    assert (tmp_path / "again.replay").read_bytes() == replay


def test_each_call():
    script = SCRIPTS / "calls.lua"
    passed = re.findall(r"^passed\t(\w+)", output_of(luajit(script, FOLDER)), re.M)
    assert sorted(passed) == sorted(re.findall(r"^function tests\.(\w+)", script.read_text(), re.M))


def test_layouts_prototypes_and_constants_are_the_headers():
    source = output_of(luajit(SCRIPTS / "layout.lua"))
    output_of(run("cc", "-fsyntax-only", "-Werror=missing-field-initializers", "-I", HEADERS.parent,
                  "-xc", "-", input=source))
    headers = "".join(header.read_text() for header in HEADERS.glob("*.h")
                      if header.name not in UNBOUND_HEADERS)
    calls = set(re.findall(r"^ESCAPE_API [^(]*?(escape_\w+)\(", headers, re.M))
    assert calls - set(re.findall(r"(escape_\w+)\(", source)) == UNNEEDED_CALLS
    structs = set(re.findall(r"struct (escape_\w+) \{", headers))
    assert structs == set(re.findall(r"sizeof\((\w+)\)", source))
    for prefix in "MODE ASSISTS PHASE POINTER INPUT MARK CURSOR PIECE OUTCOME KEY STYLE".split():
        named = set(re.findall(rf"^    (ESCAPE_{prefix}_\w+)", headers, re.M))
        assert {name for name in named if not name.endswith("_COUNT")} == set(
            re.findall(rf"ESCAPE_{prefix}_\w+", source))


def check_the_example(modules):
    example = re.search(r"```lua\n(.*?)```", (BINDING / "README.md").read_text(), re.S)[1]
    lines = output_of(luajit("-e", example, modules=modules)).splitlines()
    assert lines[0].startswith("Dial 2, for Ben\t")
    assert lines[-2:] == re.findall(r"--> (.*)", example) == ["solved", "NO_SUCH_NODE"]


def test_the_readme_and_the_rockspec():
    check_the_example(BINDING)
    rockspec, = BINDING.glob("*.rockspec")
    assert set(re.findall(r'= "(.*\.lua)"', rockspec.read_text())) == {
        str(path.relative_to(BINDING)) for path in BINDING.rglob("*.lua")}


@pytest.mark.slow
def test_the_rock_installs(tmp_path):
    output_of(run("luarocks", "--lua-version", "5.1", "--tree", tmp_path, "make",
                  "--deps-mode", "none", cwd=BINDING))
    check_the_example(tmp_path / "share" / "lua" / "5.1")


def library_with(tmp_path, source):
    """The real one, but for these functions."""
    path = tmp_path / "libother.so"
    output_of(run("cc", "-shared", "-fPIC", "-o", path, "-I", HEADERS.parent, "-Wl,--no-as-needed",
                  LIBRARY, f"-Wl,-rpath,{Path(LIBRARY).parent}", "-xc", "-",
                  input="#include <escape/escape.h>\n" + source))
    return path


def test_a_missing_library_or_another_major_version_is_named(tmp_path):
    missing = luajit("-e", 'require("escapetogether")', library=tmp_path / "none.so")
    assert "Install it, or name its file in ESCAPE_LIBRARY" in missing.stderr
    later = library_with(tmp_path, """uint32_t escape_version(void) { return 20000; }
        const char *escape_version_text(void) { return "2.0.0"; }""")
    refused = luajit("-e", 'require("escapetogether")', library=later)
    assert "is libescape 2.0.0, and this binding needs 1.0 or a later 1.x" in refused.stderr


def test_what_a_later_library_adds_is_passed_over(tmp_path):
    later = library_with(tmp_path, """uint32_t escape_version(void) { return 10700; }
        escape_result escape_game_advance(escape_game *game, int64_t time_ms) { return 900; }
        const escape_node *escape_view_node(const escape_view *view, uint32_t index) {
            static escape_node node;
            node = view->nodes[index];
            node.role = 200;
            node.verbs = 1U << 31 | 1;
            return &node;
        }""")
    said = output_of(luajit("-e", """local game = require("escapetogether").game()
        local node = game:view(0).nodes[1]
        print(node.role, next(node.verbs), next(node.verbs, "press"))
        print(select(2, pcall(game.advance, game, 1)).code)""", library=later))
    assert said.split() == ["unknown", "press", "nil", "900"]
