// Calling the WebAssembly module. bridge/bridge.h says what each function does.

/** Text, bytes and points are copied into the module for the length of the call. */
type Argument = number | string | Uint8Array | Int16Array | null;

type FunctionName =
  | "escape_name"
  | "bridge_receive"
  | "bridge_add_node"
  | "bridge_set_kind"
  | "bridge_set_range"
  | "bridge_set_box"
  | "bridge_set_pace"
  | "bridge_set_goal"
  | "bridge_set_points"
  | "bridge_start_alone"
  | "bridge_stop_alone"
  | "bridge_advance"
  | "bridge_take_events"
  | "bridge_save"
  | "bridge_set_surroundings"
  | "bridge_start_solo"
  | "bridge_set_unreadable_progress"
  | "bridge_pause"
  | "bridge_give_up"
  | "bridge_has_progress_to_store"
  | "bridge_examine_stored"
  | "bridge_note_stored"
  | "bridge_table_takes_key"
  | "bridge_give_input"
  | "bridge_open_pictures"
  | "bridge_give_colours"
  | "bridge_give_challenge"
  | "bridge_give_photo"
  | "bridge_frame"
  | "bridge_outline"
  | "bridge_begin_profile"
  | "bridge_offer_profile_field"
  | "bridge_set_profile"
  | "bridge_take_learning"
  | "bridge_has_more_to_learn"
  | "bridge_profile"
  | "bridge_profile_for_plan"
  | "bridge_begin_name"
  | "bridge_add_to_name"
  | "bridge_wanted_media"
  | "bridge_give_media"
  | "bridge_list_media"
  | "bridge_list_rooms_media"
  | "bridge_open_monitor"
  | "bridge_count_failure"
  | "bridge_take_counts"
  | "bridge_offer_setting"
  | "bridge_start"
  | "bridge_settings"
  | "bridge_finished_rooms"
  | "bridge_add_finished_rooms"
  | "bridge_set_luck"
  | "bridge_set_seed"
  | "bridge_set_device"
  | "bridge_set_session"
  | "bridge_set_room"
  | "bridge_set_kept_seat"
  | "bridge_set_slot"
  | "bridge_set_problem"
  | "bridge_offer_room"
  | "bridge_use_switch"
  | "bridge_can_open"
  | "bridge_is_worth_keeping"
  | "bridge_sets_autosave_aside"
  | "bridge_read_room_code"
  | "bridge_compose"
  | "bridge_time_gesture"
  | "bridge_activate"
  | "bridge_back"
  | "bridge_apply"
  | "bridge_move_focus"
  | "bridge_put_focus";

type Exports = Record<FunctionName, (...numbers: number[]) => number> & {
  memory: WebAssembly.Memory;
  _initialize(): void;
  bridge_reserve(size: number): number;
  bridge_release(): void;
};

/** Longer than any text that the game takes, so one that is cut here is still refused. */
const LONGEST_TEXT = 8192;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Module {
  /** The same memory, for reading structures where they lie. */
  readonly words: Int32Array;
  private readonly memory: Uint8Array;

  private constructor(private readonly exports: Exports) {
    exports._initialize();
    this.memory = new Uint8Array(exports.memory.buffer);
    this.words = new Int32Array(exports.memory.buffer);
  }

  static async start(bytes: ArrayBuffer): Promise<Module> {
    const { instance } = await WebAssembly.instantiate(bytes);
    return new Module(instance.exports as unknown as Exports);
  }

  call(name: FunctionName, ...values: Argument[]): number {
    try {
      return this.exports[name](...values.map((value) => this.pass(value)));
    } finally {
      this.exports.bridge_release();
    }
  }

  callForText(name: FunctionName, ...values: Argument[]): string | undefined {
    const start = this.call(name, ...values);
    return start === 0 ? undefined : this.textAt(start);
  }

  textAt(start: number): string {
    return decoder.decode(this.memory.subarray(start, this.memory.indexOf(0, start)));
  }

  callForJson(name: FunctionName, ...values: Argument[]): unknown {
    const text = this.callForText(name, ...values);
    return text === undefined ? undefined : JSON.parse(text);
  }

  private pass(value: Argument): number {
    if (value === null || typeof value === "number") {
      return value ?? 0;
    }
    const bytes =
      typeof value === "string"
        ? encoder.encode(`${value.slice(0, LONGEST_TEXT).replace(/\0/g, " ")}\0`)
        : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const start = this.exports.bridge_reserve(bytes.length);
    if (start === 0) {
      throw new RangeError(`${bytes.length} bytes are too many to pass to the game.`);
    }
    this.memory.set(bytes, start);
    return start;
  }
}
