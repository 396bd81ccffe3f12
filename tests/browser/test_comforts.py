"""The accessibility settings, and sound."""

import json
from pathlib import Path

from selenium.webdriver.common.keys import Keys

from support import rooms
from support.hands import Keyboard, Switch
from support.page import NARROWEST
from support.server import until

SOUNDS = json.loads((Path(__file__).parents[2] / "frontends/assets/sound/sounds.json").read_text())
AUDIBLE = {"music_volume": 8, "ambience_volume": 8, "effects_volume": 8}

# Puts a meter before the loudspeaker, and notes each recording that is started.
LISTEN = """
window.heard = { loops: 0, effects: 0, contexts: [], loudness: () => 0 };
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    const meter = new AnalyserNode(this);
    meter.connect(this.destination);
    Object.defineProperty(this, "destination", { value: meter });
    heard.contexts.push(this);
    heard.loudness = () => {
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    };
  }
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...times) {
  heard[this.loop ? "loops" : "effects"]++;
  start.apply(this, times);
};"""

APPEARANCE = """({
  textSize: parseFloat(getComputedStyle(document.body).fontSize),
  font: getComputedStyle(one(".brief")).fontFamily,
  ink: getComputedStyle(document.body).color,
  hasNameTags: probe.isShown(one(".name-tag")),
  isMoving: document.getAnimations().length > 0,
})"""


# Has every frame seem to take as long as the test says, however long it really takes.
PACE_FRAMES = """
window.frameMs = 16;
let seemingMs = 0;
let realMs = 0;
const request = requestAnimationFrame;
window.requestAnimationFrame = (draw) => request((nowMs) => {
  seemingMs += nowMs === realMs ? 0 : frameMs;
  realMs = nowMs;
  draw(seemingMs);
});"""


def listening(seat, **settings):
    player = seat(path=None, **settings)
    player.run_first(LISTEN)
    return player


def fetched_loops(player):
    fetched = player.read("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    return {name for name, loop in SOUNDS["loops"].items() if loop["file"] in fetched}


def test_each_setting_changes_the_look_and_lasts(seat):
    ada = seat(name="Ada", reduce_motion=0)
    rooms.play_alone(ada, "music_box")
    before = ada.read(APPEARANCE)
    assert (before["isMoving"], before["hasNameTags"]) == (True, False)
    ada.use_tool("Menu")
    ada.choose("Accessibility")
    for setting, aspect in [("Less motion", "isMoving"), ("Text size: next", "textSize"),
                            ("High contrast", "ink"), ("Patterns for colours", "hasNameTags"),
                            ("OpenDyslexic", "font")]:
        ada.choose(setting)
        ada.choose("Back")
        ada.choose("Back to the game")
        ada.until(f"{APPEARANCE}[given[0]] !== given[1]", aspect, before[aspect])
        ada.press(Keys.ESCAPE)
        ada.choose("Accessibility")

    ada.reload()
    ada.until("[...document.fonts].some((font) => /Dyslexic/.test(font.family) &&"
              "font.status === 'loaded')")
    after = ada.read(APPEARANCE)
    assert after["textSize"] > before["textSize"] and "OpenDyslexic" in after["font"]
    assert after["ink"] == "rgb(255, 255, 255)"
    assert (after["isMoving"], after["hasNameTags"]) == (False, True)


def test_pieces_are_in_their_places_from_a_scenes_first_frame(seat):
    ada = seat(name="Ada", reduce_motion=0)
    ada.read("addEventListener('transitionrun', ({ target }) =>"
             "(probe.hasGlided ||= target.matches('.role-piece')))")
    rooms.play_alone(ada, "music_box")
    ada.choose("Small brass")
    assert not ada.read("probe.hasGlided")
    ada.choose("Left spindle")
    ada.until("probe.hasGlided")


def test_particles_thin_out_while_frames_are_slow_and_then_come_back(seat, server):
    ada = seat(path=None, name="Ada", reduce_motion=0)
    ada.run_first(PACE_FRAMES)
    ada.visit(server.url)
    density = "one('.particles').dataset.density"
    ada.until(f"{density} === '1'")
    ada.read("frameMs = 40")
    ada.until(f"{density} < 1 && (frameMs = 16)")
    ada.until(f"{density} === '1'")


def test_the_switch_is_turned_on_slowed_and_turned_off_in_the_settings(seat):
    ada = seat(Switch, name="Ada")
    keys = Keyboard(ada.driver, ada.size)
    keys.choose("Accessibility")
    keys.choose("One switch")
    ada.reload()
    framed = "all('[data-scanned]').map(nameOf).join()"
    ada.until(f"{framed} !== given[0]", ada.until(framed))

    ada.run_first("window.setInterval = (step, paceMs) => void (window.early = { step, paceMs });")
    ada.reload()
    ada.read("scanner.takeClock(), Object.assign(scanner, early), 0")
    assert ada.read("scanner.paceMs") == 1200
    ada.choose("Settings")
    ada.choose("Music")
    ada.choose("Music")
    ada.choose("Back")
    ada.choose("Accessibility")
    ada.choose("Extended timing")
    assert ada.read("scanner.paceMs") == 2400
    ada.choose("One switch")
    assert ada.read("all('.scan-frame, [data-scanned]').length") == 0
    stored = json.loads(ada.stored("settings"))
    assert (stored["single_switch"], stored["extended_timing"], stored["music_volume"]) == (0, 1, 2)


def test_one_switch_talks_marks_and_answers_a_dialog(seat):
    ada = seat(Switch, NARROWEST, name="Ada")
    ada.audit_screens()
    ada.turn_on()
    ada.choose("Try it alone")
    rooms.pick(ada, "torn_photos")
    ada.choose("Begin")
    ada.use_tool("Mark")
    ada.choose("Mark: A cat")
    ada.see("Ada marked: A cat")
    ada.choose("Hint")
    ada.choose("Yes")
    ada.see("Hint (2)")
    ada.say("Hi bot")
    ada.see("Ada Hi bot")


def test_sounds_are_captioned_once_that_is_asked_for(ada, seat):
    """With the bot, the chime of its next message would in time take the place of a caption."""
    captions = "one('.sound-captions').textContent"
    rooms.play_together(ada, seat(name="Ben"), "trunk_lock")
    ada.turn(1, 1)
    ada.see_dial(1, 1)
    assert ada.read(captions) == ""
    ada.use_tool("Menu")
    ada.choose("Accessibility")
    ada.choose("Caption every sound")
    ada.until(f"{captions}.includes(given[0])", SOUNDS["loops"]["evening"]["caption"])
    ada.reload()
    ada.turn(1, 1)
    ada.until(f"{captions}.includes('A dial ticks')")


def test_sound_starts_with_a_gesture_and_follows_its_volume(seat, server):
    ada = listening(seat, name="Ada", music_volume=8)
    ada.visit(server.url)
    assert (ada.read("heard.contexts.length"), fetched_loops(ada)) == (0, set())
    ada.choose("Settings")
    ada.until("heard.contexts[0].state === 'running' && heard.loudness() > 0.01")
    ada.go_to("Music")
    ada.press(Keys.HOME)
    ada.until("heard.loudness() < 0.0001")
    assert ada.read("heard.effects") == 0
    ada.go_to("Sound effects")
    # An effect that has yet to arrive is left out, so it may take more than one step.
    until(lambda: ada.press(Keys.HOME, Keys.END) or ada.read("heard.effects > 0"))


def test_mute_all_silences_the_page_and_keeps_the_sliders(seat, server):
    ada = listening(seat, name="Ada", **AUDIBLE)
    ada.visit(server.url)
    ada.choose("Settings")
    ada.until("heard.loudness() > 0.01")
    ada.choose("Mute all")
    ada.until("heard.loudness() < 0.0001")
    ada.choose("Mute all")
    ada.until("heard.loudness() > 0.01")


def test_in_one_room_the_guest_leaves_the_music_to_the_host(seat, server):
    ada, ben = listening(seat, name="Ada", **AUDIBLE), listening(seat, name="Ben", **AUDIBLE)
    ada.visit(server.url)
    link = rooms.host(ada, "trunk_lock", "In the same room")
    assert link.endswith("?near")
    ben.visit(link)
    ben.choose("Join")
    rooms.start(ada, ben)
    ada.until("heard.loops > 0 && heard.loudness() > 0.01")
    assert "attic" in fetched_loops(ada)
    ben.turn(2, 3)
    ben.until("heard.effects > 0")
    assert (ben.read("heard.loops"), fetched_loops(ben)) == (0, set())

    ben.reload()
    ben.turn(2, 3)
    ben.see_dial(2, 6)
    assert (ben.read("heard.loops"), fetched_loops(ben)) == (0, set())
