// The app's part for the couple: their profile, the names of their files, and anonymous counts.
import type { Effect } from "./app";
import type { Module } from "./module";

// In the order of its enumeration in C.
const MEDIA_KINDS = [undefined, "picture", "song"] as const;
const PROFILE_VERSION = 1;
/** The module takes no more than this at a time. */
const PART_BYTES = 128 * 1024;

export type MediaKind = "picture" | "song";
export type Counts = Record<string, number>;

/** Each value in a tree, as text, under its path. */
function flatten(value: unknown, path: string[] = []): [string, string][] {
  if (typeof value === "object") {
    return Object.entries(value ?? {}).flatMap(([key, part]) => flatten(part, [...path, key]));
  }
  return [[path.join("."), typeof value === "string" ? value : JSON.stringify(value)]];
}

export class Ours {
  constructor(private readonly module: Module) {}

  /** Returns what is wrong with it, if anything is. The app then has none. */
  setProfile(profile: unknown): string | undefined {
    const problem = this.offer(profile);
    this.module.call("bridge_set_profile", Number(problem === undefined));
    return problem;
  }

  forgetProfile(): void {
    this.module.call("bridge_set_profile", 0);
  }

  profile(): object | undefined {
    return this.module.callForJson("bridge_profile") as object | undefined;
  }

  /** What a game that begins now is given, for the plan of the last effect. */
  profileForPlan(): object {
    const seconds = Date.now() / 1000;
    return this.module.callForJson("bridge_profile_for_plan", seconds) as object;
  }

  hasMoreToLearn(): boolean {
    return this.module.call("bridge_has_more_to_learn") !== 0;
  }

  /** Whether the profile has changed. */
  takeLearning(taught: unknown): boolean {
    return this.offer(taught) === undefined && this.module.call("bridge_take_learning") !== 0;
  }

  nameMedia(bytes: ArrayBuffer): string {
    let name: string | undefined;
    this.module.call("bridge_begin_name");
    for (let start = 0; start < bytes.byteLength; start += PART_BYTES) {
      const part = new Uint8Array(bytes).subarray(start, start + PART_BYTES);
      name = this.module.callForText("bridge_add_to_name", part, part.length);
    }
    return name ?? "";
  }

  wantedMedia(): MediaKind | undefined {
    return MEDIA_KINDS[this.module.call("bridge_wanted_media")];
  }

  giveMedia(kind: MediaKind, name: string): Effect {
    return this.module.callForJson("bridge_give_media", MEDIA_KINDS.indexOf(kind), name) as Effect;
  }

  /** The files that a save names; or, with no save, that the profile does. */
  listMedia(save?: Uint8Array): string[] {
    const names = this.module.callForJson("bridge_list_media", save ?? null, save?.length ?? 0);
    return names as string[];
  }

  listRoomsMedia(save?: Uint8Array): string[] {
    const length = save?.length ?? 0;
    return this.module.callForJson("bridge_list_rooms_media", save ?? null, length) as string[];
  }

  openMonitor(): Effect {
    return this.module.callForJson("bridge_open_monitor") as Effect;
  }

  countFailure(): void {
    this.module.call("bridge_count_failure");
  }

  takeCounts(): Counts | undefined {
    return this.module.callForJson("bridge_take_counts") as Counts | undefined;
  }

  private offer(profile: unknown): string | undefined {
    if (typeof profile !== "object" || profile === null || Array.isArray(profile)) {
      return "It is not a JSON object.";
    }
    if ("version" in profile && Number(profile.version) > PROFILE_VERSION) {
      return "It is from a newer version of the game.";
    }
    this.module.call("bridge_begin_profile");
    const [key] =
      flatten(profile).find((field) => !this.module.call("bridge_offer_profile_field", ...field)) ??
      [];
    return key && `Its "${key}" has a value that it cannot take.`;
  }
}
