"""The library imports nothing but string functions, and has no writable globals."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SHARED = Path(os.environ.get("ESCAPE_LIBRARY") or ROOT / "build" / "lib" / "libescape.so")
ARCHIVE = SHARED.with_name("libescape.a")

STRING_FUNCTIONS = {"memchr", "memcmp", "memcpy", "memmove", "memset", "strchr", "strcmp",
                    "strcspn", "strlen", "strncmp", "strrchr", "strspn", "strstr"}
# Some compilers harden all code by default, and call these for it.
COMPILERS_OWN = {"__stack_chk_fail", "_GLOBAL_OFFSET_TABLE_",
                 *(f"__{name}_chk" for name in STRING_FUNCTIONS)}


def rows(*command):
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [line.split() for line in output.splitlines()]


def foreign_imports(path):
    imported = {row[1] for row in rows("nm", "--undefined-only", path) if len(row) == 2}
    return imported - STRING_FUNCTIONS - COMPILERS_OWN


def writable_sections(path):
    """Constants that hold pointers are in .data.rel.ro, which the loader makes read-only."""
    sizes = [row for row in rows("size", "-A", path) if len(row) == 3 and row[1].isdigit()]
    return {name for name, size, _ in sizes if int(size) > 0
            and name.startswith((".data", ".bss", ".tdata", ".tbss"))
            and not name.startswith(".data.rel.ro")}


def exports(*arguments):
    return {row[2] for row in rows("nm", "--defined-only", *arguments) if len(row) == 3}


def test_it_imports_only_string_functions():
    assert foreign_imports(ARCHIVE) == set()


def test_it_has_no_writable_globals():
    assert writable_sections(ARCHIVE) == set()


def test_both_libraries_show_the_same_names_and_all_are_prefixed():
    names = exports("--extern-only", ARCHIVE)
    assert "escape_game_apply" in names
    assert {name for name in names if not name.startswith("escape_")} == set()
    versioned = [name.split("@@") for name in exports("--dynamic", SHARED) if "@@" in name]
    assert {name for name, _ in versioned} == names
    assert exports("--dynamic", SHARED) == {*map("@@".join, versioned),
                                            *(version for _, version in versioned)}


@pytest.mark.parametrize("source, check, finding", [
    ("int rand(void); int roll(void) { return rand(); }", foreign_imports, "rand"),
    ("int count(void) { static int calls; return ++calls; }", writable_sections, ".bss"),
    ("int lives = 9;", writable_sections, ".data"),
    ("_Thread_local int error;", writable_sections, ".tbss"),
])
def test_the_checks_catch_an_impure_object(tmp_path, source, check, finding):
    subprocess.run(["cc", "-c", "-x", "c", "-", "-o", tmp_path / "impure.o"], input=source,
                   text=True, check=True)
    assert check(tmp_path / "impure.o") == {finding}
