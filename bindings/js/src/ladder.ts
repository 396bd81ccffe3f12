import { EscapeError } from "./error.js";
import {
  type Outcome,
  OUTCOMES,
  type Read,
  type Tier,
  TIERS,
  type Token,
  TOKENS,
} from "./names.js";
import { Block } from "./native/block.js";
import { check, filled, written } from "./native/calls.js";
import { bytesOf, expectKeys, listOf, numberOf, seedOf, signed } from "./native/checks.js";
import { OK } from "./native/constants.js";
import { placeEach } from "./native/fields.js";
import * as layouts from "./native/layouts.js";
import { type Address, library } from "./native/library.js";
import { scoped, temporaryBytes } from "./native/memory.js";
import { Resource } from "./resource.js";

type Tokens = readonly Token[];

/** A kind of puzzle of your own. */
export interface LadderKind {
  /** 1 to 31 printable ASCII characters, with no space. */
  id: string;
  /** The tokens that do something, at each tier. */
  tokens?: Partial<Record<Tier, Tokens>>;
  /** Any of those that do nothing at hint level 0, 1 or 2, as when a hint has done their work. */
  idleTokens?: Partial<Record<Tier, readonly [Tokens, Tokens, Tokens]>>;
}

/** How a trial is to be played. */
export interface TrialTerms {
  tier: Read<Tier>;
  /** 0 to 2, with Foresight counted in. */
  hintLevel: number;
  /** Never "wild_seed", but what that became. */
  token: Read<Token>;
}

export interface TrialResult {
  success: boolean;
  /** Its kind's id. */
  puzzleType: string;
  /** After monotony, and without the winnings. */
  growthReward: number;
  /** How many were earned. */
  fragment: number;
  /** The one that was earned. */
  token: Read<Token>;
  hintUsed: boolean;
  tier: Read<Tier>;
  nextTier: Read<Tier>;
  /** What was taken off the reward. */
  monotonyPercent: number;
  /** Winnings, as they were added to growth or taken from it. */
  bonus: number;
  penalty: number;
}

export interface LadderProgress {
  growth: number;
  /** All that were ever earned: each nine are a keepsake. */
  fragments: number;
  trialCount: number;
  /** Those that are held, oldest first. */
  tokens: Read<Token>[];
  /** A fifth, or "none". */
  waitingToken: Read<Token>;
  /** The one that the next finished trial earns. */
  nextToken: Read<Token>;
  /** The trial that is under way. */
  trial: (TrialTerms & { kind: string }) | null;
}

/** Where the player stands in one kind. */
export interface Standing {
  id: string;
  tier: Read<Tier>;
  hintLevel: number;
  successCount: number;
  failureCount: number;
  /** In a row, from now; 0 at Hard. */
  successesToRise: number;
  /** Likewise; 0 at Easy. */
  failuresToFall: number;
  /** What the next success would lose, if it came now. */
  monotonyPercent: number;
  /** And what it would earn. */
  growthReward: number;
  /** Each that would do something, held or not. */
  usefulTokens: Token[];
  /** What `reflect` would throw, or null if it would succeed. */
  reflectionRefusal: { code: string; message: string } | null;
}

function byTier<Value>(given: Partial<Record<Tier, Value>>, name: string, none: Value): Value[] {
  expectKeys(given, name, TIERS);
  return TIERS.map((tier) => given[tier] ?? none);
}

function kindOf(kind: LadderKind) {
  expectKeys(kind, "kind", ["id", "tokens", "idleTokens"]);
  const { id, tokens = {}, idleTokens = {} } = kind;
  return {
    id,
    tokens: byTier(tokens, "tokens", []),
    idleTokens: byTier(idleTokens, "idleTokens", [[], [], []]),
  };
}

function ladderOf(
  kinds: readonly LadderKind[],
  seed: bigint,
  start: (setup: Address, memory: Address, size: number, ladder: Address) => number,
): Block {
  const declared = (listOf(kinds, "kinds") as LadderKind[]).map(kindOf);
  return scoped(() => {
    const setup = layouts.LADDER_SETUP.place({
      kindCount: declared.length,
      kinds: placeEach(layouts.LADDER_KIND, declared, "kinds"),
      seed: seedOf(seed, "seed"),
    });
    const size = library().escape_ladder_size();
    return Block.holding(size, size, (...room) => start(setup, ...room));
  });
}

function refusalOf(result: number) {
  if (result === OK) return null;
  const { code, message } = new EscapeError(result);
  return { code, message };
}

/** Trials' tiers, growth, hints and tokens, for puzzles of your own. Kinds go by their ids. */
export class Ladder extends Resource {
  /** @param seed Rolls for Hard's second fragment. */
  constructor(kinds: readonly LadderKind[], seed?: bigint);
  /** @internal */
  constructor(block: Block);
  constructor(start: readonly LadderKind[] | Block, seed = 0n) {
    super(
      start instanceof Block
        ? start
        : ladderOf(start, seed, (...parts) => library().escape_ladder_create(...parts)),
    );
  }

  /** Opens a save, whose bytes need not be trusted. The kinds may have changed since. */
  static load(kinds: readonly LadderKind[], save: Uint8Array | ArrayBuffer): Ladder {
    const bytes = bytesOf(save, "save");
    return new Ladder(
      ladderOf(kinds, 0n, (setup, ...room) =>
        library().escape_ladder_load(setup, temporaryBytes(bytes), bytes.length, ...room),
      ),
    );
  }

  /** Starts a trial, and spends a token on it. "wild_seed" needs what it is to become. */
  begin(kind: string, token: Token = "none", wildBecomes: Token = "none"): TrialTerms {
    return filled(layouts.TRIAL_TERMS, (terms) =>
      library().escape_ladder_begin(
        this.block.address,
        this.#numberOf(kind),
        numberOf(TOKENS, token, "token"),
        numberOf(TOKENS, wildBecomes, "wildBecomes"),
        terms,
      ),
    );
  }

  /** Ends the trial. `winnings` is growth that the puzzle itself gave or took. */
  report(outcome: Outcome, winnings = 0): TrialResult {
    return filled(layouts.TRIAL_RESULT, (result) =>
      library().escape_ladder_report(
        this.block.address,
        numberOf(OUTCOMES, outcome, "outcome"),
        signed(winnings, "winnings"),
        result,
      ),
    );
  }

  /** Between trials: pays for the kind's next hint level. */
  reflect(kind: string): void {
    check(library().escape_ladder_reflect(this.block.address, this.#numberOf(kind)));
  }

  /** Between trials: gives up a token that is held. One that waits takes its place. */
  discard(token: Token): void {
    check(library().escape_ladder_discard(this.block.address, numberOf(TOKENS, token, "token")));
  }

  progress(): LadderProgress {
    const { growth, fragments, trialCount, tokens, waitingToken, nextToken, ...now } =
      this.#status();
    return {
      growth,
      fragments,
      trialCount,
      tokens: tokens.filter((token) => token !== "none"),
      waitingToken,
      nextToken,
      trial: now.isUnderWay ? { kind: this.#standing(now.kind).id, ...now.terms } : null,
    };
  }

  /** In each kind, in the order that they were declared. */
  standings(): Standing[] {
    return this.#standings().map(({ reflection, ...standing }) => ({
      ...standing,
      reflectionRefusal: refusalOf(reflection),
    }));
  }

  /** A trial that is under way is kept too. */
  save(): Uint8Array {
    return written((...buffer) => library().escape_ladder_save(this.block.address, ...buffer));
  }

  clone(): Ladder {
    return new Ladder(this.block.clone());
  }

  #status() {
    return filled(layouts.LADDER_PROGRESS, (progress) =>
      library().escape_ladder_status(this.block.address, progress),
    );
  }

  #standing(kind: number) {
    return filled(layouts.KIND_STANDING, (standing) =>
      library().escape_ladder_standing(this.block.address, kind, standing),
    );
  }

  #standings() {
    return Array.from({ length: this.#status().kindCount }, (_, kind) => this.#standing(kind));
  }

  #numberOf(kind: string): number {
    return numberOf(
      this.#standings().map(({ id }) => id),
      kind,
      "kind",
    );
  }
}
