// The library's app, in the page's own types: menus, gestures, focus, and games in the page.
import type { Module } from "./module";
import { Nook } from "./nook";
import { Ours } from "./ours";
import type { Action, GameEvent, Point, Value, Verb, View, ViewNode } from "./view";

// Each of these lists is in the order of its enumeration in C.
const VOCABULARIES = ["region", "role", "verb", "state", "tone", "curve", "repeat"] as const;
const VALUE_KINDS = ["none", "integer", "point", "node", "text", "stroke"] as const;
const SESSIONS = [
  "none",
  "alone",
  "opening",
  "knocking",
  "online",
  "lost",
  "waiting",
  "solo",
] as const;
const STORED = ["as_left", "by_another", "unreadable"] as const;
const REACHES = ["this_computer", "home", "anywhere"] as const;
const DIRECTIONS = ["up", "down", "left", "right"] as const;

type Vocabulary = (typeof VOCABULARIES)[number];
export type Session = (typeof SESSIONS)[number];
export type StoredProgress = (typeof STORED)[number];
export type Reach = (typeof REACHES)[number];
export type SoloMode = "trials" | "nook";
export type Direction = (typeof DIRECTIONS)[number];

export const AUTOSAVE_SLOT = 0;
export const EARLIER_SLOT = 4;
export const SLOT_COUNT = 5;
export const FILE_SLOT = SLOT_COUNT;
export const NO_SLOT = -1;

/** All that the app has a bit for. */
const ROOM_NUMBERS = Array.from({ length: 31 }, (_, index) => index + 1);

/** The comforts are numbers: 0 or 1, a choice, or a volume out of ten. */
export interface Settings {
  name: string;
  hint_preference: string;
  analytics: boolean;
  music_volume: number;
  ambience_volume: number;
  effects_volume: number;
  mute: number;
  vibration: number;
  text_size: number;
  high_contrast: number;
  colour_patterns: number;
  dyslexic_font: number;
  caption_sounds: number;
  reduce_motion: number;
  single_switch: number;
  extended_timing: number;
}

export interface Plan {
  mode: string;
  puzzle?: string;
  /** Only for a Remix that is dealt afresh. */
  seed?: string;
  room: number;
  first_explorer: string;
  slot: number;
  is_near: number;
}

export type OursEffect =
  | { kind: "store_profile" | "export_profile" | "delete_profile" }
  | { kind: "choose_picture" | "choose_song" }
  | { kind: "add_picture"; name: string; caption: string }
  | { kind: "open_monitor"; text: string };

export type Effect =
  | OursEffect
  | { kind: "none" | "read_slots" | "import" | "store_settings" | "leave" }
  | { kind: "choose_photo" | "export_picture" }
  | { kind: "refuse" | "say" | "join" | "share_code"; text: string }
  | { kind: "return" | "save" | "export"; number: number }
  | { kind: "host" | "play_alone"; plan: Plan }
  | { kind: "play_solo"; mode: SoloMode; starts_afresh: number }
  | { kind: "act"; action: Action }
  | { kind: "ping"; action: { value: Point } };

function kindOf(value: Value | undefined): (typeof VALUE_KINDS)[number] {
  if (typeof value === "object") {
    return Array.isArray(value) ? "stroke" : "point";
  }
  if (value === undefined) {
    return "none";
  }
  return typeof value === "number" ? "integer" : "text";
}

export class App {
  readonly nook: Nook;
  readonly ours: Ours;
  private readonly names = new Map<Vocabulary, string[]>();

  constructor(
    private readonly module: Module,
    stored: Record<string, unknown>,
  ) {
    this.nook = new Nook(module);
    this.ours = new Ours(module);
    VOCABULARIES.forEach((vocabulary, number) => {
      this.names.set(vocabulary, this.readVocabulary(number));
    });
    for (const [key, value] of Object.entries(stored)) {
      if (typeof value === "number") {
        module.call("bridge_offer_setting", key, value);
      }
    }
    const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
    const sharesCounts = Number(stored.analytics === true);
    module.call("bridge_start", textOf(stored.name), textOf(stored.hint_preference), sharesCounts);
    const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
    module.call("bridge_set_luck", high, low);
  }

  // ---- What the page reports ----

  settings(): Settings {
    return this.module.callForJson("bridge_settings") as Settings;
  }

  finishedRooms(): number[] {
    const bits = this.module.call("bridge_finished_rooms");
    return ROOM_NUMBERS.filter((room) => bits & (1 << room));
  }

  /** What is not a room's number is passed over. */
  addFinishedRooms(rooms: unknown[]): void {
    for (const room of ROOM_NUMBERS.filter((number) => rooms.includes(number))) {
      this.module.call("bridge_add_finished_rooms", 1 << room);
    }
  }

  /** That of the game in hand, as it was stored. */
  setSeed(seed: unknown): void {
    this.module.call("bridge_set_seed", typeof seed === "string" ? seed : "");
  }

  setReach(reach: Reach): void {
    const zoneSeconds = -60 * new Date().getTimezoneOffset();
    this.module.call("bridge_set_device", Math.max(REACHES.indexOf(reach), 0), zoneSeconds);
  }

  /** True when a lost link has just been mended. */
  setSession(session: Session, attempt = 0): boolean {
    return this.module.call("bridge_set_session", SESSIONS.indexOf(session), attempt) !== 0;
  }

  setRoom(code: string, link: string, reach: Reach): void {
    this.module.call("bridge_set_room", code, link, Math.max(REACHES.indexOf(reach), 0));
  }

  setKeptSeats(seats: { room: string; name: string }[]): void {
    seats.forEach(({ room, name }, index) => {
      this.module.call("bridge_set_kept_seat", index, room, name);
    });
    this.module.call("bridge_set_kept_seat", seats.length, null, null);
  }

  /** The slot's save, or else what is wrong with it, or neither if it is empty. */
  setSlot(slot: number, title: string, save?: Uint8Array, problem?: string): void {
    this.module.call(
      "bridge_set_slot",
      slot,
      title,
      save ?? null,
      save?.length ?? 0,
      problem ?? null,
    );
  }

  setProblem(problem: string): void {
    this.module.call("bridge_set_problem", problem);
  }

  offerRoom(code: string): void {
    this.module.call("bridge_offer_room", code);
  }

  useSwitch(): void {
    this.module.call("bridge_use_switch");
  }

  canOpen(save: Uint8Array): boolean {
    return this.module.call("bridge_can_open", save, save.length) !== 0;
  }

  isWorthKeeping(save: Uint8Array): boolean {
    return this.module.call("bridge_is_worth_keeping", save, save.length) !== 0;
  }

  setsAutosaveAside(save: Uint8Array): boolean {
    return this.module.call("bridge_sets_autosave_aside", save, save.length) !== 0;
  }

  readRoomCode(typed: string): { code: string } | { problem: string } {
    return this.module.callForJson("bridge_read_room_code", typed) as { code: string };
  }

  receive(view: View): void {
    this.module.call("bridge_receive", view.time_ms, view.scene, view.seat);
    for (const node of view.nodes) {
      this.addNode(node);
    }
  }

  // ---- A game in the page ----

  /** Starts the plan of the last effect, or the save. Returns what went wrong, if anything did. */
  startAlone(save?: Uint8Array): string | undefined {
    const seconds = Date.now() / 1000;
    return this.module.callForText("bridge_start_alone", save ?? null, save?.length ?? 0, seconds);
  }

  stopAlone(): void {
    this.module.call("bridge_stop_alone");
  }

  setSurroundings(isHidden: boolean, prefersLessMotion: boolean): void {
    this.module.call("bridge_set_surroundings", Number(isHidden), Number(prefersLessMotion));
  }

  /** Returns when it must next be called, if ever. */
  advance(clockMs: number): number | undefined {
    const deadlineMs = this.module.call("bridge_advance", clockMs);
    return deadlineMs < 0 ? undefined : deadlineMs;
  }

  takeEvents(): GameEvent[] {
    return this.module.callForJson("bridge_take_events") as GameEvent[];
  }

  /** In base64. */
  save(): string {
    return this.module.callForText("bridge_save") ?? "";
  }

  // ---- Trials and Nook ----

  /** Returns what is wrong with the stored progress, if anything is. */
  startSolo(mode: SoloMode, save?: Uint8Array): string | undefined {
    const isNook = Number(mode === "nook");
    return this.module.callForText("bridge_start_solo", isNook, save ?? null, save?.length ?? 0);
  }

  setUnreadableProgress(mode: SoloMode, name: string, problem: string): void {
    this.module.call("bridge_set_unreadable_progress", Number(mode === "nook"), name, problem);
  }

  /** This and giveUp do nothing unless a trial is under way. */
  pause(): void {
    this.module.call("bridge_pause");
  }

  giveUp(): void {
    this.module.call("bridge_give_up");
  }

  hasProgressToStore(mayClose: boolean): boolean {
    return this.module.call("bridge_has_progress_to_store", Number(mayClose)) !== 0;
  }

  examineStored(save: Uint8Array): StoredProgress {
    return STORED[this.module.call("bridge_examine_stored", save, save.length)] ?? "unreadable";
  }

  noteStored(): void {
    this.module.call("bridge_note_stored");
  }

  // ---- Drawing and playing ----

  compose(): { view: View; focus: string } {
    return this.module.callForJson("bridge_compose") as { view: View; focus: string };
  }

  timeGesture(inputMs: number, lagMs: number): void {
    this.module.call("bridge_time_gesture", inputMs, Math.round(lagMs));
  }

  activate(id: string): Effect {
    return this.module.callForJson("bridge_activate", id) as Effect;
  }

  back(): Effect {
    return this.module.callForJson("bridge_back") as Effect;
  }

  apply(id: string, verb: Verb, value?: Value): Effect {
    const points = typeof value === "object" ? [value].flat() : [];
    return this.module.callForJson(
      "bridge_apply",
      id,
      this.numberOf("verb", verb),
      VALUE_KINDS.indexOf(kindOf(value)),
      typeof value === "number" ? value : 0,
      typeof value === "string" ? value : null,
      Int16Array.from(points.flatMap(({ x, y }) => [x, y])),
      points.length,
    ) as Effect;
  }

  /** Returns the id of the node that has the focus afterwards, as moveFocus does. */
  putFocus(id: string): string {
    return this.module.callForText("bridge_put_focus", id) ?? "";
  }

  moveFocus(direction: Direction): string {
    return this.module.callForText("bridge_move_focus", DIRECTIONS.indexOf(direction)) ?? "";
  }

  private readVocabulary(vocabulary: number): string[] {
    const names: string[] = [];
    for (;;) {
      const name = this.module.callForText("escape_name", vocabulary, names.length);
      if (name === undefined) {
        return names;
      }
      names.push(name);
    }
  }

  private numberOf(vocabulary: Vocabulary, name = ""): number {
    return Math.max(this.names.get(vocabulary)?.indexOf(name) ?? 0, 0);
  }

  private bitsOf(vocabulary: Vocabulary, given: string[] = []): number {
    const names = this.names.get(vocabulary) ?? [];
    return names.reduce((bits, name, bit) => (given.includes(name) ? bits | (1 << bit) : bits), 0);
  }

  private addNode(node: ViewNode): void {
    const { module } = this;
    const { id, parent = "", label, text = "", art = "", glyph = "", motion, points } = node;
    const { x = 0, y = 0, width = 0, height = 0, rotation = 0 } = node;
    module.call("bridge_add_node", id, parent, label, text, art, glyph, node.media ?? "");
    module.call(
      "bridge_set_kind",
      this.numberOf("region", node.region),
      this.numberOf("role", node.role),
      this.numberOf("tone", node.tone),
      node.key?.charCodeAt(0) ?? 0,
      this.bitsOf("verb", node.verbs),
      this.bitsOf("state", node.states),
    );
    module.call("bridge_set_range", node.value ?? 0, node.minimum ?? 0, node.maximum ?? 0);
    module.call("bridge_set_box", x, y, width, height, rotation);
    if (points) {
      module.call("bridge_set_points", Int16Array.from(points), points.length / 2);
    }
    if (motion) {
      const { to } = motion;
      const curve = this.numberOf("curve", motion.curve);
      const repeat = this.numberOf("repeat", motion.repeat);
      module.call("bridge_set_pace", motion.start_ms ?? 0, motion.duration_ms, curve, repeat);
      module.call("bridge_set_goal", to.x ?? 0, to.y ?? 0, to.rotation ?? 0, to.value ?? 0);
    }
  }
}
