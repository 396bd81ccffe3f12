// The partner's hand, and where either player points or has left a marker.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { pictureOf } from "../art";
import { is, markOf, type ViewNode } from "../core/view";
import { elementOf, useDesk } from "../desk";
import { classes, looksOf, Picture } from "../screen/parts";
import { boxOf } from "./figure";
import { placeAt } from "./scene";

/** Two lights this close become one. */
const TOGETHER = 130;

/** One that has gone is left to fade, and is no longer there to be read. */
function Pointer({ node, hasGone }: { node: ViewNode; hasGone: boolean }): JSX.Element {
  const own = placeAt(useDesk().hand);
  const picture = pictureOf(node);
  const isTogether = Math.hypot(own.x - (node.x ?? 0), own.y - (node.y ?? 0)) < TOGETHER;
  return (
    <div
      data-node={hasGone ? undefined : node.id}
      class={classes(
        "pointer",
        `pointer-${node.art ?? ""}`,
        looksOf(node),
        isTogether && "is-together",
        hasGone && "has-gone",
      )}
      style={boxOf(node)}
      role="img"
      aria-label={node.label}
      aria-hidden={hasGone}
    >
      <span>{picture !== undefined && <Picture name={picture} />}</span>
      {is(node, "partners") && picture === undefined && <bdi>{node.text}</bdi>}
    </div>
  );
}

function isInSight(node: ViewNode): boolean {
  const frame = document.querySelector(".stage")?.getBoundingClientRect();
  const spot = elementOf(node.id)?.getBoundingClientRect();
  if (!frame || !spot) {
    return true;
  }
  return (
    spot.x >= frame.left && spot.x <= frame.right && spot.y >= frame.top && spot.y <= frame.bottom
  );
}

interface PointersProps {
  nodes: ViewNode[];
  zoomOut: () => void;
}

export function Pointers({ nodes, zoomOut }: PointersProps): JSX.Element {
  const isStill = useDesk().isStill();
  // A hand that has not moved since the last scene is not pointing at anything in this one.
  const [leftOver] = useState(() => nodes.filter(({ art }) => art === "cursor").map(markOf));
  const present = nodes.filter((node) => !leftOver.includes(markOf(node)));

  // A marker is taken away by a player, and so goes at once.
  const known = useRef(new Map<string, ViewNode>()).current;
  for (const [id, node] of known) {
    if (isStill || pictureOf(node) !== undefined) {
      known.delete(id);
    }
  }
  for (const node of present) {
    known.set(node.id, node);
  }

  const ping = present.find((node) => is(node, "partners") && is(node, "glowing"));
  useLayoutEffect(() => {
    if (ping && !isInSight(ping)) {
      zoomOut();
    }
  }, [ping && markOf(ping)]);

  return (
    <>
      {[...known.values()].map((node) => (
        <Pointer key={node.id} node={node} hasGone={!present.includes(node)} />
      ))}
    </>
  );
}
