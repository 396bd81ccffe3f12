// The stage: its things, back to front, and over them the pointers.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { backdropOf } from "../art";
import {
  carried,
  centreOf,
  find,
  is,
  isUsable,
  nodesIn,
  type Point,
  type ViewNode,
} from "../core/view";
import { useDesk } from "../desk";
import { useStageGestures } from "../input/stage-gestures";
import { classes, IconButton } from "../screen/parts";
import { Canvas, isInk, Lines } from "./drawing";
import { boxOf, Figure } from "./figure";
import { Pointers } from "./pointers";
import { Backdrop, placeAt, pointOf, Scene } from "./scene";
import { Trail } from "./trail";

/** While a tool waits for its place: anywhere for a hand, and each thing for a key or a switch. */
function Aim({ tool, figures }: { tool: ViewNode; figures: ViewNode[] }): JSX.Element {
  const desk = useDesk();
  const use = (place: Point): void => {
    desk.arrange({ aiming: undefined });
    desk.driver.apply(tool.id, "place", place);
  };
  useLayoutEffect(() => {
    if (desk.usesKeys && desk.driver.settings.single_switch === 0) {
      const places = Array.from(document.querySelectorAll<HTMLElement>("[data-aim]"));
      (places.find(({ dataset }) => dataset.aim === desk.driver.focus) ?? places[0])?.focus();
    }
  }, []);
  return (
    <div class="aim" data-scan data-scan-first>
      <div class="aim-anywhere" onClick={(event) => use(placeAt(pointOf(event)))} />
      {figures
        .filter((node) => !is(node, "scenery") && node.role !== "path")
        .map((node) => (
          <button
            type="button"
            key={node.id}
            data-aim={node.id}
            style={boxOf(node)}
            aria-label={`${tool.label}: ${node.label}`}
            onClick={() => use(centreOf(node))}
          />
        ))}
    </div>
  );
}

export function Stage(): JSX.Element {
  const desk = useDesk();
  const { view } = desk.driver;
  const { handlers, isZoomed, zoomOut } = useStageGestures(desk);
  const backdrop = backdropOf(view);
  const nodes = nodesIn(view, "stage").filter((node) => node !== backdrop);
  const withRole = (role: string): ViewNode[] => nodes.filter((node) => node.role === role);
  const figures = nodes.filter(
    (node) => !["pointer", "canvas"].includes(node.role) && !isInk(node),
  );
  const ink = nodes.filter(isInk);
  const [canvas] = withRole("canvas");
  const tool = find(view, desk.now.aiming);
  return (
    <>
      <Scene
        class={classes(
          "stage",
          canvas && "is-photo",
          isZoomed && "is-zoomed",
          desk.usesTouch && "is-touched",
          figures.some(isUsable) && "is-in-play",
          carried(view) && "is-carrying",
        )}
        role="group"
        aria-label={backdrop.label}
        data-scan
        {...handlers}
      >
        {backdrop.region === "stage" && <Backdrop node={backdrop} />}
        <div class="figures" inert={tool !== undefined}>
          {figures.map((node) => {
            const Thing = node.role === "path" ? Trail : Figure;
            return <Thing key={node.id} node={node} />;
          })}
        </div>
        {ink.length > 0 && <Lines nodes={ink} />}
        {canvas && <Canvas node={canvas} />}
        <Pointers nodes={withRole("pointer")} zoomOut={zoomOut} />
        {tool && <Aim tool={tool} figures={figures} />}
      </Scene>
      {isZoomed && (
        <div class="zoom-out" data-scan>
          <IconButton icon="icon_zoom_out" label="Zoom out" onClick={zoomOut} />
        </div>
      )}
    </>
  );
}
