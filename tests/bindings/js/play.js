/** Plays a recording of tests/support/recordings.py, in Node or in a page. */
import { Game, Replay } from "escapetogether";

const INPUT_KINDS = ["size", "down", "move", "up", "cancel", "second", "wheel", "motion", "key"];

function valueOf({ kind, integer, x, y, text }) {
  return {
    integer,
    text,
    node: text,
    point: { x, y, angle: integer },
    input: { kind: INPUT_KINDS[integer & 255], number: integer >> 8, x, y },
  }[kind];
}

export function begin({ mode, seed, names }) {
  return new Game({ mode, seed: BigInt(seed), names });
}

export function apply(game, action) {
  const { seat, scene, verb, node, held_ms: heldMs, gap_ms: gapMs, lag_ms: lagMs } = action;
  game.advance(action.time_ms);
  game.apply({ seat, scene, verb, node, heldMs, gapMs, lagMs, value: valueOf(action) });
}

export function play(game, recording) {
  for (const action of recording.actions) apply(game, action);
  game.advance(recording.end_ms);
  return game;
}

/** The hashes that are reached from a setup, from C's save, and by C's replay. */
export function hashesOf(recording) {
  const games = [
    play(begin(recording), recording),
    play(Game.load(Uint8Array.from(recording.save)), recording),
    new Replay(Uint8Array.from(recording.replay)).finish(),
  ];
  const hashes = games.map((game) => String(game.hash()));
  for (const game of games) game.close();
  return hashes;
}
