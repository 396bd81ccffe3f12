// The table, and the line that says what is going on there.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { is, nodesIn } from "../core/view";
import { useDesk } from "../desk";
import { watchPointers } from "../input/table";
import type { NodeProps } from "../screen/controls";
import { classes, wordsOf } from "../screen/parts";
import { Surface } from "./surface";

/** A screen reader is told only of words that have stood for this long. */
const STEADY_MS = 300;
/** A status of more letters is set smaller, to fit the room that is kept for it. */
const LONG_STATUS = 80;

export function Table({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const place = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface | undefined>(undefined);
  useLayoutEffect(() => {
    if (place.current && canvas.current) {
      surface.current = new Surface(desk, place.current, canvas.current);
      watchPointers(desk, place.current);
    }
    return () => surface.current?.stop();
  }, []);
  useLayoutEffect(() => surface.current?.followFont(), [desk.driver.settings]);
  const isPlayed = is(node, "primary");
  return (
    <div
      ref={place}
      data-node={node.id}
      class="table"
      role={isPlayed ? "application" : "img"}
      aria-label={isPlayed ? node.label : wordsOf(node)}
      tabIndex={isPlayed ? 0 : -1}
    >
      <canvas ref={canvas} aria-hidden="true" />
      {/* Orca takes an application with nothing in it for a picture, and keeps the keys. */}
      {isPlayed && <p class="unseen">{node.label}</p>}
    </div>
  );
}

/** Orca gives up its keys only when the focus is inside an application, and not when it is on one. */
export function TableInPlay({ node }: NodeProps): JSX.Element {
  return (
    <div role="application" style={{ display: "contents" }}>
      <Table node={node} />
    </div>
  );
}

export function Status(): JSX.Element {
  const [brief] = nodesIn(useDesk().driver.view, "brief");
  const words = brief?.label ?? "";
  const [spoken, setSpoken] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(words), STEADY_MS);
    return () => clearTimeout(timer);
  }, [words]);
  return (
    <div class="status">
      <p
        data-node={brief?.id}
        class={classes(words.length > LONG_STATUS && "is-long")}
        aria-hidden="true"
      >
        {words}
      </p>
      <p class="unseen" role="status">
        {spoken}
      </p>
    </div>
  );
}
