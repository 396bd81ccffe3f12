"""Finding the shared library, and turning its refusals into exceptions."""

import ctypes
import ctypes.util
import functools
import os
import sys
from pathlib import Path

from . import _abi

FILE_NAME = {"win32": "escape.dll", "darwin": "libescape.dylib"}.get(sys.platform, "libescape.so")


class EscapeError(Exception):
    """A call that the library refused, which changed nothing. `name` is such as "NOT_NOW"."""

    def __init__(self, result: int) -> None:
        super().__init__(result)
        self.result = result

    @property
    def name(self) -> str:
        return str(library().escape_result_name(self.result).decode())

    def __str__(self) -> str:
        return str(library().escape_result_message(self.result).decode())

    def __repr__(self) -> str:
        return f"<EscapeError {self.name}: {self}>"


def check(result: int) -> None:
    if result != _abi.OK:
        raise EscapeError(result)


def _find() -> str:
    """The one that $ESCAPE_LIBRARY names, or else pip's, the checkout's or the system's."""
    if named := os.environ.get("ESCAPE_LIBRARY"):
        return named
    package = Path(__file__).resolve().parent
    for path in (package / FILE_NAME, package.parent.parent.parent / "build" / "lib" / FILE_NAME):
        if path.exists():
            return str(path)
    return ctypes.util.find_library("escape") or FILE_NAME


@functools.cache
def library() -> ctypes.CDLL:
    path = _find()
    try:
        # A call takes about a microsecond, so it is not worth letting go of the interpreter's lock.
        loaded = ctypes.PyDLL(path)
        major = loaded.escape_version() // 10000
    except (OSError, AttributeError) as error:
        raise OSError(f"{error}. Build libescape, or set ESCAPE_LIBRARY to its path.") from None
    if major != _abi.VERSION_MAJOR:
        raise OSError(f"{path} is version {major} of libescape, and this package needs version "
                      f"{_abi.VERSION_MAJOR}. Set ESCAPE_LIBRARY to the path of that one.")
    for name, (result, *arguments) in _abi.FUNCTIONS.items():
        function = getattr(loaded, "escape_" + name)
        function.restype = result
        function.argtypes = arguments
    return loaded


def library_version() -> str:
    """Of the library that is in use, such as "1.0.0"."""
    return str(library().escape_version_text().decode())
