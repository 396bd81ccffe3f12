#!/usr/bin/python3
"""Renders every sound and the manifest. docs/sound.md says what it needs."""

import ctypes.util
import shutil
import sys

from studio.instruments import SOUNDFONT
from studio.master import render_all


def main() -> None:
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
        render_all()
    except ValueError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
