"""Saves from the end of a room, with the couple's photos, for a front end to go on from."""

from support.chapters import explore, go_on, solve

MOMENT_MS = 10_000
# A picture that tells the story has its subject above this share of its height.
SUBJECT_ENDS = 0.7


def write_finale(escape, room, photos, folder):
    """At the last picture of the room's moment. `photos` gives each one's caption by its id."""
    fields = {"names.player_a": "Ada", "names.player_b": "Ben", "milestone": "first_date",
              "milestone_date": "2019", "place": "the pier at Whitby", "joke": "Is it a duck?",
              "memory": "We missed the last train and ate chips in the rain."}
    for number, (name, caption) in enumerate(photos.items()):
        fields[f"uploaded_photos.{number}.id"] = name
        fields[f"uploaded_photos.{number}.caption"] = caption
    game = escape.Game(room=room, names=("Ada", "Ben"), profile=escape.Profile(fields))
    while game.status().phase == "exploring":
        explore(escape, game)
        solve(game)
        go_on(game)
    game.advance(game.status().time_ms + MOMENT_MS)
    path = folder / f"finale-{room}.save"
    path.write_bytes(game.save())
    return path
