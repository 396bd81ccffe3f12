import assert from "node:assert/strict";
import { test } from "node:test";

import { EscapeError, Game, Ladder, Language, Profile, Talk } from "escapetogether";

import { given, live, press, real, refuses, trunk } from "./harness.js";

test("a refusal has its name and message, and changes nothing", () => {
  const game = trunk();
  game.advance(10);
  const hash = game.hash();
  assert.throws(() => press(game, "nothing"), EscapeError);
  refuses("WRONG_SCENE", () =>
    game.apply({ seat: 0, node: "tools.hint", verb: "press", scene: 99 }),
  );
  refuses("BAD_VALUE", () => game.apply({ seat: 0, node: "dial.1", verb: "set", value: "4" }));
  refuses("BAD_ARGUMENT", () => game.view(2));
  refuses("TIME_WENT_BACK", () => game.advance(9));
  assert.equal(game.hash(), hash);
});

test("what would be cut or ignored is refused by its name, and leaks nothing", () => {
  const game = trunk();
  const talk = new Talk();
  const set = (more) => game.apply({ seat: 0, node: "dial.1", verb: "set", value: 1, ...more });
  const mistakes = [
    [RangeError, /value/, () => set({ value: 2 ** 32 + 1 })],
    [RangeError, /value/, () => set({ value: 1.5 })],
    [TypeError, /value/, () => set({ value: null })],
    [RangeError, /node.*NUL/, () => set({ node: "dial.1\0" })],
    [TypeError, /seat/, () => set({ seat: undefined })],
    [TypeError, /seat/, () => set({ seat: "0" })],
    [RangeError, /verb.*press, set/, () => set({ verb: "turn" })],
    [TypeError, /"heldms"/, () => set({ heldms: 1 })],
    [RangeError, /\.x/, () => set({ verb: "place", value: { x: 65537, y: 0 } })],
    [TypeError, /value\[1\]/, () => set({ verb: "draw", value: [{ x: 1, y: 1 }, 2] })],
    [RangeError, /number/, () => set({ verb: "input", value: { kind: "key", number: 2 ** 23 } })],
    [RangeError, /timeMs/, () => game.advance(0.5)],
    [RangeError, /timeMs/, () => game.advance(NaN)],
    [RangeError, /seat/, () => game.view(2 ** 32)],
    [TypeError, /options/, () => game.view(0, talk)],
    [TypeError, /language/, () => game.view(0, { language: talk })],
    [RangeError, /surrogate/, () => talk.say(0, "🌹"[0])],
    [TypeError, /seed.*bigint/, () => new Game({ mode: "remix", seed: 7 })],
    [RangeError, /seed/, () => new Game({ mode: "remix", seed: -1n })],
    [RangeError, /remix/, () => new Game({ seed: 7n })],
    [RangeError, /"trunk"/, () => new Game({ puzzle: "trunk" })],
    [RangeError, /3 names/, () => new Game({ names: ["A", "B", "C"] })],
    [TypeError, /names/, () => new Game({ names: "AB" })],
    [TypeError, /lobby/, () => new Game({ lobby: "false" })],
    [TypeError, /profile/, () => new Game({ profile: {} })],
    [EscapeError, /./, () => new Game({ tier: 6 })],
    [TypeError, /save/, () => Game.load("a save")],
    [EscapeError, /./, () => Game.load(new Uint8Array())],
    [TypeError, /"Hint"/, () => new Language({ Hint: 1 })],
    [TypeError, /place/, () => new Profile({ place: undefined })],
    [TypeError, /"simple"/, () => new Ladder([{ id: "sums", tokens: { simple: [] } }])],
    [Error, /startRecording/, () => game.recording()],
  ];
  const before = [game.hash(), live.size];
  for (const [kind, message, call] of mistakes) {
    assert.throws(
      call,
      (error) => error.constructor === kind && message.test(error.message),
      String(call),
    );
  }
  assert.deepEqual([game.hash(), live.size], before);
});

test("what has been closed cannot be used, but can be closed again", () => {
  const closed = [trunk(), new Talk(), new Language({}), new Ladder([{ id: "sums" }])];
  const [game, talk, language, ladder] = closed;
  const view = game.view(0);
  for (const each of closed) each[Symbol.dispose]();
  for (const each of closed) each.close();
  assert.throws(() => game.hash(), /This Game has been closed/);
  assert.throws(() => new Profile().learn(game), /This Game has been closed/);
  assert.throws(() => trunk().view(0, { talk }), /This Talk has been closed/);
  assert.throws(() => trunk().takeEvents(0, language), /This Language has been closed/);
  assert.throws(() => ladder.progress(), /This Ladder has been closed/);
  assert.deepEqual(view, trunk().view(0));
});

test("a later library's roles, states and results are passed over", (context) => {
  const game = trunk();
  const [first, ...rest] = game.view(0).nodes;
  context.mock.method(given, "escape_game_view", (...parts) => {
    const result = real.escape_game_view(...parts);
    const memory = new DataView(real.memory.buffer);
    const node = real.escape_view_node(memory.getUint32(parts.at(-1), true), 0);
    const [role, lastOfStates] = [37, 47];
    memory.setUint8(node + role, 200);
    memory.setUint8(node + lastOfStates, 0x80);
    return result;
  });
  assert.deepEqual(game.view(0).nodes, [{ ...first, role: "unknown" }, ...rest]);
  context.mock.method(given, "escape_game_advance", () => 9000);
  assert.throws(() => game.advance(1), { name: "EscapeError", result: 9000 });
});
