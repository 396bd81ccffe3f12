"""The Python package: its manual, and installing it with pip. No package index is used."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from support.recordings import RECORDINGS

ROOT = Path(__file__).resolve().parents[2]
BINDING = ROOT / "bindings" / "python"
EXAMPLES = re.findall(r"```python\n(.*?)```", (BINDING / "README.md").read_text(), re.S)


def run(*command, folder=None, **variables):
    environment = {name: value for name, value in os.environ.items()
                   if name not in ("ESCAPE_LIBRARY", "PYTHONPATH")}
    result = subprocess.run(command, cwd=folder, env=environment | variables, capture_output=True,
                            text=True, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def checkout(tmp_path):
    """As much of one as the package needs."""
    copy = tmp_path / "checkout"
    for folder in ("bindings/python", "include", "libescape"):
        shutil.copytree(ROOT / folder, copy / folder,
                        ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    shutil.copy(ROOT / "LICENSE", copy)
    return copy


def source_archive(checkout):
    run(sys.executable, "-c", "import sys, setuptools.build_meta as backend;"
        "backend.build_sdist(sys.argv[1])", checkout.parent, folder=checkout / "bindings/python")
    return next(checkout.parent.glob("escapetogether-*.tar.gz"))


def folder(checkout):
    return checkout / "bindings" / "python"


def git_url(checkout):
    git = ["git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *words)
    return f"git+{checkout.as_uri()}#subdirectory=bindings/python"


def test_the_readmes_examples_run(escape, capsys):
    for example in EXAMPLES:
        exec(example, {})
    said = capsys.readouterr().out
    assert "['place']" in said and "used a hint. " in said and "\nNOT_NOW " in said
    assert said.splitlines()[-1].startswith("True ")


def test_a_source_archive_has_the_librarys_version_and_all_its_files(escape, checkout):
    archive = source_archive(checkout)
    assert archive.name == f"escapetogether-{escape.library_version()}.tar.gz"
    with tarfile.open(archive) as opened:
        held = {name.partition("/")[2] for name in opened.getnames()}
    built = re.search(r"add_library\(escape_objects OBJECT(.*?)\)",
                      (checkout / "libescape" / "CMakeLists.txt").read_text(), re.S)[1].split()
    assert {name for name in held if name.endswith(".c")} == {
        "c/libescape/" + name for name in built}
    modules = {str(path.relative_to(BINDING)) for path in BINDING.rglob("*.py")}
    assert held >= modules | {"c/LICENSE", "c/include/escape/escape.h", "escapetogether/py.typed"}


@pytest.mark.slow
@pytest.mark.parametrize("source", [folder, git_url, source_archive])
def test_pip_installs_a_package_that_plays_with_the_checkout_gone(checkout, tmp_path, source):
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", tmp_path / "venv")
    python = tmp_path / "venv" / "bin" / "python"
    given = source(checkout)
    if source is source_archive:
        shutil.rmtree(checkout)
    run(python, "-m", "pip", "install", "--no-index", "--no-build-isolation", "--no-cache-dir",
        "--disable-pip-version-check", given)
    shutil.rmtree(checkout, ignore_errors=True)

    said = run(python, "-c", "import sys, escapetogether as escape\n"
               "print(escape._library._find())\n"
               "for path in sys.argv[1:]:\n"
               "    print(escape.Replay(open(path, 'rb').read()).finish().hash())",
               *(recording.path for recording in RECORDINGS), folder=tmp_path)
    library, *hashes = said.splitlines()
    assert Path(library).is_relative_to(tmp_path.resolve() / "venv")
    assert list(map(int, hashes)) == [recording.hash for recording in RECORDINGS]
    assert {"LICENSE", "py.typed"} <= set(os.listdir(Path(library).parent))
    run(python, "-c", "\n".join(EXAMPLES), folder=tmp_path)

    other = shutil.copy(library, tmp_path / "other.so")
    assert run(python, "-c", "import escapetogether as escape; print(escape._library.library())",
               folder=tmp_path, ESCAPE_LIBRARY=str(other)).count(str(other)) == 1
