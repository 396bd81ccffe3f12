// One of the pair's own photos, in the frame or the scraps that its art describes.
import type { JSX } from "preact";

import { type Mount, notesOn, type Pane, sizeOf } from "../art";
import { is, type ViewNode } from "../core/view";
import { useDesk } from "../desk";
import { Picture } from "../screen/parts";
import type { Size } from "../table/canvas";

interface PrintProps {
  art: string;
  mount: Mount;
  address: string;
}

/** Nothing if the node has no photo, or its file is not at hand. */
export function usePrint(node: ViewNode): PrintProps | undefined {
  const held = useDesk().driver.ours.media.find(node.media);
  const notes = notesOn(node.art);
  const mount = (is(node, "done") ? notes["media--done"] : undefined) ?? notes.media;
  return held && mount && { art: node.art ?? "", mount, address: held.address };
}

/** Lengths that are across and down by turns, as shares of the whole. */
function shares(lengths: number[], { width, height }: Size): string[] {
  return lengths.map((length, index) => `${(100 * length) / (index % 2 ? height : width)}%`);
}

function boxStyle(box: number[], size: Size): Record<string, string | undefined> {
  const [left, top, width, height] = shares(box, size);
  return { left, top, width, height };
}

function clipOf({ clip }: Pane, size: Size): string | undefined {
  return (
    clip &&
    `polygon(${shares(clip, size)
      .join(" ")
      .replace(/\S+ \S+(?= )/g, "$&,")})`
  );
}

export function Print({ art, mount, address }: PrintProps): JSX.Element {
  const size = sizeOf(art);
  return (
    <span class="print">
      <Picture name={mount.under} />
      {mount.panes.map((pane) => (
        <span class="pane" style={{ clipPath: clipOf(pane, size) }}>
          <img
            src={address}
            style={{ ...boxStyle(pane.box, size), transform: `rotate(${pane.angle ?? 0}deg)` }}
            alt=""
            draggable={false}
          />
        </span>
      ))}
      {mount.inset && (
        <span class="inset" style={boxStyle(mount.inset, size)}>
          <Picture name={art} />
        </span>
      )}
      <Picture name={mount.over} />
    </span>
  );
}
