/** The library's enumerations as words, each list in the order of its C header. */

export const MODES = ["story", "remix", "trials", "nook"] as const;
export type Mode = (typeof MODES)[number];

export const ASSISTS = ["when_stuck", "early", "never"] as const;
export type Assists = (typeof ASSISTS)[number];

export const PLAYER_ROLES = ["explorer", "analyst"] as const;
export type PlayerRole = (typeof PLAYER_ROLES)[number];

export const PHASES = ["lobby", "exploring", "puzzle", "solved", "moment", "ended"] as const;
export type Phase = (typeof PHASES)[number];

export const VALUE_KINDS = ["none", "integer", "point", "node", "text", "stroke", "input"] as const;

export const REGIONS = [
  "header",
  "brief",
  "stage",
  "documents",
  "inventory",
  "notes",
  "album",
  "chat",
  "toolbar",
  "menu",
  "dialog",
] as const;
export type Region = (typeof REGIONS)[number];

export const ROLES = [
  "group",
  "heading",
  "text",
  "document",
  "image",
  "button",
  "toggle",
  "hold",
  "dial",
  "slider",
  "choice",
  "field",
  "piece",
  "slot",
  "gauge",
  "clock",
  "canvas",
  "path",
  "pointer",
  "table",
] as const;
export type Role = (typeof ROLES)[number];

export const VERBS = ["press", "set", "step", "place", "hold", "release", "draw", "input"] as const;
export type Verb = (typeof VERBS)[number];

export const STATES = [
  "scenery",
  "primary",
  "selected",
  "done",
  "glowing",
  "shaking",
  "partners",
  "target",
  "free",
  "costly",
  "blurred",
  "momentary",
] as const;
export type State = (typeof STATES)[number];

export const TONES = [
  "plain",
  "muted",
  "paper",
  "wood",
  "gold",
  "amber",
  "rose",
  "red",
  "green",
  "teal",
  "blue",
  "violet",
  "silver",
] as const;
export type Tone = (typeof TONES)[number];

export const CURVES = ["linear", "ease"] as const;
export type Curve = (typeof CURVES)[number];

export const REPEATS = ["never", "loop", "bounce"] as const;
export type Repeat = (typeof REPEATS)[number];

export const EFFECTS = ["sound", "haptic", "particles", "toast"] as const;
export type Effect = (typeof EFFECTS)[number];

export const POINTERS = ["cursor", "ping"] as const;
export type Pointer = (typeof POINTERS)[number];

export const INPUT_KINDS = [
  "size",
  "down",
  "move",
  "up",
  "cancel",
  "second",
  "wheel",
  "motion",
  "key",
] as const;
export type InputKind = (typeof INPUT_KINDS)[number];

export const SHAPES = [
  "piece",
  "outline",
  "picture",
  "box",
  "disc",
  "glow",
  "line",
  "star",
  "text",
] as const;
export type Shape = (typeof SHAPES)[number];

export const STYLES = ["grey", "black_edges"] as const;
export type Style = (typeof STYLES)[number];

export const CURSORS = ["plain", "open_hand", "closed_hand"] as const;
export type Cursor = (typeof CURSORS)[number];

export const PIECE_STATES = [
  "tray",
  "hovering",
  "dragging",
  "floating",
  "snapping",
  "placed",
  "returning",
  "locked",
] as const;
export type PieceState = (typeof PIECE_STATES)[number];

export const TIERS = ["easy", "medium", "hard"] as const;
export type Tier = (typeof TIERS)[number];

export const TOKENS = [
  "none",
  "focus",
  "foresight",
  "null_debt",
  "stabilizer",
  "filter_boost",
  "wild_seed",
] as const;
export type Token = (typeof TOKENS)[number];

export const OUTCOMES = ["failure", "success", "abandoned"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const CHAT_FLAGS = ["harsh", "warm", "playful", "competitive"] as const;
export type ChatFlag = (typeof CHAT_FLAGS)[number];

export const MOODS = ["steady", "flowing", "stuck", "frustrated"] as const;
export type Mood = (typeof MOODS)[number];

export const COACHINGS = ["none", "imbalance", "tension", "silence"] as const;
export type Coaching = (typeof COACHINGS)[number];

export const DECISIONS = ["none", "ease", "hint", "coach", "easier", "harder"] as const;
export type Decision = (typeof DECISIONS)[number];

/** A word that was read from the library. One from a later version is "unknown": pass over it. */
export type Read<Name> = Name | "unknown";
