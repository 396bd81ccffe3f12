"""The npm package, as its user gets it: packed, and installed in an empty folder."""

import functools
import http.server
import json
import re
import shutil
import subprocess
import threading
from pathlib import Path

import pytest

from support import engines
from support.headers import assert_has_whole_enumerations
from support.recordings import RECORDINGS
from support.server import until

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "bindings" / "js"
SCRIPTS = Path(__file__).parent / "js"
PINNED = [[str(recording.hash)] * 3 for recording in RECORDINGS]

pytestmark = pytest.mark.xdist_group("js")


def run(folder, *command, **options):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=500,
                          **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def described(recording):
    return {"mode": recording.mode, "seed": str(recording.seed), "names": recording.names,
            "actions": [action._asdict() for action in recording.actions()],
            "end_ms": recording.end_ms, "replay": list(recording.path.read_bytes()),
            "save": list(recording.first_save)}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    npm = ["npm", "--offline", "--cache", tmp_path_factory.mktemp("cache")]
    tarball = run(PACKAGE, *npm, "pack", "--pack-destination", folder).splitlines()[-1]
    (folder / "package.json").write_text('{"type": "module"}')
    run(folder, *npm, "install", "--no-audit", f"./{tarball}")
    shutil.copytree(SCRIPTS, folder, dirs_exist_ok=True)
    shutil.copytree(ROOT / "tests" / "kept" / "1.0" / "data", folder / "kept")
    recordings = {recording.mode: described(recording) for recording in RECORDINGS}
    (folder / "recordings.json").write_text(json.dumps(recordings))
    return folder


def run_module(project, source):
    return run(project, "node", "--input-type=module", input=source)


def test_it_installs_alone_with_its_licence_and_no_sources(project):
    assert [path.name for path in project.glob("node_modules/[!.]*")] == ["escapetogether"]
    installed = project / "node_modules" / "escapetogether"
    assert {path.name for path in installed.iterdir()} == {"README.md", "dist", "package.json"}
    assert (installed / "dist" / "LICENSE").read_text() == (ROOT / "LICENSE").read_text()


def test_node_plays_every_recording_to_its_hash(project):
    hashes = run_module(project, """
        import { readFileSync } from "node:fs";
        import { load } from "escapetogether";
        import { hashesOf } from "./play.js";
        await load();
        const recordings = JSON.parse(readFileSync("recordings.json"));
        console.log(JSON.stringify(Object.values(recordings).map(hashesOf)));""")
    assert json.loads(hashes) == PINNED


@pytest.mark.parametrize("script", sorted(path.name for path in SCRIPTS.glob("*.test.js")))
def test_in_node(project, script):
    report = run(project, "node", "--expose-gc", "--test-reporter=tap", script)
    count = (SCRIPTS / script).read_text().count("\ntest(")
    assert f"# pass {count}\n" in report


def test_the_readme_s_example_runs(project):
    example = re.search(r"```js\n(.*?)```", (PACKAGE / "README.md").read_text(), re.S)[1]
    lines = run_module(project, example).splitlines()
    assert any(line.startswith("tools.hint ") for line in lines)
    assert lines[-2].startswith("NO_SUCH_NODE ")
    assert lines[-1] == "Same game: true"


def test_its_structs_and_numbers_are_the_headers(project):
    claims = run(project, "node", "layouts.js")
    run(project, "clang", "--target=wasm32-wasi", "-fsyntax-only", f"-I{ROOT}/include", "-xc", "-",
        input=claims)
    # It asks the library for the names of results.
    assert_has_whole_enumerations(claims.replace("ESCAPE_OK", ""), 27)


@pytest.mark.slow
@pytest.mark.parametrize("resolution", [("nodenext", "nodenext"), ("esnext", "bundler")])
def test_its_declarations_suit_a_strict_program(project, resolution):
    run(project, ROOT / "frontends/web/node_modules/.bin/tsc", "--strict", "--noEmit", "--target",
        "es2022", "--module", resolution[0], "--moduleResolution", resolution[1], "types.ts")


@pytest.mark.slow
def test_a_page_with_no_bundler_plays_every_recording_to_its_hash(project):
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=project)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            with engines.browser() as driver:
                driver.get(f"http://127.0.0.1:{site.server_port}/page.html")
                shown = until(lambda: driver.execute_script(
                    "return document.querySelector('output').textContent"))
        finally:
            site.shutdown()
    assert json.loads(shown) == {
        "missing": "Cannot load elsewhere.wasm: its server answered 404.", "hashes": PINNED}
