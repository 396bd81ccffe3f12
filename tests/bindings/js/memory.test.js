import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { Game, Ladder, Language, Profile, Replay, Talk } from "escapetogether";

import { atCanvas, given, jigsaw, live, real, trunk } from "./harness.js";

function remixes(count) {
  return Array.from(
    { length: count },
    (_, seed) => new Game({ mode: "remix", seed: BigInt(seed) }),
  );
}

/** Earlier tests' leavings may be collected at any time, so only new blocks count. */
function watchForLeaks() {
  const earlier = new Set(live);
  return () => [...live].filter((address) => !earlier.has(address));
}

test("many games live side by side as memory grows, and their memory is used again", () => {
  const leaks = watchForLeaks();
  const first = trunk();
  const [view, save, small] = [first.view(0), first.save(), real.memory.buffer.byteLength];
  const games = remixes(1000);
  const large = real.memory.buffer.byteLength;
  assert.ok(large > small + 4e6);
  assert.deepEqual([first.view(0), first.save()], [view, save]);
  const hashes = games.map((game) => game.hash());
  assert.equal(new Set(hashes).size, games.length);
  for (const game of games) game.close();

  const again = remixes(1000);
  assert.deepEqual(
    again.map((game) => game.hash()),
    hashes,
  );
  assert.ok(real.memory.buffer.byteLength < large + 1e6);
  for (const game of [first, ...again]) game.close();
  assert.deepEqual(leaks(), []);
});

/** Makes most kinds of call, and closes all that it opened even if one throws. */
function useEverything() {
  const opened = [];
  const kept = (resource) => opened[opened.push(resource) - 1];
  try {
    const game = kept(trunk({ profile: new Profile({ place: "Köln" }) }));
    const talk = kept(new Talk());
    talk.say(0, "Hello");
    game.startRecording();
    game.host("name.0", "Zoë");
    game.view(0, { talk, language: kept(new Language({ Hint: "Tipp" })) });
    game.takeEvents(0);
    kept(game.clone()).masterReport();
    kept(Game.load(game.save()));
    const replay = new Replay(game.recording());
    kept(replay.game);
    replay.finish();
    kept(Ladder.load([{ id: "sums" }], kept(new Ladder([{ id: "sums" }])).save())).begin("sums");
  } finally {
    for (const resource of opened) resource.close();
  }
}

test("nothing leaks, whichever allocation fails", () => {
  const leaks = watchForLeaks();
  const { malloc } = given;
  let [count, failing] = [0, -1];
  given.malloc = (size) => (count++ === failing ? 0 : malloc(size));
  try {
    useEverything();
    const total = count;
    assert.ok(total > 50);
    for (failing = 0; failing < total; failing++) {
      count = 0;
      assert.throws(useEverything, { name: "RangeError", message: /out of memory/ });
    }
  } finally {
    given.malloc = malloc;
  }
  assert.deepEqual(leaks(), []);
});

test("what is forgotten is freed when it is collected, even after it has grown", async () => {
  const leaks = watchForLeaks();
  atCanvas().apply({ seat: 0, node: "canvas", verb: "draw", value: [{ x: 1, y: 1 }] });
  jigsaw(24).frame();
  trunk().close();
  assert.equal(leaks().length, 2);
  for (let round = 0; round < 1000 && leaks().length > 0; round++) {
    await setImmediate();
    globalThis.gc();
  }
  assert.deepEqual(leaks(), []);
});
