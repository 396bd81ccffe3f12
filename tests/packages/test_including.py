"""The library inside another CMake project."""

import json
import re
import shutil

import pytest

from packages.installs import CONSUMER, ROOT, assert_is_a_new_story, copy_checkout, run

TOOLS = ["cmake", "make", "sh", "cc", "as", "ld", "ar", "ranlib", "objcopy", "uname"]


def environment_with(folder, tools):
    """Its PATH has these and nothing else."""
    folder.mkdir()
    for tool in tools:
        (folder / tool).symlink_to(shutil.which(tool, path="/usr/bin:/bin") or shutil.which(tool))
    return {"PATH": str(folder)}


def settings_of(build):
    lines = (build / "CMakeCache.txt").read_text().replace(str(build), "BUILD").splitlines()
    return {line for line in lines if re.match(r"\w+:(?!INTERNAL|STATIC)", line)}


def commands_of(build):
    entries = json.loads((build / "compile_commands.json").read_text())
    return {entry["file"]: entry["command"].split() for entry in entries}


def test_it_asks_for_nothing_and_changes_nothing(tmp_path):
    alone, with_us = tmp_path / "alone", tmp_path / "with-us"
    configure = ["cmake", "-S", CONSUMER, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", f"-DSOURCE={ROOT}"]
    run(*configure, "-B", alone)
    run(*configure, "-B", with_us, "-DHOW=include")

    changed = {line.partition(":")[0] for line in settings_of(alone) ^ settings_of(with_us)}
    assert {name for name in changed if not name.startswith("ESCAPE_")} == {"HOW"}
    host = str(CONSUMER / "host.c")
    commands = commands_of(with_us)
    assert set(commands.pop(host)) ^ set(commands_of(alone)[host]) == {f"-I{ROOT}/include"}
    assert len(commands) > 100
    for file, command in commands.items():
        assert re.match(rf"{re.escape(str(ROOT))}/libescape/(?!app|bots|json)", file)
        assert not [word for word in command if word.startswith(("-W", "-O"))]
    assert run("cmake", "--install", with_us, "--prefix", tmp_path / "prefix").count("\n") == 1


@pytest.mark.slow
def test_fetch_content_needs_only_a_compiler_and_git(tmp_path):
    checkout, build = copy_checkout(tmp_path / "checkout"), tmp_path / "build"
    git_tools = ["git", "basename", "sed"]
    environment = environment_with(tmp_path / "tools", TOOLS + git_tools)
    run("cmake", "-S", CONSUMER, "-B", build, "-DHOW=fetch", f"-DSOURCE={checkout.as_uri()}",
        "-DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF", env=environment)
    shutil.rmtree(checkout)
    run("cmake", "--build", build, env=environment)
    for name in ("with_shared", "with_static"):
        assert_is_a_new_story(run(build / name))


@pytest.mark.slow
@pytest.mark.parametrize("settings", [
    ["-G", "Ninja Multi-Config", "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"],
    ["-DCMAKE_C_COMPILER=clang", "-DCMAKE_C_FLAGS=-fsanitize=address -Wall -Werror"],
], ids=["link-time optimisation", "a sanitizer"])
def test_it_builds_in_the_other_projects_way(tmp_path, settings):
    run("cmake", "-S", CONSUMER, "-B", tmp_path, "-DHOW=include", f"-DSOURCE={ROOT}", *settings)
    run("cmake", "--build", tmp_path)
    for name in ("with_shared", "with_static"):
        assert_is_a_new_story(run(next(tmp_path.rglob(name))))
