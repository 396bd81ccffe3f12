/** Prints C that compiles only if the package's structs and numbers are the headers'. */
import * as constants from "./node_modules/escapetogether/dist/constants.js";
import * as names from "./node_modules/escapetogether/dist/names.js";
import * as ownConstants from "./node_modules/escapetogether/dist/native/constants.js";
import * as layouts from "./node_modules/escapetogether/dist/native/layouts.js";

/** What comes before each list's words in C. */
const PREFIXES = {
  MODES: "MODE_",
  ASSISTS: "ASSISTS_",
  PLAYER_ROLES: "",
  PHASES: "PHASE_",
  VALUE_KINDS: "VALUE_",
  REGIONS: "REGION_",
  ROLES: "ROLE_",
  VERBS: "VERB_",
  STATES: "STATE_",
  TONES: "TONE_",
  CURVES: "CURVE_",
  REPEATS: "REPEAT_",
  EFFECTS: "EFFECT_",
  POINTERS: "POINTER_",
  INPUT_KINDS: "INPUT_",
  SHAPES: "MARK_",
  STYLES: "STYLE_",
  CURSORS: "CURSOR_",
  PIECE_STATES: "PIECE_",
  TIERS: "TIER_",
  TOKENS: "TOKEN_",
  OUTCOMES: "OUTCOME_",
  CHAT_FLAGS: "CHAT_",
  MOODS: "MOOD_",
  COACHINGS: "COACH_",
  DECISIONS: "DECISION_",
};
const BITS = ["STATES", "EFFECTS", "STYLES", "CHAT_FLAGS"];

function claim(expression, value) {
  console.log(`_Static_assert(${expression} == ${value}, "");`);
}

console.log("#include <escape/escape.h>");
for (const [name, { size, alignment, members = [] }] of Object.entries(layouts)) {
  const type = `escape_${name.toLowerCase()}`;
  claim(`sizeof(${type})`, size);
  claim(`_Alignof(${type})`, alignment);
  for (const { name, offset, field } of members) {
    const member = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    claim(`offsetof(${type}, ${member})`, offset);
    claim(`sizeof(((${type} *)0)->${member})`, field.size);
  }
}
for (const [list, words] of Object.entries(names)) {
  words.forEach((word, index) => {
    claim(
      `ESCAPE_${PREFIXES[list]}${word.toUpperCase()}`,
      BITS.includes(list) ? 1 << index : index,
    );
  });
}
const { KEY, ...numbers } = { ...constants, ...ownConstants };
for (const [name, value] of Object.entries(numbers)) claim(`ESCAPE_${name}`, value);
for (const [name, value] of Object.entries(KEY)) claim(`ESCAPE_KEY_${name}`, value);
