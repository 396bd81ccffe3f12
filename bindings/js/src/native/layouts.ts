/** The structs of the C headers, each under its name there without `escape_`. */
import { NAME_BYTES } from "../constants.js";
import * as names from "../names.js";
import {
  CAPTION_SIZE,
  HINT_LEVELS,
  ID_SIZE,
  MEMORY_BYTES,
  OUTLINE_POINTS,
  PROFILE_EVENINGS,
  PROFILE_KEY_SIZE,
  TOKENS_HELD,
} from "./constants.js";
import {
  array,
  bits,
  characters,
  choice,
  flag,
  int16,
  int32,
  opaque,
  pair,
  pointer,
  seed,
  sized,
  struct,
  text,
  int64,
  uint16,
  uint32,
  uint8,
} from "./fields.js";

const tier = choice(names.TIERS);
const token = choice(names.TOKENS);

// ---- view.h ----

export const POINT = struct({ x: int16, y: int16 });

export const POSE = struct({ x: int32, y: int32, rotation: int32, value: int32 });

export const MOTION = struct({
  startMs: int64,
  durationMs: int32,
  curve: choice(names.CURVES, uint16),
  repeat: choice(names.REPEATS, uint16),
  to: POSE,
});

export const NODE = struct({
  id: text,
  parent: text,
  label: text,
  text,
  art: text,
  glyph: text,
  media: text,
  points: pointer,
  pointCount: uint32,
  region: choice(names.REGIONS, uint8),
  role: choice(names.ROLES, uint8),
  tone: choice(names.TONES, uint8),
  key: uint8,
  verbs: bits(names.VERBS),
  states: bits(names.STATES),
  value: int32,
  minimum: int32,
  maximum: int32,
  x: int32,
  y: int32,
  width: int32,
  height: int32,
  rotation: int32,
  motion: MOTION,
});

export const VIEW = struct({
  timeMs: int64,
  scene: uint32,
  seat: uint32,
  nodeCount: uint32,
  nodeSize: uint32,
  nodes: pointer,
});

export const EVENT = sized({
  effects: bits(names.EFFECTS),
  tone: choice(names.TONES),
  name: characters(ID_SIZE),
  caption: characters(CAPTION_SIZE),
  semitones: int16,
  pan: int16,
  extraVolume: int16,
  extraForce: int16,
});

export const PHRASE = struct({ english: pointer, translated: pointer });

export const LANGUAGE = struct({ phrases: pointer, phraseCount: uint32 });

// ---- game.h ----

export const PUZZLE_INFO = sized({
  privateRoles: bits(names.PLAYER_ROLES),
  baselineMs: int64,
  id: text,
  title: text,
  roomTitle: text,
  room: uint32,
});

export const SETUP = sized({
  mode: choice(names.MODES),
  assists: choice(names.ASSISTS),
  firstExplorer: uint32,
  lobby: flag,
  extendedTiming: flag,
  room: uint32,
  tier: uint32,
  sharedSeed: seed,
  roleSeeds: pair(seed),
  puzzle: pointer,
  names: pair(pointer),
  profile: pointer,
});

export const VALUE = struct({
  kind: choice(names.VALUE_KINDS),
  integer: int32,
  point: POINT,
  pointCount: uint32,
  points: pointer,
  text: pointer,
});

export const ACTION = sized({
  seat: uint32,
  scene: uint32,
  verb: choice(names.VERBS),
  node: text,
  value: VALUE,
  heldMs: int32,
  gapMs: int32,
  lagMs: int32,
});

export const VIEW_REQUEST = sized({ seat: uint32, talk: pointer, language: pointer });

export const STATUS = sized({
  mode: choice(names.MODES),
  phase: choice(names.PHASES),
  scene: uint32,
  timeMs: int64,
  playedMs: int64,
  paused: flag,
  explorer: uint32,
  solvedCount: uint32,
  puzzleCount: uint32,
  hintsUsed: uint32,
  attempts: uint32,
  reveals: uint32,
  stage: uint32,
  extendedTiming: flag,
  present: pair(flag),
  ready: pair(flag),
  puzzle: pointer,
  roomTitle: text,
  names: pair(characters(NAME_BYTES + 1)),
});

// ---- table.h and nook.h ----

export const MARK = struct({
  shape: choice(names.SHAPES),
  number: int32,
  colour: uint32,
  x: int32,
  y: int32,
  width: int32,
  height: int32,
  angle: int32,
  scale: int32,
  stroke: int32,
  detail: int32,
  text,
});

export const FRAME = struct({
  nextMs: int64,
  stillVersion: uint32,
  stillCount: uint32,
  markCount: uint32,
  markSize: uint32,
  cutVersion: uint32,
  style: bits(names.STYLES),
  pieceCount: uint32,
  boardWidth: int32,
  boardHeight: int32,
  restingScale: int32,
  needsColours: flag,
  cursor: choice(names.CURSORS),
  humVolume: int32,
  humCents: int32,
  humPan: int32,
  slideVolume: int32,
  picture: text,
  marks: pointer,
});

export const FRAME_REQUEST = sized({ stillVersion: uint32, timeMs: int64, language: pointer });

export const FINE_POINT = struct({ x: int32, y: int32 });

export const OUTLINE = sized({
  pointCount: uint32,
  centre: FINE_POINT,
  points: array(FINE_POINT, OUTLINE_POINTS),
});

export const NOOK_PROGRESS = sized({
  stamp: uint32,
  pieceCount: uint32,
  placedCount: uint32,
  score: uint32,
  streak: uint32,
  missCount: uint32,
  stars: uint32,
  experience: uint32,
  level: uint32,
  acorns: uint32,
  achievements: uint32,
  zoom: int32,
});

export const PIECE = sized({
  state: choice(names.PIECE_STATES),
  group: uint32,
  isChosen: flag,
  missCount: uint32,
  x: int32,
  y: int32,
  angle: int32,
  homeX: int32,
  homeY: int32,
});

// ---- trials.h ----

export const LADDER_KIND = sized({
  tokens: array(bits(names.TOKENS), names.TIERS.length),
  idleTokens: array(array(bits(names.TOKENS), HINT_LEVELS + 1), names.TIERS.length),
  id: text,
});

export const LADDER_SETUP = sized({ kindCount: uint32, kinds: pointer, seed });

export const TRIAL_TERMS = sized({ tier, hintLevel: uint32, token });

export const TRIAL_RESULT = sized({
  success: flag,
  puzzleType: characters(ID_SIZE),
  growthReward: uint32,
  fragment: uint32,
  token,
  hintUsed: flag,
  tier,
  nextTier: tier,
  monotonyPercent: uint32,
  bonus: uint32,
  penalty: uint32,
});

export const LADDER_PROGRESS = sized({
  growth: uint32,
  fragments: uint32,
  trialCount: uint32,
  tokens: array(token, TOKENS_HELD),
  waitingToken: token,
  nextToken: token,
  kindCount: uint32,
  isUnderWay: flag,
  kind: uint32,
  terms: TRIAL_TERMS,
});

export const KIND_STANDING = sized({
  id: characters(ID_SIZE),
  tier,
  hintLevel: uint32,
  successCount: uint32,
  failureCount: uint32,
  successesToRise: uint32,
  failuresToFall: uint32,
  monotonyPercent: uint32,
  growthReward: uint32,
  usefulTokens: bits(names.TOKENS),
  reflection: int32,
});

// ---- profile.h and master.h ----

/** Its members are set and read by their keys. */
export const COUPLE = opaque(1264, 8);

export const EVENING = struct({
  date: int64,
  roomsCompleted: int64,
  playedSeconds: int64,
  hintsUsed: int64,
  tier: uint8,
});

export const PROFILE = sized({ couple: COUPLE, evenings: array(EVENING, PROFILE_EVENINGS) });

export const PROFILE_ENTRY = sized({
  isBare: flag,
  isEmpty: flag,
  key: characters(PROFILE_KEY_SIZE),
  text: characters(MEMORY_BYTES + 1),
});

export const MASTER_REPORT = sized({
  mood: choice(names.MOODS),
  frustration: uint32,
  attempts: uint32,
  rapidFailures: uint32,
  hintTier: uint32,
  elapsedMs: int64,
  baselineMs: int64,
  idleMs: int64,
  balance: uint32,
  messageCount: uint32,
  flagCounts: array(uint32, names.CHAT_FLAGS.length),
  freeHints: uint32,
  roomsCompleted: uint32,
  tier: uint32,
  nextTier: uint32,
  isEased: flag,
  isUnhurried: flag,
  patiencePercent: uint32,
  canEase: flag,
  allowedHint: uint32,
  dueCoaching: choice(names.COACHINGS),
  decisionCount: uint32,
  decision: choice(names.DECISIONS),
  wasAdvised: flag,
  hint: characters(CAPTION_SIZE),
  coaching: characters(CAPTION_SIZE),
  couple: COUPLE,
});
