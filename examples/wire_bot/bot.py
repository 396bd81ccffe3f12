"""Plays either side of the Music Box online, with a person or with another of itself.

The Analyst has a diagram of teeth, and the Explorer has gears that differ in size. Neither can
see the other's, so they must talk.
"""

import argparse
import asyncio
import re
import sys
from urllib.parse import quote

from websockets.client import connect
from websockets.exceptions import WebSocketException

from seat import Json, Refusal, Seat, post

SIZES = ["tiny", "small", "medium", "large", "huge"]
WISH = re.compile(rf"\b(left|middle|right)\b.*?\b({'|'.join(SIZES)})\b")
UNKNOWN = "I only know the Music Box, at its usual tier. Open a room for that puzzle alone."


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


def named(seat: Seat, kind: str, word: str) -> str:
    return str(next(node["id"] for node in seat.each(kind) if word in node["label"].lower()))


def is_solved(seat: Seat) -> bool:
    return "puzzle_solved" in seat.events


async def explore(seat: Seat) -> None:
    if len(seat.each("gear")) != len(SIZES):
        raise Refusal(UNKNOWN)
    await seat.say('Tell me what goes where, like this: "left, the tiny gear".')
    while True:
        await seat.until(lambda: seat.heard or is_solved(seat))
        if is_solved(seat):
            return
        for spindle, size in WISH.findall(seat.heard.pop(0).lower()):
            await seat.act(named(seat, "gear", size), "place",
                           {"node": named(seat, "spindle", spindle)})


async def analyse(seat: Seat) -> None:
    def is_ready() -> bool:
        return all(spindle["text"] != "Bare" for spindle in seat.each("spindle"))

    # More teeth make a larger gear.
    teeth = sorted(numbers_in(seat.nodes.get("margin", {}).get("text", "")))
    if len(teeth) != len(SIZES):
        raise Refusal(UNKNOWN)
    while True:
        for step in seat.each("step"):
            size = SIZES[teeth.index(numbers_in(step["label"])[0])]
            await seat.say(f"{step['label'].partition(':')[0]}: the {size} gear, please.")
        await seat.until(is_ready)
        seat.events.clear()
        await seat.act("catch", "press")
        await seat.until(lambda: is_solved(seat) or "wrong" in seat.events)
        if is_solved(seat):
            return
        await seat.say("That is not it. Tell me when you have changed them.")
        seat.heard.clear()
        await seat.until(lambda: seat.heard)


async def play(ticket: Json) -> None:
    async with connect(ticket["ws_endpoint"]) as socket:
        seat = Seat(socket, ticket["player_id"])
        await seat.hello(ticket["token"])
        if "lobby.ready" in seat.nodes:
            await seat.act("lobby.ready", "press")
        await seat.until(lambda: "role" in seat.nodes)
        is_explorer = seat.nodes["role"].get("value", 0) == 0
        await (explore(seat) if is_explorer else analyse(seat))
        await seat.act("continue", "press")
        await seat.until(lambda: "ending" in seat.nodes)
        print("Solved, and the game is over.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://127.0.0.1:7447")
    parser.add_argument("--name", default="Robin")
    parser.add_argument("--join", metavar="CODE", help="without this, it creates a room")
    options = parser.parse_args()
    rooms, order = options.server.rstrip("/") + "/api/rooms", {"player_name": options.name}
    try:
        if options.join:
            ticket = post(f"{rooms}/{quote(options.join, safe='')}/join", order)
        else:
            ticket = post(rooms, order | {"mode": "remix", "puzzle": "music_box"})
        print("Room", ticket["room_code"], flush=True)
        asyncio.run(play(ticket))
    except (Refusal, OSError, ValueError, WebSocketException) as problem:
        sys.exit(f"{options.server}: {problem}")


if __name__ == "__main__":
    main()
