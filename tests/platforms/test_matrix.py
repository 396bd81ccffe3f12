"""The same game on every platform. Each builds and installs the library through its own CMake."""

import os
import shutil
import subprocess
from typing import NamedTuple

import pytest

from platforms.recitals import HERE, Performer, faults_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("platforms")]


class Platform(NamedTuple):
    compiler: str
    flags: str = "-O3"
    settings: tuple = ()
    runner: tuple = ()
    ending: str = ""


def linux_on(processor, emulator):
    return Platform(f"{processor}-linux-gnu-gcc", runner=(emulator,), settings=(
        "-DCMAKE_SYSTEM_NAME=Linux", f"-DCMAKE_SYSTEM_PROCESSOR={processor}",
        "-DCMAKE_EXE_LINKER_FLAGS=-static"))


PLATFORMS = {
    "gcc-O0": Platform("gcc", "-O0"),
    "gcc-O3": Platform("gcc"),
    "clang-O0": Platform("clang", "-O0"),
    "clang-O3": Platform("clang"),
    "i686": linux_on("i686", "qemu-i386"),
    "aarch64": linux_on("aarch64", "qemu-aarch64"),
    "s390x": linux_on("s390x", "qemu-s390x"),
    "windows": Platform("x86_64-w64-mingw32-gcc", settings=("-DCMAKE_SYSTEM_NAME=Windows",),
                        runner=("wine",), ending=".exe"),
    # The linker's own stack is 64 KB, and grows down into the constants.
    "wasm32": Platform("clang", settings=(
        "-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_C_COMPILER_TARGET=wasm32-wasi",
        "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--stack-first,-z,stack-size=262144"),
        runner=("node", "--experimental-wasi-unstable-preview1", HERE / "wasi.mjs")),
}
NAMES = [*PLATFORMS, "windows-dll"]


def cmake(*arguments):
    done = subprocess.run(["cmake", *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          text=True)
    assert done.returncode == 0, done.stdout


class Stage:
    """Builds each platform, and has it play, when it is first asked for."""

    def __init__(self, folder):
        self.folder = folder
        self.performers = {}
        # Wine gets no display, and is kept from offering to download .NET and a browser.
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "WINEDEBUG": "-all",
                            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}

    def build(self, name, target):
        """The command that runs it."""
        platform, folder = PLATFORMS[name], self.folder / name
        settings = [f"-DCMAKE_C_COMPILER={platform.compiler}", "-DCMAKE_BUILD_TYPE=Release",
                    f"-DCMAKE_C_FLAGS_RELEASE={platform.flags}", *platform.settings]
        if not (folder / "installed").exists():
            cmake("-S", HERE.parents[1], "-B", folder / "library", *settings,
                  "-DESCAPE_PROGRAMS=OFF", "-DESCAPE_WERROR=ON", "-DCMAKE_INSTALL_LIBDIR=lib")
            cmake("--build", folder / "library")
            cmake("--install", folder / "library", "--prefix", folder / "installed")
            cmake("-S", HERE, "-B", folder / "recital", *settings,
                  f"-Descape_DIR={folder}/installed/lib/cmake/escape")
        cmake("--build", folder / "recital", "--target", target)
        return [*platform.runner, folder / "recital" / f"{target}{platform.ending}"]

    def command_for(self, name):
        if name != "windows-dll":
            return self.build(name, "recital")
        command = self.build("windows", "recital_shared")
        assert b"escape.dll" in command[-1].read_bytes()
        shutil.copy(self.folder / "windows/installed/bin/escape.dll", command[-1].parent)
        return command

    def performer(self, name):
        if name not in self.performers:
            self.performers[name] = Performer(name, self.command_for(name), self.folder / "saves",
                                              self.environment)
        return self.performers[name]


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    stage = Stage(tmp_path_factory.mktemp("platforms"))
    yield stage
    if (stage.folder / ".wine").exists():
        subprocess.run(["wineserver", "--wait"], env=stage.environment, check=True)
        shutil.rmtree(stage.folder / ".wine")


@pytest.mark.parametrize("name", NAMES)
def test_it_plays_saves_and_shows_as_the_first_platform_does(stage, name):
    reference = stage.performer(NAMES[0])
    assert faults_of(stage.performer(name), reference, [reference]) == set()


@pytest.mark.parametrize("name", NAMES)
def test_it_plays_on_from_every_platforms_saves(stage, name):
    everyone = [stage.performer(other) for other in NAMES]
    assert faults_of(stage.performer(name), everyone[0], everyone) == set()


@pytest.mark.parametrize("fault, findings", [
    ("deal", {"end from fresh"}), ("views", {"views", "loads"}), ("events", {"events"}),
    ("frames", {"frames", "loads"}), ("saves", {"saves"}), ("loads", {"loads"})])
def test_a_fault_of_byte_order_is_found_where_it_shows(stage, fault, findings):
    reference = stage.performer(NAMES[0])
    for name, expected in (("gcc-O3", set()), ("s390x", findings)):
        planted = Performer(f"{name}-{fault}", stage.build(name, "recital_planted"),
                            reference.folder, {**stage.environment, "PLANTED": fault})
        assert {kind for _, kind, _ in faults_of(planted, reference, [reference])} == expected
