// A thing's pictures, back to front, and how its notes make them move.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { hasPicture, isPart, notesOn, opacityOf, pictureOf } from "../art";
import { is, isUsable, type ViewNode } from "../core/view";
import type { NodeProps } from "../screen/controls";
import { classes, Picture } from "../screen/parts";
import { useTurn } from "./motion";
import { Part } from "./poses";
import { Print, usePrint } from "./print";

/** What was done already when it was first seen has no growing to do. */
function useGrowth(node: ViewNode): boolean {
  const wasUndone = useRef(false);
  wasUndone.current ||= !is(node, "done");
  return notesOn(node.art).grows === true && wasUndone.current && is(node, "done");
}

/** Only these turn with the node. Its words stay upright. */
export function Pictures({ node }: NodeProps): JSX.Element {
  const print = usePrint(node);
  const isGrowing = useGrowth(node);
  const picture = print?.mount.under ?? pictureOf(node);
  const isBeckoning = is(node, "glowing") && isUsable(node);
  // Among its layers, the one that has its name is the picture, and changes with its state.
  const { layers = [{ art: node.art ?? "" }] } = notesOn(node.art);
  const drawn = layers.map((layer, index) => {
    const name = layer.art === node.art ? picture : layer.art;
    if (!hasPicture(name) || opacityOf(layer, node) === 0) {
      return undefined;
    }
    return isPart(layer) ? (
      <Part key={index} layer={layer} />
    ) : (
      <Picture key={index} name={name} breathes={layer.breathes === true} />
    );
  });
  return (
    <span
      ref={useTurn(node)}
      class={classes("pictures", notesOn(node.art).turns && "turns", isGrowing && "grows")}
    >
      {picture !== undefined && isBeckoning && (
        <span class="halo">
          <Picture name={picture} />
        </span>
      )}
      {print ? <Print {...print} /> : drawn}
      {isGrowing && hasPicture(node.art) && (
        <span class="outgrown">
          <Picture name={node.art} />
        </span>
      )}
    </span>
  );
}
