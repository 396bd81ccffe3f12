// A line among the things on the stage, such as a belt or a beam of light.
import type { JSX } from "preact";

import { type Line, notesOn } from "../art";
import { is, type Point, STAGE_SIZE } from "../core/view";
import type { NodeProps } from "../screen/controls";
import { classes, looksOf, wordsOf } from "../screen/parts";

const USUAL_LINE: Line = { width: 10 };
/** A glow is the line drawn again and again, wider and fainter, which costs less than a blur. */
const GLOW_WIDTHS = [3, 2.5, 2, 1.6, 1.3];
const CORE_WIDTH = 0.3;

/** Each curve sets out parallel to the line between its point's two neighbours. */
function routeOf(numbers: number[], isSmooth: boolean): string {
  const count = numbers.length / 2;
  const at = (index: number): Point => {
    const start = 2 * Math.max(0, Math.min(index, count - 1));
    return { x: numbers[start] ?? 0, y: numbers[start + 1] ?? 0 };
  };
  const pull = isSmooth ? 1 / 6 : 0;
  const handle = (index: number, way: number): string => {
    const [before, here, after] = [at(index - way), at(index), at(index + way)];
    return `${here.x + (after.x - before.x) * pull} ${here.y + (after.y - before.y) * pull}`;
  };
  const curves = Array.from(
    { length: Math.max(count - 1, 1) },
    (_, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${handle(index + 1, 0)}`,
  );
  return `M${handle(0, 0)}${curves.join("")}`;
}

export function Trail({ node }: NodeProps): JSX.Element | null {
  const { width, dash, glow, colour, smooth = false } = notesOn(node.art).line ?? USUAL_LINE;
  if (!node.points) {
    return null;
  }
  const route = routeOf(node.points, smooth);
  const stroke = (name: string, scale: number): JSX.Element => (
    <path class={name} d={route} stroke-width={width * scale} />
  );
  return (
    <svg
      class={classes("trail", looksOf(node), glow && "is-light")}
      viewBox={`0 0 ${STAGE_SIZE} ${STAGE_SIZE}`}
      stroke-dasharray={dash?.join(" ")}
      style={colour === undefined ? {} : { "--stroke": colour }}
      role="img"
      aria-label={wordsOf(node)}
      aria-hidden={is(node, "scenery")}
    >
      {glow && GLOW_WIDTHS.map((scale) => stroke("trail-glow", scale))}
      {stroke("trail-body", 1)}
      {glow && stroke("trail-core", CORE_WIDTH)}
    </svg>
  );
}
