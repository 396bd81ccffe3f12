import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Game, load, version } from "escapetogether";

const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

test("loading says what is wrong, can be tried again, and happens once", async (context) => {
  assert.throws(() => new Game(), /await load\(\)/);
  await assert.rejects(load("elsewhere.wasm"), { code: "ENOENT" });
  await assert.rejects(load(EMPTY_MODULE), /not libescape/);

  const exports = { _initialize() {}, escape_version: () => 20000 };
  const later = context.mock.method(WebAssembly, "instantiate", () => ({ instance: { exports } }));
  await assert.rejects(load(), /needs version 1 of libescape, not 2/);
  later.mock.restore();

  await load(readFileSync(new URL(import.meta.resolve("escapetogether/escape.wasm"))));
  const game = new Game();
  const hash = game.hash();
  await load();
  assert.equal(game.hash(), hash);
  assert.equal(
    version(),
    JSON.parse(readFileSync("node_modules/escapetogether/package.json")).version,
  );
});
