"""Builds libescape with the C compiler, and bundles it in the package.

The library's sources are two folders up in a checkout. A source archive carries them in c/.
"""
# Debian has no types for setuptools.
# mypy: allow-subclassing-any, disable-error-code="import"

import re
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel

HERE = Path(__file__).resolve().parent
ROOT = HERE / "c" if (HERE / "c").is_dir() else HERE.parent.parent
# These folders hold programs that are built over the library.
NOT_IN_THE_LIBRARY = {"app", "bots", "json"}
FILE_NAME = {"win32": "escape.dll", "darwin": "libescape.dylib"}.get(sys.platform, "libescape.so")


def library_files(ending: str) -> list[Path]:
    folders = [ROOT / "include", *(folder for folder in (ROOT / "libescape").iterdir()
                                   if folder.name not in NOT_IN_THE_LIBRARY)]
    return sorted(path for folder in folders for path in folder.rglob("*" + ending))


def version() -> str:
    header = ROOT / "include" / "escape" / "version.h"
    if not header.exists():
        raise SystemExit("libescape's sources are missing. Install this folder from a whole "
                         "checkout, or from a source archive.")
    return ".".join(re.findall(r"define ESCAPE_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)",
                               header.read_text(encoding="utf-8")))


class BuildLibrary(build_ext):
    """It is a plain shared library, for ctypes, and not one of Python's extension modules."""

    def get_ext_filename(self, name: str) -> str:
        return str(Path(*name.split(".")).with_name(FILE_NAME))

    def get_export_symbols(self, extension: Extension) -> list[str]:
        return []

    def build_extension(self, extension: Extension) -> None:
        # They are named only now, as setuptools would list them in a source archive by their paths.
        extension.sources = [str(path) for path in library_files(".c")]
        extension.include_dirs = [str(ROOT / "include"), str(ROOT / "libescape")]
        extension.define_macros = [("ESCAPE_BUILDING", None)]
        extension.extra_compile_args = (
            ["/std:c11", "/utf-8"] if self.compiler.compiler_type == "msvc"
            else ["-std=c11", "-fno-strict-aliasing", "-fvisibility=hidden", "-g0"])
        super().build_extension(extension)
        shutil.copy(ROOT / "LICENSE", Path(self.get_ext_fullpath(extension.name)).parent)


class SourceArchive(sdist):
    def make_release_tree(self, base: str, files: list[str]) -> None:
        super().make_release_tree(base, files)
        for path in [ROOT / "LICENSE", *library_files(".c"), *library_files(".h")]:
            copy = Path(base, "c", path.relative_to(ROOT))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)


class Wheel(bdist_wheel):
    """It is for one platform, and for any Python 3."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


# With a fresh folder to build in, nothing stale is bundled, and nothing is left in a checkout.
with tempfile.TemporaryDirectory() as scratch:
    setup(version=version(), ext_modules=[Extension("escapetogether.libescape", sources=[])],
          cmdclass={"build_ext": BuildLibrary, "sdist": SourceArchive, "bdist_wheel": Wheel},
          options={"build": {"build_base": scratch}})
