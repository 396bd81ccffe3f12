/** libescape for browsers. Node is given node.ts, which differs only in how it reads a file. */
import { loadOnce } from "./native/library.js";

export type { Action, Placement, TableInput } from "./action.js";
export {
  FINE,
  HOST,
  KEY,
  LIFE_SIZE,
  MOUSE,
  NAME_BYTES,
  STAGE_SIZE,
  STROKE_POINTS,
  TEXT_BYTES,
} from "./constants.js";
export { EscapeError } from "./error.js";
export { type FrameOptions, Game, type Status, type ViewOptions } from "./game.js";
export {
  Ladder,
  type LadderKind,
  type LadderProgress,
  type Standing,
  type TrialResult,
  type TrialTerms,
} from "./ladder.js";
export { Language } from "./language.js";
export { chatFlags, masterVocabulary, type MasterReport } from "./master.js";
export type * from "./names.js";
export {
  type Frame,
  type Mark,
  nookCode,
  type NookProgress,
  type Outline,
  type Piece,
} from "./nook.js";
export { Profile, type ProfileValue } from "./profile.js";
export { Replay } from "./replay.js";
export { type Puzzle, puzzles, type Setup } from "./setup.js";
export { cleanText, Talk } from "./talk.js";
export { version } from "./version.js";
export {
  type GameEvent,
  type Motion,
  type Point,
  type Pose,
  poseAt,
  type View,
  type ViewNode,
} from "./view.js";

async function download(address: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`Cannot load ${String(address)}: its server answered ${response.status}.`);
  }
  return response.arrayBuffer();
}

/**
 * Loads the library, which everything else needs. Once it has, a further call does nothing.
 * @param source Where escape.wasm is, or its bytes. It is otherwise looked for beside this file.
 */
export function load(
  source: string | URL | ArrayBuffer | Uint8Array = new URL("escape.wasm", import.meta.url),
): Promise<void> {
  return loadOnce(async () =>
    typeof source === "string" || source instanceof URL ? download(source) : source,
  );
}
