"""Dependencies point one way, as docs/architecture.md says."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
# Each may include the public headers, its own, and those of the folders that follow it here.
LAYERS = {
    "libescape/core": "",
    "libescape/game": "core",
    "libescape/story": "core",
    "libescape/ladder": "core",
    "libescape/trials": "core ladder",
    "libescape/nook": "core",
    "libescape/own": "core game story",
    "libescape/proof": "core own",
    "libescape/bots": "core proof trials",
    "libescape/json": "core",
    "libescape/app": "core json bots",
}


def folders_included_by(folder):
    return {found for path in folder.glob("**/*.[ch]") if "node_modules" not in path.parts
            for found in re.findall(r'^#include "(\w+)/', path.read_text(), re.M)}


@pytest.mark.parametrize("name", LAYERS)
def test_a_folder_uses_only_what_lies_under_it(name):
    folder = ROOT / name
    assert folders_included_by(folder) - {folder.name} == set(LAYERS[name].split())
