// Dust in the light, and what rises and falls when things go well. There is less of it all when
// frames are slow.
import { type Point, STAGE_SIZE } from "../core/view";

interface Kind {
  count: number;
  colours: string[];
  shape: "glow" | "petal" | "star" | "paper" | "butterfly";
  /** Lengths are in thousandths of the screen's shorter side, and times in seconds. */
  size: number;
  speed: number;
  fall: number;
  life: number;
  from: "hand" | "centre" | "below" | "above" | "anywhere";
  opacity?: number;
  /** One of each of these kinds comes by now and then, while this hangs in the air. */
  visitors?: string[];
}

const GOLDS = ["#ffe3a8", "#f6e2a0", "#f4a460"];
const KINDS: Record<string, Kind | undefined> = {
  dust: {
    count: 70,
    colours: GOLDS,
    shape: "glow",
    size: 9,
    speed: 14,
    fall: 3,
    life: 9,
    from: "anywhere",
    opacity: 0.7,
  },
  fireflies: {
    count: 26,
    colours: GOLDS,
    shape: "glow",
    size: 16,
    speed: 30,
    fall: -6,
    life: 6,
    from: "anywhere",
  },
  motes: {
    count: 44,
    colours: ["#cfdaf2", "#9fb4e8", "#e6ecfa"],
    shape: "star",
    size: 17,
    speed: 9,
    fall: -1.5,
    life: 8,
    from: "anywhere",
    opacity: 0.75,
  },
  pollen: {
    count: 60,
    colours: ["#ffe3a8", "#f6e2a0", "#f2cf6b"],
    shape: "glow",
    size: 12,
    speed: 26,
    fall: 2,
    life: 8,
    from: "anywhere",
    opacity: 0.85,
    visitors: ["butterfly", "leaf"],
  },
  butterfly: {
    count: 1,
    colours: ["#fbf1d8", "#f6e2a0", "#b9c8f0"],
    shape: "butterfly",
    size: 44,
    speed: 70,
    fall: -5,
    life: 9,
    from: "anywhere",
  },
  leaf: {
    count: 1,
    colours: ["#9cc47e", "#c9a24b"],
    shape: "petal",
    size: 40,
    speed: 50,
    fall: 14,
    life: 8,
    from: "anywhere",
  },
  puff: {
    count: 16,
    colours: ["#e8d5ae"],
    shape: "glow",
    size: 70,
    speed: 190,
    fall: -30,
    life: 0.9,
    from: "hand",
    opacity: 0.22,
  },
  sparkles: {
    count: 26,
    colours: GOLDS,
    shape: "star",
    size: 42,
    speed: 330,
    fall: -200,
    life: 1.5,
    from: "hand",
  },
  petals: {
    count: 26,
    colours: ["#ecd3cc", "#e3a5a4", "#f6e2a0"],
    shape: "petal",
    size: 36,
    speed: 160,
    fall: -560,
    life: 2.6,
    from: "below",
  },
  burst: {
    count: 130,
    colours: [...GOLDS, "#ecd3cc"],
    shape: "star",
    size: 50,
    speed: 1300,
    fall: 140,
    life: 2.6,
    from: "centre",
  },
  confetti: {
    count: 150,
    colours: [...GOLDS, "#c9a9a6", "#a9d3c8", "#c4544a"],
    shape: "paper",
    size: 26,
    speed: 220,
    fall: 420,
    life: 5,
    from: "above",
  },
};

const SLOW_FRAME_MS = 22;
const FRAMES_TO_JUDGE = 30;
const SPRITE_PIXELS = 64;
const DRAG = 1.6;
const SECONDS_BETWEEN_VISITS = 24;
/** To a perch, and as long again from it. */
const FLIGHT_SECONDS = 4;
const REST_SECONDS = 7;
const FLIGHT_UNITS = 420;

interface Particle extends Point {
  kind: Kind;
  sprite: HTMLCanvasElement;
  velocity: Point;
  size: number;
  age: number;
  life: number;
  phase: number;
  /** The place on the stage where it lands. */
  perch?: Point | undefined;
}

function oneOf<Item>(items: Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

function squareOf(): DOMRect {
  return (document.querySelector(".square") ?? document.body).getBoundingClientRect();
}

/** How far a butterfly is from its perch: -1 as it comes, 0 while it rests, and 1 as it goes. */
function remotenessOf({ age, life, perch }: Particle): number {
  const coming = Math.max(1 - age / FLIGHT_SECONDS, 0);
  const going = Math.max(1 - (life - age) / FLIGHT_SECONDS, 0);
  return perch ? going ** 2 - coming ** 2 : 1;
}

function flyByPerch(butterfly: Particle, perch: Point): void {
  const { left, top, width } = squareOf();
  const reach = remotenessOf(butterfly) * FLIGHT_UNITS;
  const across = reach * (Math.cos(butterfly.phase) + 0.2 * Math.sin(butterfly.age * 2.3));
  butterfly.x = left + ((perch.x + across) * width) / STAGE_SIZE;
  butterfly.y = top + ((perch.y - Math.abs(reach) / 2) * width) / STAGE_SIZE;
}

const sprites = new Map<string, HTMLCanvasElement>();
const OUTLINES = {
  petal: "M32 4C54 14 56 44 32 60C10 46 8 18 32 4Z",
  star: "M32 2Q34 30 62 32Q34 34 32 62Q30 34 2 32Q30 30 32 2Z",
  paper: "M14 20L50 16L52 44L16 48Z",
  butterfly:
    "M32 30C24 8 2 4 4 20C5 30 14 33 22 34C8 40 14 60 24 52C29 48 31 42 32 38" +
    "C33 42 35 48 40 52C50 60 56 40 42 34C50 33 59 30 60 20C62 4 40 8 32 30Z",
};

function spriteOf(shape: Kind["shape"], colour: string): HTMLCanvasElement {
  const known = sprites.get(shape + colour);
  if (known) {
    return known;
  }
  const sprite = Object.assign(document.createElement("canvas"), {
    width: SPRITE_PIXELS,
    height: SPRITE_PIXELS,
  });
  const context = sprite.getContext("2d");
  if (context && (shape === "glow" || shape === "star")) {
    const middle = SPRITE_PIXELS / 2;
    const glow = context.createRadialGradient(middle, middle, 0, middle, middle, middle);
    glow.addColorStop(0, colour);
    glow.addColorStop(0.35, `${colour}66`);
    glow.addColorStop(1, `${colour}00`);
    context.fillStyle = glow;
    context.fillRect(0, 0, SPRITE_PIXELS, SPRITE_PIXELS);
  }
  if (context && shape !== "glow") {
    context.fillStyle = colour;
    context.fill(new Path2D(OUTLINES[shape]));
  }
  sprites.set(shape + colour, sprite);
  return sprite;
}

export class Particles {
  /** The share of each kind's count that is made. */
  private density = 1;
  private readonly canvas = document.createElement("canvas");
  private particles: Particle[] = [];
  private air: Kind | undefined;
  private perches: Point[] = [];
  private lastMs: number | undefined;
  private readonly frames: number[] = [];
  private goodSpells = 0;
  /** The good spells that must pass before there are more. It grows, so that the count settles. */
  private patience = 3;

  constructor() {
    this.canvas.className = "particles";
    this.canvas.setAttribute("aria-hidden", "true");
    document.body.append(this.canvas);
  }

  /** What hangs in the air from now on. */
  fillAir(name: string | undefined, perches: Point[]): void {
    const air = KINDS[name ?? ""];
    this.perches = perches;
    this.particles = this.particles.filter(({ perch }) => !perch || perches.length > 0);
    if (air !== this.air) {
      this.particles = this.particles.filter(({ kind }) => kind.from !== "anywhere");
      this.air = air;
    }
    this.run();
  }

  release(name: string, hand: Point): void {
    const kind = KINDS[name];
    for (let count = 0; kind && count < kind.count * Math.max(this.density, 0.2); count++) {
      this.particles.push(this.make(kind, hand));
    }
    this.run();
  }

  private make(kind: Kind, hand: Point): Particle {
    const square = squareOf();
    const across = square.left + Math.random() * square.width;
    const starts = {
      hand,
      centre: { x: square.left + square.width / 2, y: square.top + square.height / 2 },
      below: { x: across, y: square.bottom - Math.random() * square.height * 0.5 },
      above: { x: Math.random() * innerWidth, y: -Math.random() * innerHeight * 0.4 },
      anywhere: { x: across, y: square.top + Math.random() * square.height * 0.9 },
    };
    const angle = Math.random() * 2 * Math.PI;
    const speed = kind.speed * (0.25 + Math.random() * 0.75);
    const isButterfly = kind.shape === "butterfly";
    const perch = isButterfly ? oneOf(this.perches) : undefined;
    return {
      ...starts[kind.from],
      kind,
      sprite: spriteOf(kind.shape, oneOf(kind.colours) ?? ""),
      velocity: { x: Math.cos(angle) * speed, y: Math.sin(angle) * speed },
      size: kind.size * (isButterfly ? 1 : 0.4 + Math.random() * 0.6),
      age: 0,
      life: perch ? 2 * FLIGHT_SECONDS + REST_SECONDS : kind.life * (0.6 + Math.random() * 0.4),
      perch,
      phase: angle,
    };
  }

  private run(sinceMs = performance.now()): void {
    if (this.lastMs === undefined && (this.airCount() > 0 || this.particles.length > 0)) {
      this.lastMs = sinceMs;
      requestAnimationFrame((nowMs) => this.draw(nowMs));
    }
  }

  private airCount(): number {
    return Math.floor((this.air?.count ?? 0) * this.density);
  }

  /** Halves the particles when many frames are slow, and tries more again after a good while. */
  private judge(frameMs: number): void {
    if (this.frames.push(frameMs) < FRAMES_TO_JUDGE) {
      return;
    }
    const slowCount = this.frames.splice(0).filter((each) => each > SLOW_FRAME_MS).length;
    this.goodSpells = slowCount === 0 ? this.goodSpells + 1 : 0;
    if (slowCount > FRAMES_TO_JUDGE / 3) {
      this.density /= 2;
      this.patience++;
      this.particles = this.particles.filter((_, index) => index % 2 === 0);
    } else if (this.goodSpells > this.patience && this.density < 1) {
      this.density *= 2;
      this.goodSpells = 0;
    }
    this.canvas.dataset.density = String(this.density);
  }

  private move(particle: Particle, seconds: number, unit: number): void {
    const { velocity, kind } = particle;
    const slowing = kind.from === "anywhere" ? 1 : Math.exp(-DRAG * seconds);
    const sway = Math.sin(particle.phase + particle.age * 1.7) * Math.min(kind.speed, 90);
    particle.age += seconds;
    velocity.x *= slowing;
    velocity.y = velocity.y * slowing + kind.fall * seconds;
    particle.x += (velocity.x + sway / 2) * seconds * unit;
    particle.y += velocity.y * seconds * unit;
    if (particle.perch) {
      flyByPerch(particle, particle.perch);
    }
  }

  private topUpAir(seconds: number): void {
    const { air } = this;
    if (air && this.particles.filter(({ kind }) => kind === air).length < this.airCount()) {
      this.particles.push(this.make(air, { x: 0, y: 0 }));
    }
    for (const visitor of (air?.visitors ?? []).map((name) => KINDS[name])) {
      if (visitor && Math.random() < seconds / SECONDS_BETWEEN_VISITS) {
        this.particles.push(this.make(visitor, { x: 0, y: 0 }));
      }
    }
  }

  private draw(nowMs: number): void {
    const { canvas } = this;
    const frameMs = nowMs - (this.lastMs ?? nowMs);
    const seconds = Math.min(Math.max(frameMs, 0), 100) / 1000;
    const unit = Math.min(innerWidth, innerHeight) / 1000;
    const context = canvas.getContext("2d");
    this.judge(frameMs);
    if (canvas.width !== innerWidth || canvas.height !== innerHeight) {
      Object.assign(canvas, { width: innerWidth, height: innerHeight });
    }
    this.particles = this.particles.filter(({ age, life }) => age < life);
    this.topUpAir(seconds);
    context?.resetTransform();
    context?.clearRect(0, 0, canvas.width, canvas.height);
    for (const particle of this.particles) {
      this.move(particle, seconds, unit);
      if (context) {
        paint(context, particle, unit);
      }
    }
    this.lastMs = undefined;
    this.run(nowMs);
  }
}

function paint(context: CanvasRenderingContext2D, particle: Particle, unit: number): void {
  const { kind, age, life, phase } = particle;
  const size = particle.size * unit;
  const part = Math.min(age / life, 1);
  const brightness =
    kind.from === "anywhere" ? Math.sin(part * Math.PI) : Math.min(age * 10, 1, (1 - part) * 2.5);
  context.globalAlpha = brightness * (kind.opacity ?? 1);
  context.setTransform(1, 0, 0, 1, particle.x, particle.y);
  if (kind.shape === "petal" || kind.shape === "paper") {
    context.rotate(phase + age * 2);
    context.scale(Math.cos(phase + age * 5), 1);
  } else if (kind.shape === "butterfly") {
    const flutter = Math.min(Math.abs(remotenessOf(particle)) * 20, 1);
    const beat = (1 - flutter) * Math.sin(age * 2) + flutter * Math.sin(age * 16);
    context.globalAlpha = Math.min(3 * brightness, 1);
    context.translate(0, flutter * Math.sin(age * 5) * size * 0.2);
    context.rotate(flutter * Math.sin(phase + age * 1.7) * 0.5);
    context.scale(0.6 + 0.4 * beat, 1);
  }
  context.drawImage(particle.sprite, -size / 2, -size / 2, size, size);
}
