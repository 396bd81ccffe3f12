"""The project's Markdown pages, and the commands that they show."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("bindings/*/README.md"),
                *ROOT.glob("examples/*/README.md"), *ROOT.glob("frontends/assets/*/README.md")])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.S | re.M)


def name_of(page):
    return str(page.relative_to(ROOT))


def prose_of(page):
    return BLOCK.sub("", page.read_text())


def blocks_of(page, language):
    return [text for tag, text in BLOCK.findall(page.read_text()) if tag == language]


def commands_of(page):
    """Each line of its `sh` blocks, and each after a prompt in its `console` blocks."""
    def lines(language):
        return re.sub(r"\\\n *", "", "".join(blocks_of(page, language))).splitlines()

    shown = lines("sh") + [line[2:] for line in lines("console") if line.startswith("$ ")]
    return [re.sub(r" +# .*", "", line) for line in shown if line]
