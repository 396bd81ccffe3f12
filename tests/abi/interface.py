"""Reads the library's interface, and records it for a release.

    python3 tests/abi/interface.py 1.1
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parents[1]
INCLUDE = ROOT / "include"
HEADERS = sorted((INCLUDE / "escape").glob("*.h"))


def output_of(*command, given=None):
    result = subprocess.run(command, input=given, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def declarations():
    """All the headers, without their comments."""
    text = "".join(header.read_text() for header in HEADERS)
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def functions():
    return set(re.findall(r"^ESCAPE_API [^(;]*?(\w+)\(", declarations(), re.MULTILINE))


def constants(scratch):
    """The value of each name in an enumeration, and of each macro that is a number."""
    text = declarations()
    names = [name for body in re.findall(r"enum \{(.*?)\}", text, re.DOTALL)
             for name in re.findall(r"(?:^|,)\s*(ESCAPE_\w+)", body)]
    names += re.findall(r"^#define (ESCAPE_(?!VERSION)\w+) +[(\dI]", text, re.MULTILINE)
    names += ["ESCAPE_INPUT(1, 1)", "ESCAPE_VERB_BIT(3)", "ESCAPE_TOKEN_BIT(3)"]
    prints = "".join(f'printf("%lld\\n", (long long)({name}));\n' for name in names)
    source = f"#include <escape/escape.h>\n#include <stdio.h>\nint main(void) {{\n{prints}}}\n"
    output_of("cc", f"-I{INCLUDE}", "-x", "c", "-", "-o", scratch / "constants", given=source)
    return dict(zip(names, map(int, output_of(scratch / "constants").split()), strict=True))


def description(scratch):
    """The functions and their types, as abidw reads them from a build with debugging data."""
    output_of("cmake", "-S", ROOT, "-B", scratch / "build", "-DESCAPE_PROGRAMS=OFF",
              "-DCMAKE_C_COMPILER=gcc", "-DCMAKE_BUILD_TYPE=Debug",
              f"-DCMAKE_C_FLAGS=-fdebug-prefix-map={ROOT}=.")
    output_of("cmake", "--build", scratch / "build", "--target", "escape_shared")
    return output_of("abidw", "--headers-dir", INCLUDE / "escape", "--drop-private-types",
                     "--exported-interfaces-only", "--drop-undefined-syms", "--no-architecture",
                     "--no-corpus-path", "--no-comp-dir-path", "--no-elf-needed", "--no-show-locs",
                     "--type-id-style", "hash", "--suppressions", FOLDER / "opaque.suppressions",
                     scratch / "build/lib/libescape.so")


def record(version):
    with tempfile.TemporaryDirectory() as scratch:
        lines = [f"{name} {value}\n" for name, value in constants(Path(scratch)).items()]
        with (FOLDER / f"{version}.constants").open("x") as file:
            file.writelines(lines)
        (FOLDER / f"{version}.abi").write_text(description(Path(scratch)))


if __name__ == "__main__":
    record(sys.argv[1])
