"""The C# binding, under Mono; and in ./check --full, under .NET too."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from support.engines import installed
from support.headers import assert_has_whole_enumerations
from support.recordings import RECORDINGS
from support.server import program

ROOT = Path(__file__).resolve().parents[2]
BINDING = ROOT / "bindings" / "csharp"
TESTS = Path(__file__).parent / "csharp"
LIBRARY = Path(os.environ.get("ESCAPE_LIBRARY") or program("../lib/libescape.so")).resolve()
MCS = ["mcs", "-langversion:7.2", "-warn:4", "-warnaserror"]
SUITES = ["RecordingTests", "GameTests", "ModeTests", "MistakeTests", "MemoryTests"]

pytestmark = pytest.mark.xdist_group("csharp")


def run(folder, *command, given=None, **variables):
    environment = {**os.environ, "LD_LIBRARY_PATH": str(LIBRARY.parent), **variables}
    done = subprocess.run(command, cwd=folder, env=environment, input=given, capture_output=True,
                          text=True, timeout=500)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def compile_binding(folder, *flags):
    run(folder, *MCS, *flags, "-target:library", "-unsafe", "-doc:EscapeTogether.xml",
        "-out:EscapeTogether.dll", *BINDING.glob("Runtime/**/*.cs"))


def write_recording(folder, recording):
    path = folder / recording.mode
    path.with_suffix(".save").write_bytes(recording.first_save)
    path.with_suffix(".replay").write_bytes(recording.path.read_bytes())
    recording.write_script(path.with_suffix(".script"))
    facts = [recording.hash, recording.end_ms, recording.seed, *recording.names]
    path.with_suffix(".facts").write_text("".join(f"{fact}\n" for fact in facts))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("csharp")
    compile_binding(folder)
    run(folder, *MCS, "-r:EscapeTogether.dll", "-out:Tests.exe", *TESTS.glob("*.cs"))
    for recording in RECORDINGS:
        write_recording(folder, recording)
    shutil.copytree(ROOT / "tests" / "kept" / "1.0" / "data", folder / "kept")
    return folder


@pytest.mark.parametrize("suite", SUITES)
def test_under_mono(built, suite):
    run(built, "mono", "Tests.exe", suite)


@pytest.mark.parametrize("suite, major", [("LaterLibraryTests", 1), ("OtherMajorTests", 2)])
def test_with_a_later_library(built, tmp_path, suite, major):
    run(tmp_path, "cc", "-shared", "-fPIC", f"-DLATER_MAJOR={major}", f"-I{ROOT}/include",
        TESTS / "later_library.c", "-o", "libescape.so", "-Wl,--no-as-needed", LIBRARY)
    run(built, "mono", "Tests.exe", suite, LD_LIBRARY_PATH=f"{tmp_path}:{LIBRARY.parent}")


def test_on_ios_it_calls_a_library_that_is_part_of_the_program(built, tmp_path):
    compile_binding(tmp_path, "-define:UNITY_IOS")
    assert b"__Internal" in (tmp_path / "EscapeTogether.dll").read_bytes()
    (tmp_path / "Tests.exe").write_bytes((built / "Tests.exe").read_bytes())
    run(built, "mono", tmp_path / "Tests.exe", "RecordingTests", LD_LIBRARY_PATH="",
        LD_PRELOAD=str(LIBRARY))


def test_the_readme_s_example_runs(built):
    example = re.search(r"```csharp\n(.*?)```", (BINDING / "README.md").read_text(), re.S)[1]
    (built / "Example.cs").write_text(example)
    run(built, *MCS, "-r:EscapeTogether.dll", "Example.cs")
    lines = run(built, "mono", "Example.exe").splitlines()
    assert any(line.startswith("tools.hint Button: ") for line in lines)
    assert lines[-2].startswith("NO_SUCH_NODE ")
    assert lines[-1] == "Same game: True"


def check_against_the_headers(claims):
    run(ROOT, "clang", "-fsyntax-only", "-std=c++17", "-Iinclude", "-xc++", "-", given=claims)
    assert_has_whole_enumerations(claims, 28)


def test_its_structs_numbers_and_functions_are_the_headers(built):
    check_against_the_headers(run(built, "mono", "Tests.exe", "Layouts"))


def test_its_packages_have_the_library_s_version():
    header = (ROOT / "include" / "escape" / "version.h").read_text()
    version = ".".join(re.findall(r"define ESCAPE_VERSION_[A-Z]+ (\d+)", header))
    assert json.loads((BINDING / "package.json").read_text())["version"] == version
    assert f"<Version>{version}</Version>" in (BINDING / "EscapeTogether.csproj").read_text()


@pytest.mark.slow
def test_under_dotnet_with_its_analyzers_and_formatter(built, tmp_path):
    shutil.copytree(BINDING, tmp_path / "binding", ignore=shutil.ignore_patterns(".build"))
    shutil.copytree(TESTS / "dotnet", tmp_path, dirs_exist_ok=True)
    for source in TESTS.glob("*.cs"):
        shutil.copy(source, tmp_path / "tests")

    def dotnet(folder, *arguments):
        return run(folder, installed("dotnet"), *arguments, DOTNET_CLI_HOME=str(tmp_path),
                   DOTNET_CLI_TELEMETRY_OPTOUT="1", DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE="1",
                   DOTNET_GENERATE_ASPNET_CERTIFICATE="false",
                   DOTNET_SYSTEM_GLOBALIZATION_INVARIANT="1")

    dotnet(tmp_path, "format", "whitespace", "--folder", "--verify-no-changes")
    dotnet(tmp_path, "build", "tests", "-warnaserror", "--disable-build-servers", "-o", "out")
    for suite in SUITES:
        dotnet(built, tmp_path / "out" / "Tests.dll", suite)
    check_against_the_headers(dotnet(built, tmp_path / "out" / "Tests.dll", "Layouts"))
