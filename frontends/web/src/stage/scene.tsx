// The square in which the stage's units are measured, and the painted layers around it.
import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { addressOf, isPart, type Layer, layersOf, opacityOf, placementOf } from "../art";
import { clamp, type Point, STAGE_SIZE, type ViewNode } from "../core/view";
import { useDesk } from "../desk";
import { classes } from "../screen/parts";
import { Part } from "./poses";
import { units } from "./units";

/** The place on the stage under a point of the screen, or the nearest to it. */
export function placeAt({ x, y }: Point): Point {
  const box = document.querySelector(".square")?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  const along = (part: number): number => Math.round(clamp(part, 0, 1) * STAGE_SIZE);
  return { x: along((x - box.left) / box.width), y: along((y - box.top) / box.height) };
}

export function pointOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

interface SceneProps extends HTMLAttributes<HTMLDivElement> {
  children: ComponentChildren;
}

export function Scene({ children, ...attributes }: SceneProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) {
      return undefined;
    }
    const fit = (): void => {
      const side = Math.min(element.clientWidth, element.clientHeight);
      element.style.setProperty("--unit", `${side / STAGE_SIZE}px`);
    };
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    // Pieces may glide only once they have been laid out at this size, or they fly in from a corner.
    element.getBoundingClientRect();
    element.dataset.fitted = "";
    return () => observer.disconnect();
  }, []);
  return (
    <div
      {...attributes}
      ref={frame}
      class={classes("scene", attributes.class as string | undefined)}
    >
      <div class="square">{children}</div>
    </div>
  );
}

function Painting({ layer, shown }: { layer: Layer; shown: number }): JSX.Element {
  const desk = useDesk();
  const image = useRef<HTMLImageElement>(null);
  const { depth } = layer;

  // What is near leans away from the mouse.
  useEffect(() => {
    const lean = (event: PointerEvent): void => {
      if (
        image.current &&
        depth !== undefined &&
        event.pointerType === "mouse" &&
        !desk.isStill()
      ) {
        const shift = (part: number): string => units(Math.round((0.5 - part) * 2 * depth));
        const [x, y] = [shift(event.clientX / innerWidth), shift(event.clientY / innerHeight)];
        image.current.style.transform = `translate(${x}, ${y})`;
      }
    };
    addEventListener("pointermove", lean);
    return () => removeEventListener("pointermove", lean);
  }, [depth]);

  return (
    <img
      ref={image}
      class={classes(
        "layer",
        layer.front && "is-front",
        layer.breathes && "breathes",
        layer.drifts && "drifts",
        shown === 0 && "is-unlit",
      )}
      src={addressOf(layer.art)}
      style={{ ...placementOf(layer.art), "--shown": shown }}
      alt=""
      draggable={false}
    />
  );
}

/** A layer that is not seen costs as much to draw, so only one that is about to fade in is kept. */
function isDue(layer: Layer, node: ViewNode): boolean {
  const next = (node.value ?? 0) + 1;
  return opacityOf(layer, node) > 0 || (layer.drifts === true && opacityOf(layer, node, next) > 0);
}

export function Backdrop({ node }: { node: ViewNode }): JSX.Element {
  return (
    <>
      {layersOf(node.art).map((layer, index) => {
        const shown = opacityOf(layer, node);
        if (!isDue(layer, node)) {
          return undefined;
        }
        return isPart(layer) ? (
          <Part
            key={`${layer.art} ${index}`}
            layer={layer}
            opacity={shown}
            class={classes("layer", layer.front && "is-front")}
          />
        ) : (
          <Painting key={layer.art} layer={layer} shown={shown} />
        );
      })}
    </>
  );
}
