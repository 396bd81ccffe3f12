// Moving and turning a thing. The browser draws the frames, so the page does no work for them.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { type Motion, moves, type Pose, shortestTurn, type ViewNode } from "../core/view";
import { type Desk, useDesk } from "../desk";
import { units } from "./units";

/** This is exactly the library's curve. */
export const EASE = `cubic-bezier(${1 / 3}, 0, ${2 / 3}, 1)`;
const TURN = { duration: 260, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
/** The game's clock is known only so well, and following its every wobble would show. */
const SLACK_MS = 80;

export function placing({ x = 0, y = 0 }: Partial<Pose>): string {
  return `translate(${units(x)}, ${units(y)})`;
}

function turning(degrees: number): string {
  return `rotate(${degrees}deg)`;
}

/** Where a thing is when no animation has hold of it. */
export function restOf(node: ViewNode): Partial<Pose> {
  return node.motion?.to ?? node;
}

/** With less motion, a thing waits where it began until it is due; or rests, if it never would be. */
function timingOf(
  { duration_ms, curve, repeat }: Motion,
  isStill: boolean,
): KeyframeAnimationOptions {
  const easing = curve === "ease" ? EASE : "linear";
  return {
    duration: isStill && repeat ? 0 : duration_ms,
    easing: isStill ? "step-end" : easing,
    iterations: repeat && !isStill ? Infinity : 1,
    direction: repeat === "bounce" ? "alternate" : "normal",
    fill: "backwards",
  };
}

/** One element's animation, which is begun again only when it is to be a different one. */
class Player {
  animation: Animation | undefined;
  private playing = "";

  follow(element: Element, transform: string[], motion: Motion, desk: Desk): void {
    const timing = timingOf(motion, desk.isStill());
    const wanted = JSON.stringify([transform, timing]);
    const sinceMs = desk.driver.timeMs() - (motion.start_ms ?? 0);
    const isInStep = Math.abs(Number(this.animation?.currentTime) - sinceMs) < SLACK_MS;
    if (wanted !== this.playing || !isInStep) {
      this.play(element, transform, timing).currentTime = sinceMs;
      this.playing = wanted;
    }
  }

  play(element: Element, transform: string[], timing: KeyframeAnimationOptions): Animation {
    this.stop();
    return (this.animation = element.animate({ transform }, timing));
  }

  stop(): void {
    this.animation?.cancel();
    this.animation = undefined;
    this.playing = "";
  }

  isFollowing(): boolean {
    return this.playing !== "";
  }
}

function usePlayer(): Player {
  const kept = useRef<Player | undefined>(undefined);
  const player = (kept.current ??= new Player());
  useLayoutEffect(() => () => player.stop(), []);
  return player;
}

/** Carries the element along the node's motion. Its own style must put it at its rest. */
export function useTravel<Kind extends Element>(node: ViewNode): RefObject<Kind> {
  const desk = useDesk();
  const element = useRef<Kind>(null);
  const player = usePlayer();
  useLayoutEffect(() => {
    const { motion } = node;
    if (element.current && motion && (moves(node, "x") || moves(node, "y"))) {
      player.follow(element.current, [node, motion.to].map(placing), motion, desk);
    } else {
      player.stop();
    }
  });
  return element;
}

/** Turns the element by the node's motion, or else eases it the short way to a new rotation. */
export function useTurn(node: ViewNode): RefObject<HTMLElement> {
  const desk = useDesk();
  const element = useRef<HTMLElement>(null);
  const player = usePlayer();
  const goal = restOf(node).rotation ?? 0;
  const sweep = useRef({ from: goal, to: goal });
  useLayoutEffect(() => {
    if (!element.current) {
      return;
    }
    const { from, to } = sweep.current;
    const shown =
      from + (to - from) * (player.animation?.effect?.getComputedTiming().progress ?? 1);
    element.current.style.transform = goal === 0 ? "" : turning(goal);
    if (node.motion && moves(node, "rotation")) {
      sweep.current = { from: node.rotation ?? 0, to: goal };
      const turns = [sweep.current.from, goal].map(turning);
      player.follow(element.current, turns, node.motion, desk);
    } else if (to !== goal || player.isFollowing()) {
      sweep.current = { from: goal - shortestTurn(goal - shown), to: goal };
      player.play(
        element.current,
        [sweep.current.from, goal].map(turning),
        desk.isStill() ? {} : TURN,
      );
    }
  });
  return element;
}
