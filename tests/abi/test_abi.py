"""The C interface against each release's record of it, and the headers as others compile them."""

import re
import subprocess

import pytest

from abi import interface
from abi.interface import FOLDER, HEADERS, INCLUDE, ROOT, output_of

RELEASES = sorted(path.stem for path in FOLDER.glob("*.abi"))
STRICT = ["-pedantic-errors", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror",
          f"-I{INCLUDE}"]
USES_THE_MACROS = """
#include <escape/escape.h>
struct State { uint8_t one; int16_t many[3]; int64_t timer; char text[9]; };
static const escape_field FIELDS[] = {
    ESCAPE_NUMBER(struct State, one, 0, 9), ESCAPE_NUMBERS(struct State, many, -9, 9),
    ESCAPE_TIMER(struct State, timer, 1000), ESCAPE_TEXT(struct State, text)};
#if ESCAPE_VERSION < ESCAPE_VERSION_OF(1, 0, 0)
#error too old
#endif
int main(void) {
    return !(escape_version() == ESCAPE_VERSION && FIELDS[1].count == 3 &&
             escape_remix_setup(1).mode == ESCAPE_MODE_REMIX &&
             escape_version_text()[0] == '0' + ESCAPE_VERSION_MAJOR);
}
"""

pytestmark = pytest.mark.xdist_group("abi")


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    folder = tmp_path_factory.mktemp("abi")
    (folder / "now.abi").write_text(interface.description(folder))
    return folder


def breaks(recorded, now):
    """What abidiff reports. A new function breaks nothing."""
    result = subprocess.run(["abidiff", "--no-added-syms", "--no-default-suppression", recorded,
                             now], capture_output=True, text=True)
    return result.stdout + result.stderr if result.returncode != 0 else ""


def changed_constants(recorded, now):
    """A count may rise."""
    pairs = (line.rsplit(" ", 1) for line in recorded.splitlines())
    return [name for name, value in pairs if name not in now or now[name] < int(value)
            or (now[name] > int(value) and not name.endswith("_COUNT"))]


def test_this_version_is_recorded():
    version = re.findall(r"define ESCAPE_VERSION_M\w+ (\d+)", interface.declarations())
    assert ".".join(version) in RELEASES


@pytest.mark.parametrize("release", RELEASES)
def test_no_function_or_struct_of_a_release_has_changed(scratch, release):
    assert breaks(FOLDER / f"{release}.abi", scratch / "now.abi") == ""


@pytest.mark.parametrize("release", RELEASES)
def test_no_constant_of_a_release_has_changed(scratch, release):
    recorded = (FOLDER / f"{release}.constants").read_text()
    assert changed_constants(recorded, interface.constants(scratch)) == []


def test_the_description_holds_every_function_and_struct_and_no_hidden_one(scratch):
    described = (scratch / "now.abi").read_text()
    assert set(re.findall(r"<function-decl name='(\w+)'", described)) == interface.functions()
    public = set(re.findall(r"struct (\w+) \{", interface.declarations()))
    assert set(re.findall(r"<class-decl name='(\w+)' size-in-bits", described)) == public


@pytest.mark.parametrize("pattern, replacement, finding", [
    (r"escape_game_hash\b", "escape_game_digest", "escape_game_digest"),
    (r"(name='escape_action' size-in-bits=')\d+", r"\g<1>64", "escape_action"),
    (r"'\d+'(>\s*<var-decl name='still_count')", r"'0'\1", "still_count"),
    (r"(<function-decl name='escape_version' [^>]*>)", r"\1<parameter is-variadic='yes'/>",
     "escape_version"),
    (r"(name='escape_version' version=')[^']*", r"\1ESCAPE_0.9", "escape_version"),
])
def test_a_break_would_be_found(scratch, tmp_path, pattern, replacement, finding):
    earlier, count = re.subn(pattern, replacement, (scratch / "now.abi").read_text())
    (tmp_path / "earlier.abi").write_text(earlier)
    assert count > 0 and finding in breaks(tmp_path / "earlier.abi", scratch / "now.abi")


def test_a_changed_constant_would_be_found():
    recorded = "GONE 1\nMOVED 1\nSAME 1\nMORE_COUNT 1\nLESS_COUNT 2\n"
    now = {"MOVED": 2, "SAME": 1, "MORE_COUNT": 2, "LESS_COUNT": 1}
    assert changed_constants(recorded, now) == ["GONE", "MOVED", "LESS_COUNT"]


@pytest.mark.parametrize("compiler, language, standard", [
    ("gcc", "c", "c99"), ("clang", "c", "c99"), ("clang", "c++", "c++11"), ("g++", "c++", "c++11")])
def test_each_header_compiles_alone_and_a_program_links(scratch, compiler, language, standard):
    command = [compiler, *STRICT, f"-std={standard}", "-x", language]
    (scratch / "alone").mkdir(exist_ok=True)
    for header in HEADERS:
        (scratch / "alone" / header.stem).write_text(f"#include <escape/{header.name}>\n" * 2)
    output_of(*command, "-fsyntax-only", *(scratch / "alone").iterdir())
    library = scratch / "build/lib"
    output_of(*command, "-", "-o", scratch / "program", f"-L{library}", f"-Wl,-rpath,{library}",
              "-lescape", given=USES_THE_MACROS)
    output_of(scratch / "program")


def test_every_call_that_takes_a_pointer_is_tried_with_bad_input():
    tried = (ROOT / "tests/library/test_bad_input.c").read_text()
    with_pointers = re.findall(r"^ESCAPE_API [^(;]*?(\w+)\([^;]*[*[]", interface.declarations(),
                               re.MULTILINE)
    assert len(with_pointers) > 60
    assert [name for name in with_pointers if f"{name}(" not in tried] == []
