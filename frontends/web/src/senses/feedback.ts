// Answering what happens with sound, light, movement and words.
import table from "../../../assets/feedback.json";
import { mayPlayNook } from "../ahead";
import { perchesIn, surroundingsOf } from "../art";
import type { Drone } from "../core/frame";
import {
  carried,
  find,
  type GameEvent,
  is,
  isRunning,
  isSolo,
  markOf,
  nodesIn,
  tableIn,
  type View,
  type ViewNode,
} from "../core/view";
import type { Desk, Toast } from "../desk";
import { Narrator } from "./narrator";
import { Particles } from "./particles";
import { captionOf, Sound } from "./sound";
import { asOnePulse, Vibration } from "./vibration";

interface Response {
  particles?: string;
  screen?: string;
  haptic?: number[];
  force?: number;
  picture?: string;
}

const RESPONSES = new Map<string, Response>(Object.entries(table));
const USUAL_HAPTIC = [12];
const STRONG_EXTRA_FORCE = 100;
const MOST_TOASTS = 3;
const TOAST_MS = 2200;
const HURRY = 0.5;
const TOGETHER_MS = 1500;
const MS_TO_READ_A_LETTER = 45;
/** One sound is not played again, nor captioned again, sooner than this. */
const REPEAT_MS = 80;

const MOVEMENTS: Record<string, Keyframe[] | undefined> = {
  shake: [0, -9, 8, -6, 4, -2, 0].map((x) => ({ transform: `translateX(${x}px)` })),
  thud: [0, 3, -1, 0].map((y) => ({ transform: `translateY(${y}px)` })),
};

/** Only Nook's responses have a force. The notes that come with a snap have no response. */
function isNooks(name: string): boolean {
  return RESPONSES.get(name)?.force !== undefined || name.startsWith("snap_");
}

export class Feedback {
  private readonly sound = new Sound(isNooks);
  private readonly vibration = new Vibration();
  private readonly particles = new Particles();
  private readonly narrator: Narrator;
  private readonly playedMs = new Map<string, number>();
  private toastCount = 0;
  private toastTimer = 0;
  private first: { toast: Toast; sinceMs: number } | undefined;
  private before: View | undefined;
  private loops = "";
  private lastCaption = { text: "", sinceMs: -Infinity };

  constructor(private readonly desk: Desk) {
    this.narrator = new Narrator(desk);
    desk.cue = (name) => this.cue(name);
    desk.drone = (drone) => this.drone(drone);
  }

  /** Call this when the view or the settings may have changed. */
  follow(): void {
    const { desk, before } = this;
    const { view } = desk.driver;
    this.before = view;
    this.setScene(view);
    this.narrator.follow();
    if (before && before.scene !== view.scene) {
      desk.arrange({
        toasts: [],
        aiming: undefined,
        pressed: undefined,
        tip: undefined,
        spelling: undefined,
        showsNumberPad: false,
        drawer: desk.hasDrawerColumn() || isWriting() ? desk.now.drawer : undefined,
      });
    }
    if (before && isRunning(before) && !isRunning(view)) {
      desk.arrange({ toasts: [] });
    }
    if (before && carried(view) && carried(view)?.id !== carried(before)?.id) {
      this.cue("pick_up");
    }
    // What was said before the player came is no news.
    if (before && nodesIn(before, "toolbar").length > 0) {
      const known = new Set(before.nodes.map(markOf));
      for (const node of view.nodes.filter((each) => !known.has(markOf(each)))) {
        this.notice(node);
      }
    }
    if (desk.openDrawer() === "chat" && desk.now.unread > 0) {
      desk.arrange({ unread: 0, toasts: desk.now.toasts.filter(({ speaker }) => !speaker) });
      this.timeToasts();
    }
  }

  answer(event: GameEvent): void {
    const { name, caption, tone = "plain", effects = [] } = event;
    const { semitones = 0, pan = 0, extra_volume = 0, extra_force = 0 } = event;
    const { desk } = this;
    const response = RESPONSES.get(name) ?? {};
    if (effects.includes("sound")) {
      this.sound.play(name, {
        volume: 1 + extra_volume / 100,
        cents: 100 * semitones,
        pan: pan / 100,
      });
    }
    if (caption !== undefined && effects.includes("toast")) {
      this.toast({ text: caption, tone, picture: response.picture }, name === "notice");
      this.narrator.tell(caption);
    } else if (effects.includes("sound")) {
      this.caption(caption);
      this.narrate(caption);
    }
    if (effects.includes("haptic") && desk.usesTouch && desk.driver.settings.vibration) {
      const force = response.force && response.force * (1 + extra_force / 100);
      const pattern = response.haptic ?? USUAL_HAPTIC;
      this.vibration.play(extra_force >= STRONG_EXTRA_FORCE ? asOnePulse(pattern) : pattern, force);
    }
    const particles = response.particles ?? (effects.includes("particles") ? "sparkles" : "");
    if (!desk.isStill()) {
      this.particles.release(particles, desk.hand);
      this.stir(response.screen);
    }
  }

  private setScene(view: View): void {
    const { desk, sound } = this;
    const { settings } = desk.driver;
    const { air, ambience, music } = surroundingsOf(view);
    for (const channel of ["music", "ambience", "effects"] as const) {
      sound.setVolume(channel, settings.mute ? 0 : settings[`${channel}_volume`]);
    }
    const isQuiet = desk.driver.leavesMusicToPartner();
    const song = desk.driver.ours.media.find(find(view, "song")?.media)?.file;
    sound.loop("music", isQuiet ? undefined : music, isQuiet ? undefined : song);
    sound.loop("ambience", isQuiet ? undefined : ambience);
    if (desk.driver.nook ?? mayPlayNook(view)) {
      sound.fetchNooks();
    }
    // A table has motes of its own, and no time to spare for the air's.
    const isClear = desk.isStill() || settings.high_contrast === 1 || tableIn(view) !== undefined;
    this.particles.fillAir(isClear ? undefined : air, perchesIn(view));

    const heard = song ? [ambience] : [music, ambience];
    const loops = settings.caption_sounds ? heard.map(captionOf).join(" ") : "";
    if (loops !== this.loops) {
      this.loops = loops;
      this.caption(loops);
    }
  }

  private drone(drone: Drone | undefined): void {
    const { humVolume = 0, humCents = 0, humPan = 0, slideVolume = 0 } = drone ?? {};
    this.sound.drone("magnet_hum", { volume: humVolume, cents: humCents, pan: humPan });
    this.sound.drone("piece_slide", { volume: slideVolume });
  }

  private notice(node: ViewNode): void {
    const { desk } = this;
    if (node.region === "chat" && node.role === "text" && is(node, "partners")) {
      this.cue("message");
      this.narrator.relay(node.label, node.text ?? "");
      if (desk.openDrawer() === "chat") {
        document
          .querySelector(".drawer")
          ?.animate({ boxShadow: ["0 0 2em #a9d3c8", "0 0 0 #0000"] }, 1200);
      } else {
        desk.arrange({ unread: desk.now.unread + 1 });
        this.toast({ text: node.text ?? "", speaker: node.label, tone: "teal" });
      }
    } else if (node.role === "pointer" && is(node, "glowing")) {
      this.cue("ping");
      if (is(node, "partners")) {
        this.toast({ text: node.label, tone: "teal" });
        this.narrator.tell(node.label);
      }
    }
  }

  private cue(name: string): void {
    const sinceMs = performance.now() - (this.playedMs.get(name) ?? -Infinity);
    if (sinceMs > REPEAT_MS) {
      this.playedMs.set(name, performance.now());
      this.sound.play(name);
      this.caption(captionOf(name));
    }
  }

  private timeToRead(text: string): number {
    return this.desk.allow(TOAST_MS + text.length * MS_TO_READ_A_LETTER);
  }

  /** An answer to what the player has just done goes ahead of those that wait. */
  private toast(news: Omit<Toast, "number">, isAnswer = false): void {
    // In a trial, what was said of the last moment would mislead in this one.
    const earlier = isRunning(this.desk.driver.view) ? [] : this.desk.now.toasts;
    const others = earlier.filter(({ text }) => text !== news.text);
    const toast = { ...news, number: ++this.toastCount };
    // Room is made by dropping what has waited longest, and never what is being read.
    const kept = [...others.slice(0, 1), ...others.slice(1).slice(2 - MOST_TOASTS)];
    this.desk.arrange({ toasts: isAnswer ? [toast, ...kept] : [...kept, toast] });
    this.timeToasts();
  }

  /** Each has its time once it is first, as no other is shown; less if more wait. */
  private timeToasts(): void {
    const { desk } = this;
    const [first, ...waiting] = desk.now.toasts;
    clearTimeout(this.toastTimer);
    if (!first) {
      return;
    }
    if (first !== this.first?.toast) {
      this.first = { toast: first, sinceMs: performance.now() };
    }
    const spanMs = this.timeToRead(first.text) * (waiting.length > 0 ? HURRY : 1);
    const leftMs = this.first.sinceMs + spanMs - performance.now();
    this.toastTimer = window.setTimeout(() => {
      desk.arrange({ toasts: desk.now.toasts.filter((toast) => toast !== first) });
      this.timeToasts();
    }, leftMs);
  }

  private caption(text: string | undefined): void {
    const { desk } = this;
    if (!text || !desk.driver.settings.caption_sounds) {
      return;
    }
    // Sounds that come together are captioned together, or the first could not be read.
    const { text: last, sinceMs } = this.lastCaption;
    const isTogether = last !== text && performance.now() - sinceMs < desk.allow(TOGETHER_MS);
    const both = isTogether ? `${last} ${text}` : text;
    const soundCaption = { text: both, tone: "plain", number: ++this.toastCount };
    this.lastCaption = { text, sinceMs: performance.now() };
    desk.arrange({ soundCaption });
    this.narrator.tellOfSound(text);
    setTimeout(() => {
      if (desk.now.soundCaption === soundCaption) {
        desk.arrange({ soundCaption: undefined });
      }
    }, this.timeToRead(both));
  }

  /** A partner's move shows only on the stage, which a screen reader does not watch. */
  private narrate(text: string | undefined): void {
    const { settings, view } = this.desk.driver;
    if (text && !settings.caption_sounds && !isSolo(view)) {
      this.narrator.tellOfSound(text);
    }
  }

  /** Moves the scene, and lays a wash over the screen. The style sheet says how each looks. */
  private stir(name: string | undefined): void {
    if (name === undefined) {
      return;
    }
    const movement = MOVEMENTS[name];
    if (movement) {
      document.querySelector(".scene")?.animate(movement, movement.length * 60);
    }
    const wash = document.createElement("div");
    wash.className = `wash wash-${name}`;
    document.body.append(wash);
    void Promise.allSettled(wash.getAnimations().map(({ finished }) => finished)).then(() =>
      wash.remove(),
    );
  }
}

function isWriting(): boolean {
  return Boolean(document.querySelector<HTMLInputElement>(".drawer input")?.value);
}
