"""The folders of what each release stored."""

from pathlib import Path

import pytest

FOLDERS = sorted(path.parent for path in (Path(__file__).parents[1] / "kept").glob("*/seats.json"))
assert FOLDERS

for_each_release = pytest.mark.parametrize("kept", FOLDERS, ids=lambda folder: folder.name)
