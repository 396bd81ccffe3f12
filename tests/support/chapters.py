"""Saves from between a room's puzzles, for a front end to go on from."""

HOUR_MS = 60 * 60 * 1000
MOST_MOVES = 300


def press(game, seat, name):
    node = game.view(seat).nodes.get(name)
    is_usable = node is not None and "press" in node.verbs
    if is_usable:
        game.act(seat, name, "press")
    return is_usable


def combine(escape, game, seat):
    items = [name for name, node in game.view(seat).nodes.items()
             if name.startswith("item.") and node.verbs]
    for item in items:
        for other in items:
            try:
                return game.act(seat, item, "place", other)
            except escape.EscapeError:
                continue


def explore(escape, game):
    """Both look at everything, and put together what fits, until the next puzzle begins."""
    for seat in (0, 1) * 3:
        for name in [name for name in game.view(seat).nodes if name.startswith("thing.")]:
            press(game, seat, name)
        combine(escape, game, seat)


def solve(game):
    """By the answer that is offered to those who are stuck."""
    game.advance(game.status().time_ms + HOUR_MS)
    game.act(0, "tools.answer", "press")
    for _ in range(MOST_MOVES):
        if game.status().phase != "puzzle":
            return
        if not (press(game, 0, "answer.move") or press(game, 1, "answer.move")):
            game.advance(game.deadline())
    raise AssertionError(f"the answer does not solve {game.status().puzzle.id}")


def go_on(game):
    for seat in (0, 1):
        for name, node in game.view(seat).nodes.items():
            if "primary" in node.states and press(game, seat, name):
                break


def chapters_of(escape, room):
    """The room's game, each time that it comes to be explored."""
    game = escape.Game(room=room, names=("Ada", "Ben"))
    while game.status().phase == "exploring":
        yield game.clone()
        explore(escape, game)
        solve(game)
        go_on(game)


def write_chapter(escape, room, solved_count, folder):
    path = folder / f"room-{room}-{solved_count}.save"
    path.write_bytes(list(chapters_of(escape, room))[solved_count].save())
    return path
