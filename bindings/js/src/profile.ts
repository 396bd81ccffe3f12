import { Game } from "./game.js";
import { check, filledUnless } from "./native/calls.js";
import { recordOf } from "./native/checks.js";
import { NO_SUCH_NODE, NOT_NOW } from "./native/constants.js";
import { EVENING, PROFILE, PROFILE_ENTRY } from "./native/layouts.js";
import { type Address, library } from "./native/library.js";
import { readBytes, scoped, temporaryBytes, temporaryText } from "./native/memory.js";

export type ProfileValue = string | number | boolean;

/**
 * Who a couple are, how they like to play, and what earlier evenings have shown. Each field has a
 * key, such as "names.player_a". A profile lies in JavaScript's memory, and needs no closing.
 */
export class Profile {
  #bytes: Uint8Array;

  /** @param fields By key, as `toJSON` gives them. */
  constructor(fields: Readonly<Record<string, ProfileValue>> = {}) {
    this.#bytes = scoped(() => {
      const profile = PROFILE.place({});
      check(library().escape_profile_begin(profile));
      return readBytes(profile, PROFILE.size);
    });
    for (const [key, value] of Object.entries(recordOf(fields, "fields"))) {
      this.set(key, value as ProfileValue);
    }
  }

  /** @internal */
  static ofCouple(couple: Uint8Array): Profile {
    const profile = new Profile();
    profile.#bytes.set(couple, PROFILE.offsetOf("couple"));
    return profile;
  }

  /** Text is cleaned as chat is, and "" clears it. An unknown key is refused, as NO_SUCH_NODE. */
  set(key: string, value: ProfileValue): void {
    const text = typeof value === "number" || typeof value === "boolean" ? String(value) : value;
    check(
      this.#change((profile) =>
        library().escape_profile_set(profile, temporaryText(key, "key"), temporaryText(text, key)),
      ),
    );
  }

  /** Every field that is not empty, by its key. Store this, and give it to the constructor. */
  toJSON(): Record<string, ProfileValue> {
    return scoped(() => {
      const profile = this.place();
      const fields: Record<string, ProfileValue> = {};
      for (let index = 0; ; index++) {
        const entry = filledUnless(NO_SUCH_NODE, PROFILE_ENTRY, (address) =>
          library().escape_profile_get(profile, index, address),
        );
        if (entry === null) return fields;
        if (!entry.isEmpty) {
          fields[entry.key] = entry.isBare ? (JSON.parse(entry.text) as ProfileValue) : entry.text;
        }
      }
    });
  }

  /** The tier on which their next evening will begin. */
  tier(): number {
    return scoped(() => library().escape_profile_tier(this.place()));
  }

  /**
   * Takes in what a game has shown so far. False, with no change, for another couple's game, one
   * with no puzzle solved, or an earlier point of an evening that it has.
   */
  learn(game: Game): boolean {
    if (!(game instanceof Game)) throw new TypeError("game must be a Game.");
    return this.#learn((profile) => library().escape_profile_learn(profile, game.block.address));
  }

  /** The same, for a game played elsewhere: from the latest evening of its host's profile. */
  takeIn(hosts: Profile): boolean {
    if (!(hosts instanceof Profile)) throw new TypeError("hosts must be a Profile.");
    return this.#learn((profile) => {
      const learnt = hosts.place();
      const evenings = PROFILE.read(learnt).evenings.filter(({ date }) => date !== 0);
      const latest = EVENING.place(evenings.at(-1) ?? {});
      return library().escape_profile_take_in(profile, learnt + PROFILE.offsetOf("couple"), latest);
    });
  }

  /**
   * A temporary escape_profile.
   * @internal
   */
  place(): Address {
    return temporaryBytes(this.#bytes);
  }

  #learn(call: (profile: Address) => number): boolean {
    const result = this.#change(call);
    if (result !== NOT_NOW) check(result);
    return result !== NOT_NOW;
  }

  #change(call: (profile: Address) => number): number {
    return scoped(() => {
      const profile = this.place();
      const result = call(profile);
      this.#bytes = readBytes(profile, PROFILE.size);
      return result;
    });
  }
}
