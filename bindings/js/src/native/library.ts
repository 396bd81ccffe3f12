/** The one instance of the WebAssembly module, and its functions. */
import { VERSION_MAJOR } from "../constants.js";

export type Address = number;
type Result = number;
type Size = number;

export interface Library {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: Size): Address;
  free(memory: Address): void;

  escape_version(): number;
  escape_version_text(): Address;
  escape_result_name(result: Result): Address;
  escape_result_message(result: Result): Address;

  escape_puzzle_at(index: number): Address;
  escape_puzzle_find(id: Address): Address;
  escape_puzzle_describe(puzzle: Address, info: Address): Result;
  escape_setup_begin(setup: Address, mode: number, seed: bigint): Result;
  escape_game_size(setup: Address): Size;
  escape_game_least_size(setup: Address): Size;
  escape_game_create(setup: Address, memory: Address, size: Size, game: Address): Result;
  escape_game_resize(game: Address, size: Size): Result;
  escape_game_advance(game: Address, timeMs: bigint): Result;
  escape_game_deadline(game: Address): bigint;
  escape_game_apply(game: Address, action: Address): Result;
  escape_view_size(game: Address): Size;
  escape_game_view(
    game: Address,
    request: Address,
    memory: Address,
    size: Size,
    view: Address,
  ): Result;
  escape_game_next_event(game: Address, seat: number, language: Address, event: Address): Result;
  escape_game_status(game: Address, status: Address): Result;
  escape_node_pose(node: Address, timeMs: bigint, pose: Address): Result;

  escape_game_save(game: Address, buffer: Address, capacity: Size, length: Address): Result;
  escape_load_size(save: Address, length: Size): Size;
  escape_game_load(save: Address, length: Size, memory: Address, size: Size, game: Address): Result;
  escape_game_hash(game: Address): bigint;
  escape_replay_start(game: Address, buffer: Address, capacity: Size, length: Address): Result;
  escape_replay_record(
    timeMs: bigint,
    action: Address,
    buffer: Address,
    capacity: Size,
    length: Address,
  ): Result;
  escape_replay_end(game: Address, buffer: Address, capacity: Size, length: Address): Result;
  escape_replay_open(
    replay: Address,
    length: Size,
    offset: Address,
    memory: Address,
    size: Size,
    game: Address,
  ): Result;
  escape_replay_step(game: Address, records: Address, length: Size, offset: Address): Result;

  escape_talk_size(): Size;
  escape_talk_least_size(): Size;
  escape_talk_create(memory: Address, size: Size, talk: Address): Result;
  escape_talk_resize(talk: Address, size: Size): Result;
  escape_talk_say(talk: Address, seat: number, text: Address): Result;
  /** WebAssembly passes a struct by its address. */
  escape_talk_point(
    talk: Address,
    seat: number,
    pointer: number,
    place: Address,
    timeMs: bigint,
  ): Result;
  escape_talk_deadline(talk: Address, timeMs: bigint): bigint;
  escape_clean_text(text: Address, clean: Address, capacity: Size): Result;

  escape_frame_size(): Size;
  escape_table_frame(
    game: Address,
    request: Address,
    memory: Address,
    size: Size,
    frame: Address,
  ): Result;
  escape_table_outline(game: Address, piece: number, outline: Address): Result;
  escape_nook_code(pieceCount: number, hasRotation: number, seed: bigint, code: Address): Result;
  escape_nook_status(game: Address, progress: Address): Result;
  escape_nook_piece(game: Address, number: number, piece: Address): Result;

  escape_ladder_size(): Size;
  escape_ladder_create(setup: Address, memory: Address, size: Size, ladder: Address): Result;
  escape_ladder_save(ladder: Address, buffer: Address, capacity: Size, length: Address): Result;
  escape_ladder_load(
    setup: Address,
    save: Address,
    length: Size,
    memory: Address,
    size: Size,
    ladder: Address,
  ): Result;
  escape_ladder_begin(
    ladder: Address,
    kind: number,
    token: number,
    wildBecomes: number,
    terms: Address,
  ): Result;
  escape_ladder_report(ladder: Address, outcome: number, winnings: number, result: Address): Result;
  escape_ladder_reflect(ladder: Address, kind: number): Result;
  escape_ladder_discard(ladder: Address, token: number): Result;
  escape_ladder_status(ladder: Address, progress: Address): Result;
  escape_ladder_standing(ladder: Address, kind: number, standing: Address): Result;
  escape_trials_ladder(game: Address): Address;
  escape_trials_result(game: Address, result: Address): Result;

  escape_profile_begin(profile: Address): Result;
  escape_profile_set(profile: Address, key: Address, text: Address): Result;
  escape_profile_get(profile: Address, index: number, entry: Address): Result;
  escape_profile_learn(profile: Address, game: Address): Result;
  escape_profile_take_in(profile: Address, learnt: Address, evening: Address): Result;
  escape_profile_tier(profile: Address): number;
  escape_chat_flags(text: Address): number;
  escape_master_status(game: Address, report: Address): Result;
  escape_master_vocabulary(): Address;
}

const VERSIONS_IN_A_MAJOR = 10000;

let loaded: Library | undefined;
let loading: Promise<void> | undefined;

export function library(): Library {
  if (loaded === undefined) {
    throw new Error("The library has not been loaded. Call `await load()` first.");
  }
  return loaded;
}

async function instantiate(read: () => Promise<ArrayBuffer | Uint8Array>): Promise<void> {
  const { instance } = await WebAssembly.instantiate(new Uint8Array(await read()));
  if (typeof instance.exports.escape_version !== "function") {
    throw new Error("That WebAssembly module is not libescape. Load this package's escape.wasm.");
  }
  const found = instance.exports as unknown as Library;
  found._initialize();
  const major = Math.floor(found.escape_version() / VERSIONS_IN_A_MAJOR);
  if (major !== VERSION_MAJOR) {
    throw new Error(`This package needs version ${VERSION_MAJOR} of libescape, not ${major}.`);
  }
  loaded = found;
}

/** A second instance would orphan every object of the first. A failure may be tried again. */
export function loadOnce(read: () => Promise<ArrayBuffer | Uint8Array>): Promise<void> {
  loading ??= instantiate(read).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
