// A small part of a picture, which goes round its poses for ever.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Layer, LayerPose } from "../art";
import { find } from "../core/view";
import { useDesk } from "../desk";
import { classes, Picture } from "../screen/parts";
import { EASE } from "./motion";
import { units } from "./units";

interface PartProps {
  layer: Layer;
  opacity?: number;
  class?: string;
}

function styleOf(pose: LayerPose, shown: number): { transform: string; opacity: number } {
  const { x = 0, y = 0, angle = 0, width = 1, height = 1, opacity = 1 } = pose;
  return {
    transform: `translate(${units(x)}, ${units(y)}) rotate(${angle}deg) scale(${width}, ${height})`,
    opacity: opacity * shown,
  };
}

function frameOf({ box, pivot }: Layer): Record<string, string> {
  const [left = 0, top = 0, width = 0, height = 0] = box ?? [];
  const [x = 0, y = 0] = pivot ?? [];
  return {
    ...(box && { left: units(left), top: units(top), width: units(width), height: units(height) }),
    ...(pivot && { transformOrigin: `${units(x - left)} ${units(y - top)}` }),
  };
}

/** With less motion, and in a photograph, it keeps its first pose. */
export function Part({ layer, opacity = 1, class: extra }: PartProps): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  const { poses = [], seconds = 0, steady } = layer;
  const desk = useDesk();
  const moves = poses.length > 1 && !desk.isStill() && !find(desk.driver.view, "canvas");
  useLayoutEffect(() => {
    if (!moves || !element.current) {
      return undefined;
    }
    const animation = element.current.animate(
      poses.map((pose) => ({ ...styleOf(pose, opacity), easing: steady ? "linear" : EASE })),
      { duration: 1000 * seconds, iterations: Infinity },
    );
    // All parts keep one clock, so that a shadow keeps step with what casts it.
    animation.startTime = 0;
    return () => animation.cancel();
  }, [layer, opacity, moves]);
  return (
    <span
      ref={element}
      class={classes("part", extra)}
      style={{ ...frameOf(layer), ...styleOf(poses[0] ?? {}, opacity) }}
    >
      <Picture name={layer.art} />
    </span>
  );
}
