// What shows a thing's value as it moves: a bar, a knob or a float, and a number.
import type { JSX } from "preact";

import { type Indicator, notesOn, sizeOf, type Writing } from "../art";
import { isStepped, moves, shareOf } from "../core/view";
import type { NodeProps } from "../screen/controls";
import { Picture, useValue, wordsOf } from "../screen/parts";
import { placing } from "./motion";
import { units } from "./units";
import { writtenAs } from "./writing";

const SPOKEN_EVERY_MS = 1000;

function Progress({ node }: NodeProps): JSX.Element {
  return (
    <span class="progress">
      <span style={{ transform: `scaleX(${shareOf(node, useValue(node))})` }} />
    </span>
  );
}

function Marker({ node, indicator }: NodeProps & { indicator: Indicator }): JSX.Element {
  const share = shareOf(node, useValue(node));
  const { width, height } = sizeOf(indicator.art);
  const along = (axis: number): number =>
    (indicator.from[axis] ?? 0) * (1 - share) + (indicator.to[axis] ?? 0) * share;
  const transform = placing({ x: along(0) - width / 2, y: along(1) - height / 2 });
  return (
    <span class="indicator" style={{ width: units(width), height: units(height), transform }}>
      <Picture name={indicator.art} />
    </span>
  );
}

/** It is rounded towards where it began, as the library rounds it. */
function Amount({ node, writing }: NodeProps & { writing: Writing }): JSX.Element {
  const { value = 0 } = node;
  return (
    <span {...writtenAs(writing)} aria-hidden="true">
      <span class="words">{value + Math.trunc(useValue(node) - value)}</span>
    </span>
  );
}

/** A number that moves is read out once a second, which is as fast as it can be heard. */
export function SpokenGauge({ node }: NodeProps): JSX.Element {
  const value = Math.round(useValue(node, SPOKEN_EVERY_MS));
  return (
    <>
      <div
        data-node={node.id}
        class="turner"
        role="meter"
        tabIndex={-1}
        aria-label={wordsOf(node)}
        aria-valuenow={value}
        aria-valuemin={node.minimum ?? 0}
        aria-valuemax={node.maximum ?? 0}
      />
      <span class="unseen" role="status">
        {moves(node, "value") && value}
      </span>
    </>
  );
}

export function Readings({ node }: NodeProps): JSX.Element {
  const { indicator, entry } = notesOn(node.art);
  const isGauge = node.role === "gauge";
  const hasBar = (isGauge || (moves(node, "value") && !isStepped(node))) && !indicator;
  return (
    <>
      {hasBar && node.maximum !== undefined && <Progress node={node} />}
      {indicator && <Marker node={node} indicator={indicator} />}
      {isGauge && entry && <Amount node={node} writing={entry} />}
    </>
  );
}
