"""Painting a backdrop in software takes seconds, which most tests have no use for."""

import re
import shutil
import zlib


def copy_with_quick_art(folder, copy):
    """Copies a folder, but makes each picture that spans the stage a block of colour."""
    shutil.copytree(folder, copy)
    for path in copy.glob("art/**/*.svg"):
        view_box = re.search(r'viewBox="([^"]+)"', path.read_text(encoding="utf-8"))[1]
        if float(view_box.split()[2]) >= 1000:
            colour = zlib.crc32(path.name.encode()) & 0x3F3F3F | 0x404040
            path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">'
                            f'<rect width="1000" height="1000" fill="#{colour:06x}"/></svg>')
    return copy
