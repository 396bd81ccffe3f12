// A loop on the effects' channel, which a table turns up and down from frame to frame.

/** Quick enough to follow a hand, and slow enough not to click. */
const GLIDE_SECONDS = 0.03;
/** A loop that has been silent this long is stopped. */
const REST_MS = 500;

export interface Setting {
  volume: number;
  cents?: number;
  pan?: number;
}

interface Voice {
  source: AudioBufferSourceNode;
  gain: GainNode;
  panner: StereoPannerNode;
}

export class Droning {
  private voice: Voice | undefined;
  private timer = 0;

  constructor(
    private readonly loop: AudioBufferSourceOptions,
    private readonly channel: GainNode,
  ) {}

  set({ volume, cents = 0, pan = 0 }: Setting): void {
    if (volume > 0) {
      clearTimeout(this.timer);
      this.timer = 0;
      this.voice ??= this.start();
    }
    if (!this.voice || this.timer !== 0) {
      return;
    }
    const { source, gain, panner } = this.voice;
    const now = this.channel.context.currentTime;
    gain.gain.setTargetAtTime(volume, now, GLIDE_SECONDS);
    if (volume > 0) {
      source.playbackRate.setTargetAtTime(2 ** (cents / 1200), now, GLIDE_SECONDS);
      panner.pan.setTargetAtTime(pan, now, GLIDE_SECONDS);
    } else {
      this.timer = window.setTimeout(() => {
        source.stop();
        this.voice = undefined;
      }, REST_MS);
    }
  }

  private start(): Voice {
    const { context } = this.channel;
    const source = new AudioBufferSourceNode(context, { ...this.loop, loop: true });
    const gain = new GainNode(context, { gain: 0 });
    const panner = newPanner(context, 0);
    source.connect(gain).connect(panner).connect(this.channel);
    source.start(0, this.loop.loopStart);
    return { source, gain, panner };
  }
}

/** A mono sound is made stereo first, or the panner would take 3 dB from it in the middle. */
export function newPanner(context: BaseAudioContext, pan: number): StereoPannerNode {
  return new StereoPannerNode(context, { pan, channelCount: 2, channelCountMode: "explicit" });
}
