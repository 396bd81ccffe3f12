"""Where the Lua binding and its library are."""

import os
from pathlib import Path

from support.server import program

ROOT = Path(__file__).resolve().parents[3]
BINDING = ROOT / "bindings" / "lua"
LIBRARY = os.environ.get("ESCAPE_LIBRARY") or str(
    Path(program("escape")).parents[1] / "lib" / "libescape.so")
