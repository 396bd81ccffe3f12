// The pair's photos as instant prints: on a string of lights, or each beside its caption's field.
import type { JSX } from "preact";

import { backdropOf, notesOn } from "../art";
import type { ViewNode } from "../core/view";
import { useDesk } from "../desk";
import { Print, usePrint } from "../stage/print";
import { Written } from "../stage/writing";
import { Button, Field, type NodeProps } from "./controls";
import { classes, Picture } from "./parts";

/** A print in a montage is smaller than one on the stage, and its words must still be read. */
const CAPTION_SIZE = 37;
const MOST_IN_A_ROW = 3;
/** Of the string, from one peg to the next. */
const WIDEST_STEP = 0.315;
const BULBS = 15;

export function isMontage({ id }: ViewNode): boolean {
  return id === "montage";
}

function Face({ node }: NodeProps): JSX.Element {
  const print = usePrint(node);
  return print ? <Print {...print} /> : <Picture name={node.art ?? ""} />;
}

export function Snapshot({ node }: NodeProps): JSX.Element {
  const { glyph } = notesOn(node.art);
  return (
    <div data-node={node.id} class="snapshot" role="img" aria-label={node.label}>
      <Face node={node} />
      {glyph && node.glyph !== undefined && (
        <Written writing={{ ...glyph, size: CAPTION_SIZE, font: "hand" }} text={node.glyph} />
      )}
    </div>
  );
}

/** One dip of a string of lights. */
function Swag(): JSX.Element {
  return (
    <span class="swag">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0Q.5 2 1 0" />
      </svg>
      {Array.from({ length: BULBS }, (_, index) => (
        <span class="bulb" style={{ "--along": (index + 0.5) / BULBS }} />
      ))}
    </span>
  );
}

function Garland({ snapshots, isBelow }: { snapshots: ViewNode[]; isBelow: boolean }): JSX.Element {
  const step = Math.min(1 / (snapshots.length + 0.16), WIDEST_STEP);
  // Two that hang across a picture leave its middle clear.
  const along = (index: number): number =>
    snapshots.length === 2 && !isBelow
      ? 0.21 + 0.58 * index
      : 0.5 + step * (index - (snapshots.length - 1) / 2);
  return (
    <div class="garland">
      <Swag />
      <Swag />
      {snapshots.map((node, index) => (
        <div key={node.media} class="peg" style={{ "--along": along(index) }}>
          <Snapshot node={node} />
        </div>
      ))}
    </div>
  );
}

export function Montage({ nodes }: { nodes: ViewNode[] }): JSX.Element | null {
  const { now, driver } = useDesk();
  const group = nodes.find(isMontage);
  if (!group) {
    return null;
  }
  const snapshots = nodes.filter(({ parent }) => parent === group.id);
  // A picture that tells the story must stay in sight, so the prints hang below its subject.
  const isBelow = notesOn(backdropOf(driver.view).art).tells === true;
  // An upright screen has room for a second row only there, where the page can scroll.
  const isUpright = now.layout === "upright";
  const hasOneRow = isUpright !== isBelow || snapshots.length <= MOST_IN_A_ROW;
  const rows = hasOneRow ? [snapshots] : [snapshots.slice(0, -2), snapshots.slice(-2)];
  return (
    <div
      class={classes("montage", isBelow && "is-below")}
      style={{ "--count": snapshots.length }}
      role="group"
      aria-label={group.label}
    >
      {rows.map((row) => (
        <Garland snapshots={row} isBelow={isBelow} />
      ))}
    </div>
  );
}

/** Which photo a caption's field or a button to remove one is for, counting from 1; or 0. */
export function photoNumberOf({ id }: ViewNode): number {
  return Number(/^app\.ours\.(?:caption|remove)\.(\d)$/.exec(id)?.[1] ?? 0);
}

/** The two share a row. Tab still comes to the buttons last, where a hasty key cannot. */
export function PhotoRow({ node, all }: NodeProps & { all: ViewNode[] }): JSX.Element {
  const number = photoNumberOf(node);
  const snapshot = all.find(({ id }) => id === `snapshot.${number}`);
  return node.role === "button" ? (
    <div class="removal" style={{ "--row": number }}>
      <Button node={{ ...node, art: "icon_close", parent: "montage" }} />
    </div>
  ) : (
    <div class="captioning" style={{ "--row": number }}>
      <div class="snapshot">{snapshot && <Face node={snapshot} />}</div>
      <Field node={node} next={all[all.indexOf(node) + 1]} />
    </div>
  );
}
