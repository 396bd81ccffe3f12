"""The Conservatory, with Story's answers. Its pace is real time or extended, and never patient."""

import functools
import re

from support.rooms import CONSERVATORY
from support.server import until
from support.walkthrough.steps import Pace, begin_in, look, play_by_turns, see_alone, watch_moment

ONE_SEED_SULKS = "Seeds that stir: 4 of 5. The rest are in the wrong beds."
WRONG_HOUR = "Poppy sleeps on. It is not its hour."
WRONG_FLOWER = "The bee will not settle there. Try another."
WRONG_VERDICTS = [ONE_SEED_SULKS, WRONG_HOUR, WRONG_FLOWER]

BEDS = {"Round, striped": "Half shade, bog", "Crescent, spotted": "Full sun, sand",
        "Round, striped, sealed": "Half shade, sand", "Crescent, striped": "Full sun, bog"}
# Each is a name, its thirst and least warmth, and the notches of the hot valve.
PLANTS = [("Fern", 8, 18, 3), ("Orchid", 6, 30, 4), ("Lemon", 11, 26, 6), ("Camellia", 9, 14, 2)]
# Each is the notches to turn, and the angle that they lead to.
PRISMS = {"Prism 1": (-5, 150), "Prism 2": (-3, 210), "Prism 3": (2, 0)}
# The Explorer's parent, and the Analyst's.
CROSSES = [("Plain pink star, feathery", "Striped gold cup, round"),
           ("Spotted blue cup, feathery", "Plain pink star, feathery"),
           ("Spotted blue bell, round", "Spotted blue star, feathery")]
# The leans that the Explorer ties, and the Analyst.
HOOPS = [((0, -1, 0), (1, 1, -1)), ((1, 1, 1), (-1, -1, 0)), ((-1, -1, -1), (-1, 0, 0)),
         ((1, 1, 0), (1, 1, 0))]
TIES = ["First tie", "Second tie", "Third tie"]
HOURS = ["Flax", "Crocus", "Poppy", "Peony", "Marigold", "Tulip", "Daisy", "Lotus"]
VISITS = ["Red rose", "Top", "Blue iris", "Lower right", "Pink carnation"]

begin = functools.partial(begin_in, CONSERVATORY)


def sow(explorer, packet, bed):
    explorer.put(packet, bed)
    explorer.see_thing(f"{packet}: {bed}")


def seed_packets(explorer, analyst, pace):
    begin(explorer, analyst, "The seed cabinet", "Seed Packets")
    see_alone(analyst, explorer, "Round seeds want half shade", "Beware wax!")
    see_alone(explorer, analyst, "Round, striped")
    look("seeds", explorer, analyst)
    for packet, bed in BEDS.items():
        sow(explorer, packet, bed)
    sow(explorer, "Teardrop, spotted, sealed", "Deep shade, sand")
    analyst.choose("Water the beds: Tries")
    for player in (analyst, explorer):
        player.see("Seeds that stir: 4 of 5")
    sow(explorer, "Teardrop, spotted, sealed", "Deep shade, loam")
    look("seeds, sown", explorer, analyst)
    analyst.choose("Water the beds: Tries")


def fish_for_the_wheel(explorer, analyst):
    analyst.choose("The lily pond")
    analyst.see("Something round lies")
    explorer.choose("The lily pond")
    analyst.see("You have the missing wheel")


def water_flow(explorer, analyst, pace):
    fish_for_the_wheel(explorer, analyst)
    begin(explorer, analyst, "The boiler", "Water Flow")
    knows_thirst, knows_warmth = explorer, analyst
    for number, (plant, thirst, warmth, hot) in enumerate(PLANTS, start=1):
        for player in (explorer, analyst):
            player.see(f"Plant {number} of 4")
        knows_thirst.see_thing(f"{plant}: drinks {thirst} measures")
        knows_warmth.see_thing(f"{plant}: likes its water from {warmth}°")
        assert f"{plant}: drinks" not in knows_warmth.words()
        assert f"{plant}: likes" not in knows_thirst.words()
        for player, valve, notches in ((explorer, "Hot", hot), (analyst, "Cold", thirst - hot)):
            player.step(valve, notches)
            player.see_thing(f"{valve}: Measures let through: {notches}")
        if number <= 2:
            look(plant, explorer, analyst)
        analyst.choose("Open the sluice: Waters")
        knows_thirst, knows_warmth = knows_warmth, knows_thirst


def light_spectrum(explorer, analyst, pace):
    begin(explorer, analyst, "The prisms", "Light Spectrum")
    see_alone(analyst, explorer, "Trumpet: sky", "Red from 0°")
    explorer.see_thing("Trumpet: On the left")
    analyst.see_thing("A misted cloche: On the left")
    for prism, (notches, degrees) in PRISMS.items():
        explorer.spin(prism, notches)
        explorer.see_thing(f"{prism}: Turned to {degrees}°")
    assert "150°" not in analyst.words()
    look("prisms", explorer, analyst)
    analyst.choose("Open the shutter")


def make_a_brush(explorer, analyst):
    explorer.choose("The thistle")
    analyst.choose("The two aprons")
    analyst.see("Two things in your pockets")
    analyst.combine("Thistledown", "Pencil")
    explorer.see("You have a brush fit")


def hybridization(explorer, analyst, pace):
    make_a_brush(explorer, analyst)
    begin(explorer, analyst, "The crossing bench", "Hybridization")
    for number, parents in enumerate(CROSSES, start=1):
        for player, partners_parent in zip((explorer, analyst), reversed(parents)):
            player.see(f"Cross {number} of 3")
            player.choose("Open the locket")
            player.see(f"{partners_parent} leaves: Your partner must pick")
            player.look("locket")
        for player, parent in zip((explorer, analyst), parents):
            assert f"{parent} leaves: Your partner must pick" not in player.words()
            player.choose(parent)
            player.see(f"{parent} leaves: Your pick")
        look("flowers, picked", explorer, analyst)
        analyst.choose("Cross them: Brushes")


def tie(player, leans, landmarks):
    for name, lean in zip(TIES, leans):
        if lean != 0:
            player.step(name, lean)
            player.see_thing(f"{name}: To the {landmarks[lean > 0]}")


def trellis(explorer, analyst, pace):
    begin(explorer, analyst, "The trellis", "The Trellis")
    see_alone(explorer, analyst, "Second row: clear in lane 1 or 5")
    see_alone(analyst, explorer, "Second row: clear in lane 2 or 5")
    for number, (explorers_leans, analysts_leans) in enumerate(HOOPS, start=1):
        explorer.see(f"Hoop {number} of 4")
        tie(explorer, explorers_leans, ("glass", "path"))
        analyst.see(f"Hoop {number} of 4")
        tie(analyst, analysts_leans, ("door", "pond"))
        if number == 2:
            look("trellis", explorer, analyst)
        analyst.choose("Grow")
        if number < len(HOOPS):
            analyst.see(f"Hoop {number + 1} of 4")


def bloom_timing(explorer, analyst, pace):
    begin(explorer, analyst, "The flower clock", "Bloom Timing")
    see_alone(explorer, analyst, "Peony is not the first.")
    see_alone(analyst, explorer, "Marigold is not the last.")
    look("flower clock", explorer, analyst)
    explorer.choose("Poppy")
    explorer.see("Poppy sleeps on")
    for index, flower in enumerate(HOURS):
        player = (explorer, analyst)[index % 2]
        player.see(f"It is {5 + index} o'clock: your turn")
        player.choose(flower)


def pour_by_the_glass(explorer, analyst):
    """The rose wants 75 to 85. They pour past that, and call it as it sinks through the mark."""
    def await_glass(is_there):
        until(lambda: is_there(explorer.gauge("Moisture")))

    work_cool_tap = analyst.poise("Your tap")
    work_cool_tap()
    await_glass(lambda moisture: moisture >= 40)
    work_cool_tap()
    analyst.choose("Enough")
    explorer.see('has said "Enough"')
    work_warm_tap = explorer.poise("Your tap")
    work_warm_tap()
    await_glass(lambda moisture: moisture >= 88)
    work_warm_tap()
    say_enough = explorer.poise("Enough")
    await_glass(lambda moisture: moisture <= 82)
    say_enough()


def pour_by_the_cup(explorer, analyst):
    for player in (analyst, explorer):
        for _ in range(4):
            player.choose("Your tap")
    until(lambda: explorer.gauge("Moisture") == 80)
    for player in (explorer, analyst):
        player.choose("Enough")


def light_the_rose(explorer, analyst):
    for player in (analyst, explorer):
        player.see("Next, light")
    for player, partner, angles in ((explorer, analyst, "45° to 75°"),
                                    (analyst, explorer, "75° to 105°")):
        partners_name = re.search(r"shows how far (\S+) must", player.words())[1]
        player.see_thing(f"For {partners_name}: {angles}")
        assert angles not in partner.words()
    for player, slider, degrees in ((explorer, "Turn", 90), (analyst, "Tilt", 60)):
        player.set_slider(slider, degrees // 15, 0, 12)
        player.see_thing(f"{slider}: {degrees}°")
        player.look("rose, light")
    analyst.choose("Let the sun in")


def send_the_bee(explorer, analyst):
    for player in (analyst, explorer):
        player.see("Last, pollen")
        player.look("rose, pollen")
    see_alone(analyst, explorer, "holly berries")
    see_alone(explorer, analyst, "Red rose")
    explorer.choose("White lily")
    explorer.see("The bee will not settle")
    for index, flower in enumerate(VISITS):
        sender = (explorer, analyst)[index % 2]
        sender.see(f"Visit {index + 1} of 5: you send")
        sender.choose(flower)


def final_bloom(explorer, analyst, pace):
    begin(explorer, analyst, "The rose", "The Final Bloom")
    see_alone(analyst, explorer, "The rose wants 75 to 85")
    see_alone(explorer, analyst, "Moisture")
    look("rose, water", explorer, analyst)
    (pour_by_the_glass if pace is Pace.REAL_TIME else pour_by_the_cup)(explorer, analyst)
    light_the_rose(explorer, analyst)
    send_the_bee(explorer, analyst)
    for player in (explorer, analyst):
        player.see_thing("Your ring: Take it")
        player.look("rose, open")
        player.choose("Your ring")


PUZZLES = [seed_packets, water_flow, light_spectrum, hybridization, trellis, bloom_timing,
           final_bloom]


def play(first, second, pace):
    assert pace is not Pace.PATIENT
    for player in (first, second):
        player.see("A garden begins with seed")
        player.look("conservatory")
    second.choose("The wicker seat")
    second.see("It was made for two")
    play_by_turns(PUZZLES, first, second, pace)
    watch_moment("Together We Bloom", "at sunrise", first, second)
