"""The Python binding against the C headers, and against libraries of other versions."""

import ctypes
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HEADERS = re.sub(r"/\*.*?\*/", "", "".join(
    path.read_text() for path in (ROOT / "include" / "escape").glob("*.h")
    if path.name not in ("puzzle.h", "proof.h")), flags=re.S)
NUMBERS = {"escape_result": ctypes.c_int32, "size_t": ctypes.c_size_t, "char": ctypes.c_char} | {
    f"{sign}int{bits}_t": getattr(ctypes, f"c_{sign}int{bits}")
    for sign in ("", "u") for bits in (8, 16, 32, 64)}
# Objects are given their full size at once, nodes are read in bulk, and no game is elsewhere.
NOT_NEEDED = {"game_least_size", "game_resize", "talk_least_size", "talk_resize", "view_node",
              "view_find", "profile_take_in"}


@pytest.fixture
def abi(escape):
    return escape._abi


def structs_of(abi):
    return {"escape" + re.sub("([A-Z])", r"_\1", name).lower(): kind
            for name, kind in vars(abi).items() if getattr(kind, "_fields_", None)}


def claims_of(abi):
    for name, kind in structs_of(abi).items():
        yield f"sizeof({name}) == {ctypes.sizeof(kind)}"
        for field, _ in kind._fields_:
            yield f"offsetof({name}, {field}) == {getattr(kind, field).offset}"
            yield f"sizeof((({name} *)0)->{field}) == {getattr(kind, field).size}"
    for name, value in vars(abi).items():
        if name.isupper() and isinstance(value, int):
            yield f"ESCAPE_{name} == {value}"
    for prefix, names in enumerations_of(abi).items():
        for number, name in enumerate(names):
            value = {"KEY": abi.KEY_TAB + number, "STYLE": 1 << number, "CHAT": 1 << number}
            yield f"{constant(prefix, name)} == {value.get(prefix, number)}"


def enumerations_of(abi):
    return {name: value for name, value in vars(abi).items() if isinstance(value, tuple)}


def constant(prefix, name):
    return f"ESCAPE_{name.upper()}" if prefix == "ROLE" else f"ESCAPE_{prefix}_{name.upper()}"


def test_the_compiler_agrees_with_each_offset_size_and_constant(abi):
    claims = [f'_Static_assert({claim}, "");' for claim in claims_of(abi)]
    assert len(claims) > 600
    result = subprocess.run(["cc", "-fsyntax-only", "-I", ROOT / "include", "-xc", "-"], text=True,
                            input="\n".join(["#include <escape/escape.h>", *claims]),
                            capture_output=True)
    assert result.returncode == 0, result.stderr


def test_every_struct_has_the_headers_fields_and_types(abi):
    declared = dict(re.findall(r"struct (escape_\w+) \{(.*?)\}", HEADERS, re.S))
    structs = structs_of(abi)
    assert set(declared) == set(structs)
    for name, body in declared.items():
        fields = re.findall(r"(\w+) (\*?)(\w+)(?:\[.*\])?;", body)
        assert [field for _, _, field in fields] == [field for field, _ in structs[name]._fields_]
        for (c_type, star, field), (_, kind) in zip(fields, structs[name]._fields_):
            while issubclass(kind, ctypes.Array):
                kind = kind._type_
            assert star or kind is (NUMBERS | structs)[c_type], (name, field)


def test_every_enumeration_is_whole(abi):
    for prefix, names in enumerations_of(abi).items():
        body = re.search(r"\{[^{}]*\b%s\b[^{}]*\}" % constant(prefix, names[0]), HEADERS)[0]
        members = [member for member in re.findall(r"ESCAPE_\w+", body)
                   if not member.endswith(("_COUNT", "_SHIFT"))]
        assert members == [constant(prefix, name) for name in names]


def test_every_function_is_declared_as_in_its_header(abi):
    def kind_of(declaration):
        if declaration.startswith("const char *"):
            return ctypes.c_char_p
        if "*" in declaration or "[" in declaration:
            return ctypes.c_void_p
        return (NUMBERS | structs_of(abi))[declaration.split()[0]]

    declared = {
        name: [kind_of(part.strip()) for part in [result, *arguments.split(",")] if part != "void"]
        for result, name, arguments
        in re.findall(r"^ESCAPE_API ([^(]*)escape_(\w+)\(([^)]*)\);", HEADERS, re.M)
        if name not in NOT_NEEDED}
    assert declared == abi.FUNCTIONS


def test_an_action_is_packed_into_its_own_fields(escape, abi):
    action = abi.Action()
    escape.action.fill(action, 1, 2, "pot", "place", (-3, 4, -5), 6, 7, 8)
    value = action.value
    assert [action.size, action.seat, action.scene, action.verb, action.node, value.kind,
            value.point.x, value.point.y, value.integer, action.held_ms, action.gap_ms,
            action.lag_ms] == [ctypes.sizeof(action), 1, 2, 3, b"pot", 2, -3, 4, -5, 6, 7, 8]


def python_with(library, code):
    return subprocess.run([sys.executable, "-c", "from escapetogether import *\n" + code],
                          capture_output=True, text=True, timeout=60,
                          env={**os.environ, "PYTHONPATH": str(ROOT / "bindings" / "python"),
                               "ESCAPE_LIBRARY": str(library)})


def library_of(source, folder, *flags):
    subprocess.run(["cc", "-shared", "-fPIC", "-I", ROOT / "include", "-o", folder / "other.so",
                    "-xc", "-", "-xnone", *flags], input=source, text=True, check=True)
    return folder / "other.so"


def test_a_library_that_is_missing_or_of_another_major_version_is_named(tmp_path):
    said = python_with(tmp_path / "missing.so", "Game()").stderr
    assert "missing.so" in said and "set ESCAPE_LIBRARY" in said
    second = library_of("int escape_version(void) { return 20000; }", tmp_path)
    assert "other.so is version 2 of libescape" in python_with(second, "Game()").stderr


LATER_LIBRARY = """
#include <escape/escape.h>
typedef struct { escape_node node; int64_t more[3]; } Larger;
escape_result escape_game_advance(escape_game *game, int64_t time_ms) { return 999; }
escape_result escape_game_view(const escape_game *game, const escape_view_request *request,
                               void *memory, size_t size, const escape_view **view) {
    Larger *nodes = (Larger *)((escape_view *)memory + 1);
    nodes[0] = (Larger){{"new", "", "", "", "", "", "", .role = 99, .verbs = 1 << 30}, {1, 2, 3}};
    nodes[1] = (Larger){{"old", "", "", "", "", "", "", .role = 5, .verbs = 1 | 1 << 30}, {4}};
    *(escape_view *)memory = (escape_view){0, 0, 0, 2, sizeof(Larger), &nodes->node};
    *view = memory;
    return ESCAPE_OK;
}
"""


def test_a_later_librarys_larger_nodes_and_new_numbers_are_passed_over(escape, tmp_path):
    real = Path(escape._library._find()).resolve()
    later = library_of(LATER_LIBRARY, tmp_path, "-Wl,--no-as-needed", real,
                       f"-Wl,-rpath,{real.parent}")
    result = python_with(later, """
from escapetogether.agents import Environment, Story
observation, _ = Environment(Story()).reset()
print([(node.id, node.role, *node.verbs) for node in observation.view.nodes.values()])
print(*map(tuple, observation.actions))
try:
    Game().advance(1)
except EscapeError as error:
    print(error.result, bool(error.name and str(error)))
""")
    assert result.stdout.splitlines() == ["[('new', 'unknown'), ('old', 'button', 'press')]",
                                          "('old', 'press', None)", "999 True"], result.stderr
