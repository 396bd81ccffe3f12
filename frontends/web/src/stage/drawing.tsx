// Lines on a photograph, and drawing them: by hand, or with the arrow keys.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { clamp, type Point, STAGE_SIZE, type ViewNode } from "../core/view";
import { useDesk } from "../desk";
import type { NodeProps } from "../screen/controls";
import { classes, looksOf } from "../screen/parts";
import { placeAt, pointOf } from "./scene";

const STROKE_POINTS = 256;
/** A room's photos hold only so many points, so those that add little are left out. */
const LEAST_STEP = 14;
const KEY_STEP = 25;
const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** The first point is given twice, so that a single one shows as a dot. */
function lineThrough(points: number[]): string {
  return `M${points.slice(0, 2).join(" ")}L${points.join(" ")}`;
}

/** Whether it is a line that a player drew, which lies over all else. */
export function isInk({ role, art }: ViewNode): boolean {
  return role === "path" && (art === "pen" || art === "highlighter");
}

export function Lines({ nodes }: { nodes: ViewNode[] }): JSX.Element {
  return (
    <svg
      class="lines"
      viewBox={`0 0 ${STAGE_SIZE} ${STAGE_SIZE}`}
      role="img"
      aria-label={nodes.map(({ label }) => label).join(". ")}
    >
      {nodes.map((node) => (
        <path
          key={node.id}
          class={classes(`line-${node.art ?? "pen"}`, looksOf(node))}
          d={lineThrough(node.points ?? [])}
        />
      ))}
    </svg>
  );
}

export function Canvas({ node }: NodeProps): JSX.Element {
  const { driver } = useDesk();
  const stroke = useRef<Point[]>([]);
  const [pen, setPen] = useState<Point>({ x: STAGE_SIZE / 2, y: STAGE_SIZE / 2 });

  const lift = (): void => {
    const points = stroke.current.splice(0);
    if (points.length > 0) {
      driver.apply(node.id, "draw", points);
    }
  };
  const lower = (place: Point): void => {
    stroke.current = [place];
    setPen({ ...place });
  };
  const move = (place: Point): void => {
    const last = stroke.current[stroke.current.length - 1];
    if (
      last &&
      Math.hypot(place.x - last.x, place.y - last.y) >= LEAST_STEP &&
      stroke.current.push(place) === STROKE_POINTS
    ) {
      lift();
      lower(place);
    }
    setPen(place);
  };
  const onPointerDown = (event: PointerEvent & { currentTarget: Element }): void => {
    if (event.isPrimary && event.button === 0) {
      event.currentTarget.setPointerCapture(event.pointerId);
      lower(placeAt(pointOf(event)));
    } else {
      stroke.current = []; // a second finger means a pinch
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const along = (from: number, by: number): number => clamp(from + by * KEY_STEP, 0, STAGE_SIZE);
    if (arrow) {
      move({ x: along(pen.x, arrow.x), y: along(pen.y, arrow.y) });
    } else if (event.key !== "Enter" && event.key !== " ") {
      return;
    } else if (stroke.current.length > 0) {
      lift();
    } else {
      lower(pen);
    }
    event.preventDefault();
  };

  return (
    <div
      data-node={node.id}
      class="canvas"
      role="application"
      tabIndex={0}
      aria-label={`${node.label}. The arrows move the pen, and Enter lowers or lifts it.`}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => event.isPrimary && move(placeAt(pointOf(event)))}
      onPointerUp={lift}
      onPointerCancel={lift}
      onKeyDown={onKeyDown}
    >
      <svg class="lines" viewBox={`0 0 ${STAGE_SIZE} ${STAGE_SIZE}`} aria-hidden="true">
        {stroke.current.length > 0 && (
          <path class="line-wet" d={lineThrough(stroke.current.flatMap(({ x, y }) => [x, y]))} />
        )}
        <circle class="pen" cx={pen.x} cy={pen.y} r={14} />
      </svg>
    </div>
  );
}
