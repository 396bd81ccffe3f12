"""Reading a QR code from a picture, as a phone would."""

import subprocess


def decode(picture):
    """The text of the code in a PNG or PBM picture, or "" if none can be read."""
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "-"]
    return subprocess.run(command, input=picture, capture_output=True).stdout.decode().strip()


def decode_svg(text):
    """It is drawn on black, so the code must bring its own light border."""
    command = ["rsvg-convert", "--width", "300", "--background-color", "black"]
    return decode(subprocess.run(command, input=text.encode(), capture_output=True).stdout)
