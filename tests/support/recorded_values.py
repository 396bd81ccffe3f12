"""A recording's game and values, as the Python binding has them."""


def game_of(escape, recording):
    if recording.mode in ("trials", "nook"):
        return getattr(escape.Game, recording.mode)(recording.seed)
    return escape.Game(recording.seed if recording.mode == "remix" else None, names=recording.names)


def value_of(escape, action):
    if action.kind == "input":
        kinds = "size down move up cancel second wheel motion key".split()
        number, kind = divmod(action.integer, 256)
        return escape.Input(kinds[kind], (action.x, action.y), number)
    return {"none": None, "integer": action.integer, "node": action.text, "text": action.text,
            "point": (action.x, action.y, action.integer)}[action.kind]
