/** Loads the library behind a table of its functions, which a test can watch or replace. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { Game, load, nookCode } from "escapetogether";

export const RECORDINGS = JSON.parse(readFileSync("recordings.json", "utf8"));

/** The module's own functions, and those that the package is given. */
export const real = {};
export const given = {};

/** The address of each block that has not been freed. */
export const live = new Set();

const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (bytes) => {
  const { module, instance } = await instantiate(bytes);
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  Object.assign(real, instance.exports);
  Object.assign(given, real, { malloc, free });
  return { instance: { exports: given } };
};
await load();

/** Each allocation detaches the memory's buffer, as one that grew it would. */
function malloc(size) {
  real.memory.grow(0);
  const address = real.malloc(size);
  if (address !== 0) live.add(address);
  return address;
}

function free(address) {
  assert.ok(live.delete(address), "a block was freed twice");
  real.free(address);
}

export function refuses(code, call) {
  assert.throws(call, { name: "EscapeError", code, message: /\w+ \w+/ });
}

export function find(view, id) {
  return view.nodes.find((node) => node.id === id);
}

export function press(game, node, seat = 0) {
  game.apply({ seat, node, verb: "press" });
}

export function trunk(setup) {
  return new Game({ puzzle: "trunk_lock", names: ["Ada", "Ben"], ...setup });
}

/** With a photograph open in seat 0. */
export function atCanvas() {
  const game = trunk();
  press(game, "tools.photo");
  press(game, "photo.1");
  return game;
}

export function jigsaw(pieceCount) {
  const game = new Game({ mode: "nook", seed: 7n });
  game.host("challenge", nookCode(pieceCount, false, 7n));
  game.apply({ seat: 0, node: "table", verb: "input", value: { kind: "size", x: 1280, y: 720 } });
  press(game, "begin");
  return game;
}
