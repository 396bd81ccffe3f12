import { type Action, placeAction } from "./action.js";
import { HOST } from "./constants.js";
import { Ladder, type TrialResult } from "./ladder.js";
import { Language } from "./language.js";
import { type MasterReport, reportOf } from "./master.js";
import type { Mode, Phase, Read } from "./names.js";
import { Block } from "./native/block.js";
import { built, check, filled, filledUnless, written } from "./native/calls.js";
import { bytesOf, expectKeys, milliseconds, unsigned } from "./native/checks.js";
import { NO_EVENT, NO_TRIAL, NOT_NOW } from "./native/constants.js";
import { timeOf, uint32 } from "./native/fields.js";
import * as layouts from "./native/layouts.js";
import { type Address, library } from "./native/library.js";
import { scoped, temporaryBytes } from "./native/memory.js";
import { type Frame, frameOf, type NookProgress, type Outline, type Piece } from "./nook.js";
import { addressOf, Resource } from "./resource.js";
import { createGame, type Puzzle, puzzleAt, type Setup } from "./setup.js";
import { Talk } from "./talk.js";
import { type GameEvent, type View, viewOf } from "./view.js";

/** Progress, for the host. It holds no answer. Each pair is by seat. */
export interface Status {
  mode: Read<Mode>;
  phase: Read<Phase>;
  scene: number;
  timeMs: number;
  /** Leaves out the lobby and pauses. */
  playedMs: number;
  paused: boolean;
  /** A seat. */
  explorer: number;
  solvedCount: number;
  puzzleCount: number;
  hintsUsed: number;
  /** Wrong verdicts in this puzzle. */
  attempts: number;
  /** Verdicts, and other moments when this puzzle shows a private fact. */
  reveals: number;
  /** A puzzle in parts counts them from 0. */
  stage: number;
  extendedTiming: boolean;
  present: [boolean, boolean];
  /** That seat has asked to go on, and waits for the other. */
  ready: [boolean, boolean];
  /** The one being played, just solved, or coming next. Trials and Nook have none. */
  puzzle: Puzzle | null;
  roomTitle: string;
  /** "" for a seat that nobody has taken. */
  names: [string, string];
}

export interface ViewOptions {
  /** Adds chat, the partner's cursor and pings. */
  talk?: Talk;
  language?: Language;
}

export interface FrameOptions {
  /** From the game's own time, which is the default, up to its deadline. */
  timeMs?: number;
  /** Of the still marks that you have kept, to have them left out. */
  stillVersion?: number;
  language?: Language;
}

/** A game of Story, Remix, Trials or Nook. Its clock starts at 0, and moves only in `advance`. */
export class Game extends Resource {
  #records: Uint8Array[] | null = null;

  constructor(setup?: Setup);
  /** @internal */
  constructor(block: Block);
  constructor(start: Setup | Block = {}) {
    super(start instanceof Block ? start : createGame(start));
  }

  /** Opens a save, whose bytes need not be trusted. */
  static load(save: Uint8Array | ArrayBuffer): Game {
    const bytes = bytesOf(save, "save");
    return scoped(() => {
      const address = temporaryBytes(bytes);
      const size = library().escape_load_size(address, bytes.length);
      return new Game(
        Block.holding(size, size, (memory, _, game) =>
          library().escape_game_load(address, bytes.length, memory, size, game),
        ),
      );
    });
  }

  get #address(): Address {
    return this.block.address;
  }

  // ---- Playing ----

  /** Moves the clock to a whole number of milliseconds, doing all that falls due on the way. */
  advance(timeMs: number): void {
    check(library().escape_game_advance(this.#address, milliseconds(timeMs, "timeMs")));
  }

  /** When the game next changes by itself, or Infinity. Until then it need not be called. */
  deadline(): number {
    return timeOf(library().escape_game_deadline(this.#address));
  }

  /** Applies an action at the clock's present time. */
  apply(action: Action): void {
    scoped(() => {
      const address = placeAction(action, () => this.#scene());
      this.block.growingFor(
        (game) => library().escape_game_apply(game, address),
        (game, size) => library().escape_game_resize(game, size),
      );
      if (this.#records !== null) {
        const timeMs = BigInt(this.status().timeMs);
        this.keepRecord(
          written((...buffer) => library().escape_replay_record(timeMs, address, ...buffer)),
        );
      }
    });
  }

  /** One of the host's own actions, such as `host("presence.1", false)`. */
  host(name: string, value: number | boolean | string): void {
    this.apply({ seat: HOST, node: name, verb: "set", value });
  }

  /** Most actions need this, and reading a whole status would cost more than they do. */
  #scene(): number {
    const status = layouts.STATUS.place({});
    check(library().escape_game_status(this.#address, status));
    return uint32.read(status + layouts.STATUS.offsetOf("scene"));
  }

  // ---- Looking ----

  view(seat: number, options: ViewOptions = {}): View {
    expectKeys(options, "options", ["talk", "language"]);
    return scoped(() => {
      const request = layouts.VIEW_REQUEST.place({
        seat: unsigned(seat, "seat"),
        talk: addressOf(options.talk, Talk, "talk"),
        language: addressOf(options.language, Language, "language"),
      });
      const size = library().escape_view_size(this.#address);
      return viewOf(
        built(layouts.VIEW, size, (...room) =>
          library().escape_game_view(this.#address, request, ...room),
        ),
      );
    });
  }

  /** Takes the seat's events, oldest first. A game keeps only its last 16. */
  takeEvents(seat: number, language?: Language): GameEvent[] {
    const phrases = addressOf(language, Language, "language");
    const events = [];
    for (;;) {
      const event = filledUnless(NO_EVENT, layouts.EVENT, (address) =>
        library().escape_game_next_event(this.#address, unsigned(seat, "seat"), phrases, address),
      );
      if (event === null) return events;
      events.push(event);
    }
  }

  status(): Status {
    const status = filled(layouts.STATUS, (address) =>
      library().escape_game_status(this.#address, address),
    );
    return { ...status, puzzle: status.puzzle === 0 ? null : puzzleAt(status.puzzle) };
  }

  /** What the game master sees and does, or null if the game has none. */
  masterReport(): MasterReport | null {
    const report = filledUnless(NOT_NOW, layouts.MASTER_REPORT, (address) =>
      library().escape_master_status(this.#address, address),
    );
    return report && reportOf(report);
  }

  // ---- Keeping ----

  /** The whole game, answers included: give it to players to keep, never to read. */
  save(): Uint8Array {
    return written((...buffer) => library().escape_game_save(this.#address, ...buffer));
  }

  /** Equal for equal games, on every platform. */
  hash(): bigint {
    return BigInt.asUintN(64, library().escape_game_hash(this.#address));
  }

  /** A game of its own, as this one stands. It is not being recorded. */
  clone(): Game {
    return new Game(this.block.clone());
  }

  /** Begins a replay here, in place of any earlier one. */
  startRecording(): void {
    this.#records = [
      written((...buffer) => library().escape_replay_start(this.#address, ...buffer)),
    ];
  }

  /** The replay from `startRecording` until now. The recording goes on. */
  recording(): Uint8Array {
    const end = this.endRecord();
    if (this.#records === null) throw new Error("Call startRecording() first.");
    const records = [...this.#records, end];
    const replay = new Uint8Array(records.reduce((sum, record) => sum + record.length, 0));
    let offset = 0;
    for (const record of records) {
      replay.set(record, offset);
      offset += record.length;
    }
    return replay;
  }

  /** @internal */
  keepRecord(record: Uint8Array): void {
    this.#records?.push(record);
  }

  /** @internal */
  endRecord(): Uint8Array {
    return written((...buffer) => library().escape_replay_end(this.#address, ...buffer));
  }

  // ---- Trials ----

  /** A copy of the ladder in a game of Trials, which is yours to close; or null in another mode. */
  copyLadder(): Ladder | null {
    const ladder = library().escape_trials_ladder(this.#address);
    return ladder === 0 ? null : new Ladder(Block.copying(ladder, library().escape_ladder_size()));
  }

  /** The last trial's result, or null until one has ended. */
  trialResult(): TrialResult | null {
    return filledUnless(NO_TRIAL, layouts.TRIAL_RESULT, (address) =>
      library().escape_trials_result(this.#address, address),
    );
  }

  // ---- Nook ----

  /** What to draw on the table. It is refused, as NOT_NOW, if the view has no table. */
  frame(options: FrameOptions = {}): Frame {
    expectKeys(options, "options", ["timeMs", "stillVersion", "language"]);
    const { timeMs = this.status().timeMs, stillVersion } = options;
    return scoped(() => {
      const language = addressOf(options.language, Language, "language");
      const request = layouts.FRAME_REQUEST.place({ timeMs, stillVersion, language });
      return frameOf(
        built(layouts.FRAME, library().escape_frame_size(), (...room) =>
          library().escape_table_frame(this.#address, request, ...room),
        ),
      );
    });
  }

  /** Where a piece is cut from. They count from 0. */
  outline(piece: number): Outline {
    const { centre, points, pointCount } = filled(layouts.OUTLINE, (address) =>
      library().escape_table_outline(this.#address, unsigned(piece, "piece"), address),
    );
    return { centre, points: points.slice(0, pointCount) };
  }

  /** Where a piece will be once all has come to rest. */
  piece(piece: number): Piece {
    return filled(layouts.PIECE, (address) =>
      library().escape_nook_piece(this.#address, unsigned(piece, "piece"), address),
    );
  }

  nookProgress(): NookProgress {
    return filled(layouts.NOOK_PROGRESS, (address) =>
      library().escape_nook_status(this.#address, address),
    );
  }
}
