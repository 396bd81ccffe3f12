// Small pieces that the page and the stage both use.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { addressOf, placementOf } from "../art";
import { hasEnded, moves, poseAt, type ViewNode } from "../core/view";
import { useDesk } from "../desk";

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** The classes by which the style sheets know a node's tone and states. */
export function looksOf(node: ViewNode): string {
  return classes(
    `tone-${node.tone ?? "plain"}`,
    ...(node.states ?? []).map((state) => `is-${state}`),
  );
}

/** All that a node says, for one who cannot see it. */
export function wordsOf(node: ViewNode): string {
  return node.text === undefined ? node.label : `${node.label}: ${node.text}`;
}

export function Icon({ name }: { name: string }): JSX.Element {
  const mask = `url("${addressOf(name)}")`;
  return <span class="icon" style={{ maskImage: mask, WebkitMaskImage: mask }} />;
}

/** Fills the element around it, and paints past it as far as the picture asks. */
export function Picture({ name, breathes }: { name: string; breathes?: boolean }): JSX.Element {
  return (
    <img
      class={classes("picture", breathes && "breathes")}
      src={addressOf(name)}
      style={placementOf(name)}
      alt=""
      draggable={false}
    />
  );
}

/** A node's value now. While that moves, the caller is drawn again each frame, or each `stepMs`. */
export function useValue(node: ViewNode, stepMs?: number): number {
  const { driver } = useDesk();
  const timeMs = driver.timeMs();
  const [, setFrame] = useState(0);
  // A plain effect would run after the next frame, and so miss every other one.
  useLayoutEffect(() => {
    if (!node.motion || !moves(node, "value") || hasEnded(node.motion, timeMs)) {
      return undefined;
    }
    const next = (): void => setFrame((frame) => frame + 1);
    if (stepMs !== undefined) {
      const sinceStepMs = (driver.timeMs() - (node.motion.start_ms ?? 0)) % stepMs;
      const timer = setTimeout(next, stepMs - sinceStepMs + 1);
      return () => clearTimeout(timer);
    }
    const request = requestAnimationFrame(() => {
      next();
      driver.catchUp();
    });
    return () => cancelAnimationFrame(request);
  });
  return poseAt(node, timeMs).value;
}

interface IconButtonProps {
  icon: string;
  label: string;
  onClick: (event: MouseEvent) => void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
