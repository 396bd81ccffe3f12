#!/usr/bin/python3
"""Renders the sounds and the manifest. docs/reference/sound.md says what it needs."""

import argparse
import ctypes.util
import shutil
import sys

from studio.instruments import SOUNDFONT
from studio.master import render


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="a loop or an effect to render; with none, all are rendered")
    names = parser.parse_args().names
    found = {
        "fluidsynth": shutil.which("fluidsynth"),
        "lame": shutil.which("lame"),
        "libebur128-1": ctypes.util.find_library("ebur128"),
        "musescore-general-soundfont-small": SOUNDFONT.exists(),
    }
    missing = [package for package, is_there in found.items() if not is_there]
    if missing:
        sys.exit(f"Rendering needs these Debian packages: {' '.join(missing)}")
    try:
        render(names)
    except ValueError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
