"""The committed sounds, as decoded: they are complete, fresh, level, clean and seamless."""

import functools
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[1]
SOUND = ROOT / "frontends" / "assets" / "sound"
sys.path.insert(0, str(SOUND))

from studio import master  # noqa: E402
from studio.audio import RATE, gain, mix, samples, seeded, times  # noqa: E402
from studio.catalogue import EFFECTS, LOOPS  # noqa: E402
from studio.master import CHECKSUMS, checksums  # noqa: E402
from studio.meter import measure  # noqa: E402
from studio.music import Conductor, strokes_of  # noqa: E402
from studio.score import hertz_of, pitch_of, read_score  # noqa: E402

MANIFEST = json.loads((SOUND / "sounds.json").read_text())
RESPONSES = json.loads((SOUND.parent / "feedback.json").read_text())
FELT_ONLY = {"piece_dragged", "magnet_pulse", "piece_crosses", "grid_notch"}
FRONT_END = {"highlight", "pick_up", "press", "ping", "message", "notice", "music_box_notes"}
FREQUENT = {"highlight", "press", "pick_up", "dial_tick", "flame", "gear_click", "keepsake", "lamp",
            "look", "paper_slide", "look_stone", "ball_slides", "ratchet", "beat_short",
            "beat_long", "beat_heard", "watch_set", "key_turns", "look_gravel", "sow", "valve",
            "prism_turns", "pot_chosen", "tie", "tap_opens", "tap_closes", "token_chosen",
            "token_discarded", "charm_shown", "charm_chosen", "charm_returned", "card_laid",
            "bead_turns", "card_flips", "tuner_moves", "insect_arrives", "insect_caught",
            "scan_step", "tray_wakes", "piece_hover", "piece_chosen", "piece_lifted",
            "piece_dropped", "piece_turned", "piece_thrown", "piece_returns", "long_press",
            "move_undone", "dust_poof", "pages_turn", "heavy_clunk", "leaves_stir", "water_plips"}
SNAP = ("piece_snaps", "snap_note", "snap_chord")
C_MAJOR = "C4 D4 E4 F4 G4 A4 B4"
# The shortest loop of each kind.
QUICK_LOOPS = ("together_we_found_it", "evening", "magnet_hum")
ROOMS = 5
BYTES_A_ROOM = 2_600_000
BELLS = {"bell_owl": "F3", "bell_rook": "A3", "bell_heron": "D4", "bell_lark": "C5",
         "bell_wren": "F5", "bell_swift": "A5"}
SYSTEM = "part tune piano level=0 pan=0\n\nchords: F | C\ntempo: 90 | 90\nforce: 60 | 60\n"


@functools.cache
def decoded(file):
    command = ["mpg123", "--quiet", "--stdout", "--encoding", "f32", SOUND / file]
    raw = subprocess.run(command, check=True, capture_output=True).stdout
    return np.frombuffer(raw, np.float32).reshape(-1, 2)


def effect(name):
    return decoded(MANIFEST["effects"][name]["file"])


def loop(name):
    entry = MANIFEST["loops"][name]
    return decoded(entry["file"]), samples(entry["start"]), samples(entry["end"])


def library_source():
    return "".join(path.read_text() for path in (ROOT / "libescape").rglob("*.c"))


def level_faults(sound, kind, level):
    reading = measure(sound)
    faults = {
        "loudness": abs(getattr(reading, kind) - level) > 0.5,
        "peak": reading.true_peak > -6,
        "offset": np.abs(sound.mean(axis=0, dtype=float)).max() > gain(-70),
    }
    return {name for name, is_found in faults.items() if is_found}


def edge_faults(sound):
    size = np.abs(sound).max(axis=1)
    faults = {
        "late": np.argmax(size > size.max() * gain(-30)) > samples(0.015),
        "cut off": size[-samples(0.005):].max() > gain(-70),
    }
    return {name for name, is_found in faults.items() if is_found}


def is_seamless(sound, start, end):
    """Whether the two ends agree for 0.2 s each way, which is more than any decoder's delay."""
    reach = samples(0.2)
    first, last = sound[start - reach:start + reach], sound[end - reach:end + reach]
    return first.shape == last.shape and np.abs(first - last).max() < first.std() * gain(-40)


def spectrum(sound):
    """The power of the first second, in steps of one hertz."""
    return np.abs(np.fft.rfft(sound[:RATE].mean(axis=1), RATE)) ** 2


def inharmonic_share(sound):
    """The share of the power above the strongest partial that is at no multiple of it."""
    power = spectrum(sound)
    ratios = np.arange(len(power)) / power.argmax()
    is_above = ratios > 1.1
    return power[is_above & (np.abs(ratios - ratios.round()) > 0.1)].sum() / power[is_above].sum()


def share_of(notes, sound):
    """The share of the power that is within a quarter tone of these notes, in any octave."""
    power = np.abs(np.fft.rfft(sound.mean(axis=1)))[1:] ** 2
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)[1:]
    pitches = (12 * np.log2(hertz / hertz_of(0))).round()
    is_wanted = np.isin(pitches % 12, [pitch_of(name) % 12 for name in notes.split()])
    return power[is_wanted].sum() / power.sum()


def sounding_seconds(name, within):
    size = np.abs(effect(name)).max(axis=1)
    return np.flatnonzero(size > size.max() * gain(-within))[-1] / RATE


def pulse(name):
    """How well a loop's onsets match themselves 0.3 to 3 s later, at best, from 0 to 1."""
    sound, start, end = loop(name)
    frames = np.lib.stride_tricks.sliding_window_view(sound[start:end].mean(axis=1), 2048)
    sizes = np.abs(np.fft.rfft(frames[::samples(0.01)] * np.hanning(2048))[:, :250])
    onsets = np.diff(np.sqrt(sizes), axis=0).clip(0).sum(axis=1)
    onsets -= np.convolve(onsets, np.ones(51) / 51, "same")
    likeness = np.fft.irfft(np.abs(np.fft.rfft(onsets)) ** 2)
    return likeness[30:300].max() / likeness[0]


def test_every_event_has_a_sound_and_every_sound_an_event():
    source = library_source()
    events = re.findall(r'\{\s*"(\w+)",\s*CUE_', source)
    # Two macros make cues: one names them all "wrong", and the other names each for its bell.
    events += re.findall(r'\bBELL\(TEXT\("\w+"\), "(\w+)"\)', source)
    # A third makes those that have no sound, and silent forms of some that have.
    assert set(re.findall(r'\bCUE_HAPTIC\("(\w+)"\)', source)) - set(events) == FELT_ONLY
    # Nook's stand in one table. Every cue, alone or there, must be in a form that is found above.
    place = r"(?:\bCue (?!CUES\[)\w+(?:\[\w*\])?|\[CUE_(?!NAME_COUNT)\w+\]) ="
    assert (len(re.findall(place + r'\s*(?:\{\s*"\w+",\s*CUE_|WRONG_CUE|CUE_HAPTIC\()', source))
            == len(re.findall(place, source)))
    assert set(MANIFEST["effects"]) == set(events) | FRONT_END


def test_the_manifest_names_every_file_and_captions_what_the_library_does_not():
    assert MANIFEST["version"] == 1
    assert set(MANIFEST["loops"]) == set(LOOPS)
    entries = [*MANIFEST["loops"].values(), *MANIFEST["effects"].values()]
    files = set(SOUND.glob("rendered/*.mp3"))
    assert {SOUND / entry["file"] for entry in entries} == files
    assert sum(path.stat().st_size for path in files) < ROOMS * BYTES_A_ROOM
    assert all(entry["caption"] for entry in MANIFEST["loops"].values())
    assert all(MANIFEST["effects"][name]["caption"] for name in FRONT_END)


def test_the_files_were_rendered_from_these_sources():
    assert checksums(SOUND) == CHECKSUMS.read_text(), "run frontends/assets/sound/render.py"


@pytest.mark.parametrize("file", ["scores/waltz_of_memories.txt", "studio/foley.py",
                                  "rendered/wrong.mp3", "sounds.json"])
def test_a_change_is_seen_as_stale(tmp_path, file):
    copy = shutil.copytree(SOUND, tmp_path / "sound")
    assert checksums(copy) == checksums(SOUND)
    (copy / file).write_bytes((copy / file).read_bytes() + b"\n")
    assert checksums(copy) != checksums(SOUND)


@pytest.mark.parametrize("name", [
    pytest.param(name, marks=() if name in QUICK_LOOPS else pytest.mark.slow) for name in LOOPS])
def test_a_loop_is_level_and_seamless(name):
    sound, start, end = loop(name)
    assert not level_faults(sound[start:end], "integrated", LOOPS[name].level)
    assert is_seamless(sound, start, end)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_level_prompt_and_ends_cleanly(name):
    assert not level_faults(effect(name), "loudest", EFFECTS[name].level)
    assert not edge_faults(effect(name))


def test_frequent_effects_are_the_quietest():
    others = set(EFFECTS) - FREQUENT
    assert max(EFFECTS[name].level for name in FREQUENT) < min(EFFECTS[name].level
                                                               for name in others)


@pytest.mark.parametrize("name, timer", [("clasp", "CLASP_MS"), ("latch", "LATCH_MS"),
                                         ("whirr", "CATCH_MS")])
def test_a_mechanism_sounds_for_as_long_as_it_runs(name, timer):
    seconds = int(re.search(rf"{timer} = (\d+) \* SECOND_MS", library_source())[1])
    assert seconds - 0.3 < sounding_seconds(name, within=30) <= seconds


@pytest.mark.parametrize("name, seconds", [("swing", 1.2), ("clutch", 5), ("pour", 3),
                                           ("rose_blooms", 5)])
def test_a_timed_effect_has_its_length(name, seconds):
    assert seconds - 0.5 < sounding_seconds(name, within=30) <= seconds


@pytest.mark.parametrize("name, note", BELLS.items())
def test_a_bell_is_in_tune_and_has_a_bells_partials(name, note):
    assert spectrum(effect(name)).argmax() == pytest.approx(hertz_of(pitch_of(note)), rel=0.01)
    assert inharmonic_share(effect(name)) > 0.15 > inharmonic_share(effect("beat_long"))


def test_each_bell_is_over_a_minor_third_above_the_last():
    hertz = [spectrum(effect(name)).argmax() for name in BELLS]
    assert np.diff(12 * np.log2(hertz)).min() > 3.5


def test_a_long_beat_lasts_three_short_ones():
    assert sounding_seconds("beat_long", within=10) > 3 * sounding_seconds("beat_short", within=10)


@pytest.mark.parametrize("free, strict", [("parlour_games", "midnight_mechanisms"),
                                          ("parlour", "attic")])
def test_the_parlour_keeps_no_beat(free, strict):
    assert pulse(free) < 0.1 < 0.3 < pulse(strict)


def test_nothing_ticks_in_the_still_tower():
    assert pulse("tower_still") < 0.1 < 0.2 < pulse("tower")


def test_the_beads_cue_is_instant_and_stands_above_the_fire():
    size = np.abs(effect("bead_near")).max(axis=1)
    assert np.argmax(size > size.max() * gain(-6)) < samples(0.002)
    assert measure(effect("bead_near")).true_peak > measure(loop("parlour")[0]).true_peak + 5


@pytest.mark.parametrize("tier", ["tier_rises", "tier_falls"])
@pytest.mark.parametrize("find", ["fragment_found", "keepsake_whole"])
def test_rewards_together_are_hardly_louder_than_the_find_alone(tier, find):
    reading = measure(mix(*((0, effect(name)) for name in ("token_gained", tier, find))))
    assert reading.loudest < EFFECTS[find].level + 1.5
    assert reading.true_peak < -6


@pytest.mark.parametrize("name", ["piece_chosen", "snap_note"])
def test_a_note_that_is_transposed_is_a_clean_c(name):
    assert spectrum(effect(name)).argmax() == pytest.approx(hertz_of(pitch_of("C5")), abs=1)
    assert share_of("C4", effect(name)) > 0.8


def test_the_snaps_chord_is_an_even_c_triad():
    shares = [share_of(note, effect("snap_chord")) for note in ("C4", "E4", "G4")]
    assert min(shares) > 0.2
    assert sum(shares) > 0.95


@pytest.mark.parametrize("name", ["nook_welcome", "nook_notice", "piece_hover", "section_complete",
                                  "stars_earned", "achievement", "jigsaw_complete"])
def test_nooks_chimes_are_in_c_major(name):
    assert share_of(C_MAJOR, effect(name)) > 0.9 > share_of(C_MAJOR, effect("piece_thrown"))


def test_nooks_music_has_no_sharp_or_flat_and_its_hum_is_a_c():
    parts = read_score(SOUND / "scores" / "window_seat.txt").parts.values()
    played = {pitch % 12 for part in parts for note in part.notes for pitch in note.pitches}
    assert played == {pitch_of(name) % 12 for name in C_MAJOR.split()}
    assert share_of("C4", loop("magnet_hum")[0]) > 0.8


def test_the_last_piece_and_all_its_rewards_are_hardly_louder_than_the_fanfare():
    names = (*SNAP, "section_complete", "stars_earned", "achievement", "jigsaw_complete")
    reading = measure(mix(*((0, effect(name)) for name in names)))
    assert reading.loudest < EFFECTS["jigsaw_complete"].level + 1.5
    assert reading.true_peak < -6


def test_every_response_belongs_to_a_sound_or_is_only_felt():
    assert set(RESPONSES) - set(MANIFEST["effects"]) == FELT_ONLY


def test_every_vibration_ends_on_a_pulse_and_fits_a_gamepad():
    header = (ROOT / "frontends" / "sdl" / "senses" / "feedback.h").read_text()
    limit = int(re.search(r"RUMBLE_SPAN_LIMIT = (\d+)", header)[1])
    for name, response in RESPONSES.items():
        if "haptic" in response:
            assert len(response["haptic"]) in range(1, limit + 1, 2), name
            assert min(response["haptic"]) > 0, name


def test_nooks_responses_are_a_vibration_and_its_force_alone():
    nooks = {name for name, entry in EFFECTS.items()
             if entry.make.__module__ in ("studio.nook", "studio.pieces")}
    # A pattern for the note or the chord would cut the snap's own short.
    assert nooks - set(RESPONSES) == {"snap_note", "snap_chord"}
    for name in (nooks | FELT_ONLY) & set(RESPONSES):
        assert set(RESPONSES[name]) == {"haptic", "force"}, name
        assert RESPONSES[name]["force"] in range(1, 101), name


def test_naming_a_sound_renders_it_and_what_is_missing_and_nothing_else(tmp_path, monkeypatch):
    rendered = []
    copy = shutil.copytree(SOUND, tmp_path / "sound")
    monkeypatch.setattr(master, "FOLDER", copy)
    monkeypatch.setattr(master, "MANIFEST", copy / "sounds.json")
    monkeypatch.setattr(master, "CHECKSUMS", copy / "rendered" / "checksums.txt")
    monkeypatch.setattr(master, "render_effect", rendered.append)
    monkeypatch.setattr(master, "render_loop",
                        lambda name: rendered.append(name) or MANIFEST["loops"][name])
    (copy / "rendered" / "bee.mp3").unlink()
    with (copy / "scores" / "garden_at_dawn.txt").open("a") as score:
        score.write("\n")
    with pytest.raises(ValueError, match="no sound called tuba"):
        master.render(["tower", "tuba"])
    master.render(["tower", "press"])
    assert sorted(rendered) == ["bee", "garden_at_dawn", "press", "tower"]
    assert json.loads((copy / "sounds.json").read_text()) == MANIFEST


def test_a_steady_part_keeps_strict_time(tmp_path):
    text = SYSTEM.replace("pan=0", "pan=0 steady") + "tune: C4 C4 C4 | C4 C4 C4"
    (tmp_path / "air.txt").write_text(text)
    score = read_score(tmp_path / "air.txt")
    strokes = strokes_of(score.parts["tune"], Conductor(score), seeded("air"))
    assert np.ptp(np.diff([stroke.at for stroke in strokes])) < 1e-9
    assert {stroke.velocity for stroke in strokes} == {60}


def test_the_meter_reads_a_known_tone():
    # BS.1770 is calibrated so that a 997 Hz sine in both channels reads as its own peak.
    tone = np.sin(2 * np.pi * 997 * times(2)) * gain(-23)
    reading = measure(np.stack([tone, tone], axis=1))
    assert reading.integrated == pytest.approx(-23, abs=0.1)
    assert reading.loudest == pytest.approx(-23, abs=0.1)
    assert reading.true_peak == pytest.approx(-23, abs=0.1)


@pytest.mark.parametrize("name", LOOPS)
def test_a_seam_one_sample_out_is_caught(name):
    sound, start, end = loop(name)
    assert not is_seamless(sound, start, end + 1)
    assert not is_seamless(sound[:end], start, end)


def test_wrong_levels_and_edges_are_caught():
    sound, level = effect("puzzle_solved"), EFFECTS["puzzle_solved"].level
    assert level_faults(sound * gain(-1), "loudest", level) == {"loudness"}
    assert level_faults(sound * gain(9), "loudest", level + 9) == {"peak"}
    assert level_faults(sound + 0.001, "loudest", level) == {"offset"}
    assert edge_faults(np.concatenate([np.zeros((samples(0.02), 2)), sound])) == {"late"}
    assert edge_faults(sound[:len(sound) // 2]) == {"cut off"}


def test_a_score_shares_each_bar_among_its_words(tmp_path):
    (tmp_path / "air.txt").write_text(SYSTEM + "tune: A4 . F#5 | - Bb3+C4\n")
    notes = read_score(tmp_path / "air.txt").parts["tune"].notes
    assert [(note.beat, note.beats, note.pitches) for note in notes] == [
        (0, 1, [69]), (2, 2.5, [78]), (4.5, 1.5, [58, 60])]


@pytest.mark.parametrize("line, message", [
    ("tune: H4 | C4", "'H4' is not a note"), ("tune: C4", "differ in length"),
    ("tune: C4 . | -", "bar 2 holds a rest"), ("tuba: C4 | C4", "'tuba' is needed")])
def test_a_mistake_in_a_score_is_named(tmp_path, line, message):
    (tmp_path / "air.txt").write_text(SYSTEM + line)
    with pytest.raises(ValueError, match=f"air.txt: .*{message}"):
        read_score(tmp_path / "air.txt")
