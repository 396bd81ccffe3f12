/** Numbers from the C headers that only this package needs. */

export const OK = 0;
export const NEEDS_MEMORY = 2;
export const NO_EVENT = 4;
export const NO_SUCH_NODE = 11;
export const NOT_NOW = 12;
export const NO_TRIAL = 41;

export const ID_SIZE = 32;
export const CAPTION_SIZE = 320;
export const RECORD_BYTES = 1200;
export const OUTLINE_POINTS = 109;
export const NOOK_CODE_SIZE = 48;
export const HINT_LEVELS = 2;
export const TOKENS_HELD = 4;
export const PROFILE_EVENINGS = 20;
export const PROFILE_KEY_SIZE = 64;
export const MEMORY_BYTES = 200;
