import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { cleanText, Game, Language, poseAt, puzzles, Replay, Talk } from "escapetogether";

import { atCanvas, find, press, RECORDINGS, refuses, trunk } from "./harness.js";
import { begin, play } from "./play.js";

test("a recording is C's, byte for byte", () => {
  for (const recording of Object.values(RECORDINGS)) {
    const game = begin(recording);
    game.startRecording();
    refuses("NO_SUCH_NODE", () => press(game, "nothing"));
    assert.deepEqual([...play(game, recording).recording()], recording.replay);
  }
});

test("a replay is stepped through, and can be recorded again", () => {
  const { replay: bytes, actions } = RECORDINGS.trials;
  const replay = new Replay(Uint8Array.from(bytes).buffer);
  replay.game.startRecording();
  const times = [];
  while (replay.step()) times.push(replay.game.status().timeMs);
  assert.deepEqual(
    times,
    actions.map((action) => action.time_ms),
  );
  assert.equal(replay.step(), false);
  assert.deepEqual([...replay.game.recording()], bytes);
});

test("games that C saved part of the way through are opened", () => {
  const open = (name) => Game.load(readFileSync(`kept/${name}.save`));
  assert.deepEqual(open("saves/slot-1").status().names, ["Zoë", "Bot"]);
  assert.ok(open("trials").copyLadder().progress().trialCount > 0);
  assert.ok(open("nook").nookProgress().placedCount > 0);
});

const flipped = (bytes, place) => bytes.map((byte, index) => (index === place ? ~byte : byte));

test("spoilt saves and replays are refused for their cause", () => {
  const save = trunk().save();
  refuses("TRUNCATED", () => Game.load(save.subarray(0, 40)));
  refuses("DAMAGED", () => Game.load(flipped(save, 40)));
  refuses("UNKNOWN_FORMAT", () => Game.load(Buffer.from("A letter, and not a save at all")));
  const replay = Uint8Array.from(RECORDINGS.trials.replay);
  const endBytes = 17;
  refuses("TRUNCATED", () => new Replay(replay.subarray(0, -endBytes)).finish());
  refuses("DIVERGED", () => new Replay(flipped(replay, replay.length - 1)).finish());
});

test("each term of a setup reaches the game", () => {
  const terms = [
    {},
    { tier: 5 },
    { room: 2 },
    { assists: "never" },
    { firstExplorer: 1 },
    { extendedTiming: true },
    { lobby: true },
    { names: [null, "Zoë"] },
    { puzzle: "pendulum" },
    { seed: 2n ** 64n - 1n },
    { sharedSeed: 1n },
    { roleSeeds: [1n, 2n] },
  ];
  const hashes = terms.map((term) => new Game({ mode: "remix", ...term }).hash());
  assert.equal(new Set(hashes).size, terms.length);
  assert.equal(puzzles().length, 18);
  assert.deepEqual(trunk().status().puzzle, puzzles()[3]);
});

test("the host seats players in a lobby", () => {
  const game = new Game({ lobby: true });
  game.host("name.1", " 李明 🌹 ");
  game.host("presence.1", true);
  const { phase, names, present } = game.status();
  assert.deepEqual([phase, names, present], ["lobby", ["", "李明 🌹"], [false, true]]);
  assert.equal(game.deadline(), Infinity);
});

test("a view shows what an action did, and a clone is left as it was", () => {
  const game = trunk();
  const clone = game.clone();
  const dialOf = (game) => find(game.view(0), "dial.1");
  const before = dialOf(game);
  assert.deepEqual([before.role, before.region, before.verbs], ["dial", "stage", ["set", "step"]]);
  game.apply({ seat: 0, node: "dial.1", verb: "set", value: 4 });
  game.apply({ seat: 0, node: "dial.1", verb: "step", value: -1 });
  assert.equal(dialOf(game).value, 3);
  assert.deepEqual(dialOf(clone), before);
  assert.equal(find(game.view(0), "tools.hint").key, "h");
});

test("a free piece is placed at a point", () => {
  const game = trunk();
  const marker = game.view(0).nodes.find((node) => node.id === "tools.marker");
  assert.ok(marker.states.includes("free"));
  game.apply({ seat: 0, node: marker.id, verb: "place", value: { x: 120, y: 340 } });
  const placed = game.view(0).nodes.find((node) => node.role === "pointer");
  assert.deepEqual([placed.x, placed.y], [120, 340]);
});

test("a stroke grows the game, and a clone of it, by itself", () => {
  const game = atCanvas();
  const points = [
    { x: 1, y: 2 },
    { x: 1000, y: 999 },
  ];
  for (const each of [game.clone(), game, game.clone(), Game.load(game.save())]) {
    each.apply({ seat: 0, node: "canvas", verb: "draw", value: points });
    assert.deepEqual(each.view(0).nodes.findLast((node) => node.role === "path").points, points);
  }
});

test("a motion is followed, even in a copy of its node", () => {
  const { nodes } = JSON.parse(JSON.stringify(new Game({ puzzle: "windup_key" }).view(1)));
  const moving = nodes.find((node) => node.motion?.repeat === "bounce");
  const { x, y, rotation, value, motion } = moving;
  assert.deepEqual(poseAt(moving, motion.startMs + 2 * motion.durationMs), {
    x,
    y,
    rotation,
    value,
  });
  assert.deepEqual(poseAt(moving, motion.startMs + motion.durationMs), motion.to);
  assert.notDeepEqual(motion.to, { x, y, rotation, value });
  assert.equal(poseAt({ ...moving, motion: null }, 500).x, x);
});

test("events are taken once, by each seat", () => {
  const game = trunk();
  press(game, "tools.hint");
  const hint = game.takeEvents(1).at(-1);
  assert.match(hint.name, /hint/);
  assert.ok(hint.effects.includes("toast"));
  assert.deepEqual(game.takeEvents(1), []);
  assert.equal(game.takeEvents(0).at(-1).name, hint.name);
});

test("a talk grows, and shows chat and pings", () => {
  const game = trunk();
  const talk = new Talk();
  for (let count = 0; count < 51; count++) talk.say(1, `${count} ${"é".repeat(240)}`);
  talk.point(1, "ping", { x: 10, y: 20 }, 0);
  const { nodes } = game.view(0, { talk });
  const chat = nodes.filter((node) => node.region === "chat" && node.label === "Ben");
  assert.deepEqual([chat.length, chat[0].text], [50, `1 ${"é".repeat(240)}`]);
  const ping = nodes.find((node) => node.role === "pointer");
  assert.deepEqual(
    [ping.x, ping.y, talk.deadline(0), talk.deadline(5000)],
    [10, 20, 5000, Infinity],
  );
  refuses("TEXT_EMPTY", () => talk.say(0, " "));
  assert.equal(cleanText(" <b>\u001bAl "), "<b> Al");
  refuses("TEXT_TOO_LONG", () => cleanText("abc", 2));
});

test("a translation is found in any order, and may be of any length", () => {
  const long = "Zeit ".repeat(60000);
  const phrases = {
    "🌹": "",
    "Time together": long,
    ﬁ: "",
    "Puzzles solved in this room": "Gelöst",
    A: "",
  };
  for (const language of [new Language(phrases), new Language(new Map(Object.entries(phrases)))]) {
    const labels = new Game().view(0, { language }).nodes.map((node) => node.label);
    assert.ok(labels.includes("Gelöst") && labels.includes(long));
  }
  const game = trunk();
  game.host("presence.1", false);
  const { caption } = game.clone().takeEvents(0).at(-1);
  const language = new Language({ [caption.replace("Ben", "{1}")]: "{1} ist fort" });
  assert.equal(game.takeEvents(0, language).at(-1).caption, "Ben ist fort");
});
