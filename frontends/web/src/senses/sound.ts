// Music, ambience and effects, each at its own volume. Nothing is fetched before the first touch,
// as a browser would not play it.
import manifest from "../../../assets/sound/sounds.json";
import { Droning, newPanner, type Setting } from "./drone";

export type Channel = "music" | "ambience" | "effects";

interface Recording {
  file: string;
  caption?: string;
  start?: number;
  end?: number;
}

interface Playing {
  name: string | undefined;
  song?: Blob | undefined;
  fade?: GainNode;
  source?: AudioBufferSourceNode;
}

const LOOPS = new Map<string, Recording>(Object.entries(manifest.loops));
const EFFECTS = new Map<string, Recording>(Object.entries(manifest.effects));
const FADE_SECONDS = 2;
/** A sound that has taken longer than this to arrive would no longer belong to its cause. */
const LATE_MS = 600;
/** The recordings are mixed for this volume, out of ten. */
const USUAL_VOLUME = 8;

/** Records are far louder than the game's music. */
const SONG_LEVEL = 0.55;

const DRONES = ["magnet_hum", "piece_slide"] as const;

export function captionOf(name: string | undefined): string | undefined {
  return (LOOPS.get(name ?? "") ?? EFFECTS.get(name ?? ""))?.caption;
}

export class Sound {
  private context: AudioContext | undefined;
  private readonly gains = new Map<Channel, GainNode>();
  private readonly volumes = { music: 0, ambience: 0, effects: 0 };
  private readonly wanted = new Map<Channel, Playing>();
  private readonly playing = new Map<Channel, Playing>();
  private readonly effects = new Map<string, Promise<AudioBuffer | undefined>>();
  private readonly drones = new Map<string, Droning | undefined>();
  private hasNooks = false;

  /** Nook's effects are fetched only once `fetchNooks` has been called. */
  constructor(private readonly isNooks: (name: string) => boolean) {
    // After a locked screen, sound stays off until the next touch.
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.wake(), true);
    }
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.context?.suspend() : this.context?.resume());
    });
  }

  setVolume(channel: Channel, volume: number): void {
    const gain = this.gains.get(channel);
    if (gain && volume !== this.volumes[channel]) {
      gain.gain.setTargetAtTime((volume / USUAL_VOLUME) ** 2, gain.context.currentTime, 0.03);
    }
    this.volumes[channel] = volume;
  }

  /** Fades from what the channel is playing to this loop, a song in its place, or silence. */
  loop(channel: Channel, name: string | undefined, song?: Blob): void {
    this.wanted.set(channel, { name, song });
    const playing: Playing = this.volumes[channel] > 0 ? { name, song } : { name: undefined };
    const before = this.playing.get(channel);
    if (!this.context || (playing.song ?? playing.name) === (before?.song ?? before?.name)) {
      return;
    }
    const now = this.context.currentTime;
    before?.fade?.gain.setTargetAtTime(0, now, FADE_SECONDS / 5);
    before?.source?.stop(now + FADE_SECONDS);
    this.playing.set(channel, playing);
    void this.startLoop(channel, playing);
  }

  fetchNooks(): void {
    if (!this.hasNooks) {
      this.hasNooks = true;
      this.fetchAhead();
    }
  }

  drone(name: (typeof DRONES)[number], setting: Setting): void {
    if (setting.volume > 0) {
      void this.fetchDrone(name);
    }
    this.drones.get(name)?.set(setting);
  }

  play(name: string, { volume, cents = 0, pan = 0 }: Setting = { volume: 1 }): void {
    const askedMs = performance.now();
    void this.effect(name)?.then((buffer) => {
      const gain = this.gains.get("effects");
      if (
        buffer &&
        gain &&
        this.context?.state === "running" &&
        performance.now() - askedMs < LATE_MS
      ) {
        const source = new AudioBufferSourceNode(this.context, {
          buffer,
          playbackRate: 2 ** (cents / 1200),
        });
        source
          .connect(new GainNode(this.context, { gain: volume }))
          .connect(newPanner(this.context, pan))
          .connect(gain);
        source.start();
      }
    });
  }

  private wake(): void {
    if (!this.context && "AudioContext" in window) {
      this.context = new AudioContext();
      for (const channel of ["music", "ambience", "effects"] as const) {
        const gain = new GainNode(this.context, {
          gain: (this.volumes[channel] / USUAL_VOLUME) ** 2,
        });
        gain.connect(this.context.destination);
        this.gains.set(channel, gain);
        const { name, song } = this.wanted.get(channel) ?? {};
        this.loop(channel, name, song);
      }
      this.fetchAhead();
    }
    if (this.context?.state !== "running") {
      this.context?.resume().catch(() => undefined);
    }
  }

  private fetchAhead(): void {
    for (const name of EFFECTS.keys()) {
      if (this.hasNooks || !this.isNooks(name)) {
        void this.effect(name);
      }
    }
    for (const name of this.hasNooks ? DRONES : []) {
      void this.fetchDrone(name);
    }
  }

  private async fetchDrone(name: string): Promise<void> {
    const recording = LOOPS.get(name);
    const channel = this.gains.get("effects");
    if (recording && channel && this.volumes.effects > 0 && !this.drones.has(name)) {
      this.drones.set(name, undefined);
      const buffer = await this.load(recording);
      const { start: loopStart = 0, end: loopEnd = 0 } = recording;
      this.drones.set(name, buffer && new Droning({ buffer, loopStart, loopEnd }, channel));
    }
  }

  /** A sound that cannot be fetched or decoded is simply not heard. */
  private async load(sound: Recording | Blob): Promise<AudioBuffer | undefined> {
    try {
      const file = sound instanceof Blob ? sound : await fetch(`/static/sound/${sound.file}`);
      return await this.context?.decodeAudioData(await file.arrayBuffer());
    } catch {
      return undefined;
    }
  }

  private effect(name: string): Promise<AudioBuffer | undefined> | undefined {
    const recording = EFFECTS.get(name);
    if (!recording || !this.context || this.volumes.effects === 0) {
      return undefined;
    }
    const buffer = this.effects.get(recording.file) ?? this.load(recording);
    this.effects.set(recording.file, buffer);
    return buffer;
  }

  private async startLoop(channel: Channel, playing: Playing): Promise<void> {
    const song = playing.song && (await this.load(playing.song));
    const recording = song ? undefined : LOOPS.get(playing.name ?? "");
    const buffer = recording ? await this.load(recording) : song;
    const gain = this.gains.get(channel);
    if (!buffer || !gain || this.playing.get(channel) !== playing) {
      return;
    }
    const { context } = gain;
    const { start: loopStart = 0, end: loopEnd = 0 } = recording ?? {};
    playing.fade = new GainNode(context, { gain: 0 });
    playing.fade.gain.setTargetAtTime(song ? SONG_LEVEL : 1, context.currentTime, FADE_SECONDS / 5);
    playing.source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
    playing.source.connect(playing.fade).connect(gain);
    playing.source.start(0, loopStart);
  }
}
