"""The sheets of text art, as frontends/assets/terminal/README.md describes them."""

import re
import string
from pathlib import Path

SHEETS = Path(__file__).parents[2] / "frontends" / "assets" / "terminal"
SPRITES = [(name, dict(option.split("=", 1) for option in options.split()), art.split())
           for sheet in SHEETS.glob("*.txt")
           for name, options, art in re.findall(r"(?ms)^:: (\S+)(.*?)$(.*?)(?=^:: |\Z)",
                                                sheet.read_text())]
NAMES = [name for name, _, _ in SPRITES]


def test_each_name_is_used_once_and_each_layer_has_what_it_lies_on():
    assert sorted(NAMES) == sorted(set(NAMES))
    beneath = {options["on"] for _, options, _ in SPRITES if "on" in options}
    assert "attic" in beneath and beneath <= set(NAMES)


def test_each_painting_is_whole_and_has_its_colours():
    paintings = [sprite for sprite in SPRITES if sprite[0].startswith("painted_")]
    assert paintings
    for name, options, rows in paintings:
        assert [len(row) for row in rows] == [32] * 36, name
        assert set("".join(rows)) <= set(string.ascii_letters[:options["colours"].count(",") + 1])
