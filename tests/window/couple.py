"""A couple's own files, as a window keeps them, and the quick ways to where they are used."""

import json
import re

from support.scenes import write_scene
from support.walkthrough import attic

SONG = "5" * 16


def data_of(home):
    return home / ".local/share/escape-together"


def profile_in(home):
    return json.loads((data_of(home) / "profile.json").read_text())


def keep_profile(home, captions=(), song=None):
    """As onboarding would leave it. Gives the photos' files."""
    media = data_of(home) / "media"
    media.mkdir(parents=True)
    files = [write_scene(caption, media).rename(media / f"{number:016x}.jpg")
             for number, caption in enumerate(captions, start=1)]
    profile = {"version": 1, "names": {"player_a": "Ada", "player_b": "Ben"},
               "uploaded_photos": [{"id": file.stem, "caption": caption}
                                   for file, caption in zip(files, captions)]}
    if song is not None:
        (media / f"{SONG}.mp3").write_bytes(song)
        profile["song"] = SONG
    (data_of(home) / "profile.json").write_text(json.dumps(profile))
    return files


def torn_pieces(explorer):
    explorer.see("Clipped to a torn photo")
    return [target for target in explorer.pane()["targets"] if "Clipped to" in target["label"]]


def mend_the_photographs(explorer, analyst):
    captions = analyst.words()
    for caption, picture in attic.PICTURES.items():
        frame = re.search(rf"(\d)\. {caption}", captions)[1]
        explorer.drag(picture, f"Frame {frame}")
        analyst.choose(f"Frame {frame}: A picture is in")


def mend_the_music_box(explorer, analyst):
    for gear, spindle in (("Small brass", "Left"), ("Large iron", "Middle"),
                          ("Medium copper", "Right")):
        explorer.drag(gear, f"{spindle} spindle")
    analyst.choose("Release the catch: Tries")
