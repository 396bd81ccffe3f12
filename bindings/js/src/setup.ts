/** The Story's puzzles, and the terms on which a game begins. */
import { type Assists, type Mode, MODES, type PlayerRole } from "./names.js";
import { Block } from "./native/block.js";
import { check, filled } from "./native/calls.js";
import { expectKeys, listOf, numberOf, seedOf } from "./native/checks.js";
import { PUZZLE_INFO, SETUP } from "./native/layouts.js";
import { type Address, library } from "./native/library.js";
import { scoped, temporaryText } from "./native/memory.js";
import { Profile } from "./profile.js";

export interface Puzzle {
  id: string;
  title: string;
  /** Counting from 1. */
  room: number;
  roomTitle: string;
  /** How long a pair is expected to take. */
  baselineMs: number;
  /** Those who are dealt facts of their own. */
  privateRoles: PlayerRole[];
}

/** Whatever is left out is as usual: a Story, from the start, with both players here. */
export interface Setup {
  mode?: Mode;
  /** Deals every mode but Story, whose answers are always the same. */
  seed?: bigint;
  /** By seat. One that is null or left out is a stock name. */
  names?: readonly (string | null)[];
  /** The id of the only puzzle to play. */
  puzzle?: string;
  /** The only room to play, counting from 1. */
  room?: number;
  /** From 1, the easiest, to 5. */
  tier?: number;
  /** When the free, automatic assists come. */
  assists?: Assists;
  /** The seat that explores first. */
  firstExplorer?: number;
  /** Waits, with both seats empty, for the host's "name" and "presence" actions. */
  lobby?: boolean;
  /** Widens or removes every demand on the players' speed. */
  extendedTiming?: boolean;
  /** Copied. It gives the game a game master, who sets `assists` and `tier`. */
  profile?: Profile;
  /** In place of what `seed` gives: draws the facts on which both seats must agree. */
  sharedSeed?: bigint;
  /** Likewise, for what only the Explorer sees, and what only the Analyst does. */
  roleSeeds?: readonly [bigint, bigint];
}

/** @internal */
export function puzzleAt(puzzle: Address): Puzzle {
  return filled(PUZZLE_INFO, (info) => library().escape_puzzle_describe(puzzle, info));
}

/** The Story's puzzles, in order. */
export function puzzles(): Puzzle[] {
  const all: Puzzle[] = [];
  for (;;) {
    const puzzle = library().escape_puzzle_at(all.length);
    if (puzzle === 0) return all;
    all.push(puzzleAt(puzzle));
  }
}

function findPuzzle(id: string): Address {
  const puzzle = library().escape_puzzle_find(temporaryText(id, "puzzle"));
  if (puzzle === 0) throw new RangeError(`There is no puzzle "${id}". puzzles() lists them.`);
  return puzzle;
}

function placeNames(names: unknown): Address[] {
  const given = listOf(names, "names");
  if (given.length > 2) throw new RangeError(`There are 2 seats, but ${given.length} names.`);
  return [given[0] ?? null, given[1] ?? null].map((name) =>
    name === null ? 0 : temporaryText(name, "A name"),
  );
}

function placeProfile(profile: unknown): Address {
  if (!(profile instanceof Profile)) throw new TypeError("profile must be a Profile.");
  return profile.place();
}

/** @internal */
export function createGame(setup: Setup): Block {
  expectKeys(setup, "setup", ["seed", ...SETUP.members.map(({ name }) => name)]);
  const { mode = "story", seed = 0n, names = [], puzzle, profile, ...terms } = setup;
  if (mode === "story" && seedOf(seed, "seed") !== 0n) {
    throw new RangeError('Story has no seed. To deal it afresh, give mode: "remix" too.');
  }
  return scoped(() => {
    const address = SETUP.place({});
    check(
      library().escape_setup_begin(address, numberOf(MODES, mode, "mode"), seedOf(seed, "seed")),
    );
    SETUP.update(address, {
      ...terms,
      names: placeNames(names),
      puzzle: puzzle === undefined ? 0 : findPuzzle(puzzle),
      profile: profile === undefined ? 0 : placeProfile(profile),
    });
    return Block.holding(
      library().escape_game_least_size(address),
      library().escape_game_size(address),
      (memory, size, game) => library().escape_game_create(address, memory, size, game),
    );
  });
}
