"""The public headers, for tests that hold a binding to them."""

import re
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "include" / "escape"


def enumerations():
    """The names in each that counts upwards or holds flags. Lists of limits are left out."""
    headers = "".join(path.read_text() for path in FOLDER.glob("*.h"))
    bodies = re.findall(r"enum \{(.*?)\}", re.sub(r"(?s)/\*.*?\*/", "", headers), re.S)
    return [re.findall(r"ESCAPE_\w+", body) for body in bodies
            if not re.match(r"\s*\w+(?<!_OK) = (?!1 << 0|128)", body)]


def assert_has_whole_enumerations(claims, count):
    """The text begins that many, and has every name of each."""
    claimed = set(re.findall(r"ESCAPE_\w+", claims))
    begun = [names for names in enumerations() if names[0] in claimed]
    assert len(begun) == count
    assert [name for names in begun for name in names
            if name not in claimed and not name.endswith("_COUNT")] == []
