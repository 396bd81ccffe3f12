// What floats over everything: toasts, a thing's name, and the menu of a long press.
import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { addressOf, notesOn } from "../art";
import {
  carried,
  clamp,
  figureAt,
  find,
  is,
  isSolo,
  isUsable,
  nodesIn,
  tableIn,
  type Point,
  type ViewNode,
} from "../core/view";
import { type Desk, elementOf, useDesk } from "../desk";
import { classes, Icon } from "./parts";

const MARGIN = 8;

/** For a screen reader, the narrator says these in their turn. */
export function Toasts(): JSX.Element {
  const desk = useDesk();
  const { toasts, soundCaption, aiming } = desk.now;
  const { view } = desk.driver;
  const tool = find(view, aiming);
  const hasPapers = nodesIn(view, "documents").length > 0;
  return (
    <>
      <div
        class={classes("toasts", tableIn(view) && "is-over-table", hasPapers && "has-papers")}
        aria-hidden="true"
      >
        {tool && <p class="toast tone-gold">{tool.text}</p>}
        {toasts.map(({ number, text, tone, speaker, picture }) => (
          <p key={number} class={classes("toast", `tone-${tone}`)}>
            {picture !== undefined && <img src={addressOf(picture)} alt="" />}
            <span>
              {speaker !== undefined && <bdi class="speaker">{speaker}: </bdi>}
              {text}
            </span>
          </p>
        ))}
      </div>
      <div class="sound-captions" aria-hidden="true">
        {soundCaption && <p key={soundCaption.number}>{soundCaption.text}</p>}
      </div>
    </>
  );
}

interface FloatingProps extends HTMLAttributes<HTMLDivElement> {
  /** It goes above this if it can, and below `under` if not. */
  over: Point;
  under: number;
  children: ComponentChildren;
}

function Floating({ over, under, ...attributes }: FloatingProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current) {
      const { offsetWidth: width, offsetHeight: height, style } = box.current;
      const top = over.y - height < MARGIN ? under : over.y - height;
      style.left = `${clamp(over.x - width / 2, MARGIN, innerWidth - width - MARGIN)}px`;
      style.top = `${Math.min(top, innerHeight - height - MARGIN)}px`;
    }
  });
  return <div ref={box} {...attributes} />;
}

function hasAside(node: ViewNode): boolean {
  return node.text !== undefined && node.role !== "field" && !is(node, "costly");
}

function Naming({ node }: { node: ViewNode }): JSX.Element {
  return (
    <>
      <strong>
        {node.label} {node.key !== undefined && <kbd>{node.key}</kbd>}
      </strong>
      {hasAside(node) && <span class="aside">{node.text}</span>}
    </>
  );
}

function needsTip({ driver: { view }, usesKeys }: Desk, node: ViewNode): boolean {
  const { label, glyph } = notesOn(node.art);
  if (isSolo(view) && node.region === "stage") {
    // In a trial it would cover what must be watched. Elsewhere it has to add something.
    const saysMore = !label || (hasAside(node) && node.text !== node.glyph);
    return saysMore && find(view, "tools.pause") === undefined;
  }
  // What has its name written on it, and can be used, needs no more under the mouse. One who holds a
  // thing down is watching what lies around it, and so is spared its name with the keys too.
  return !((label ?? glyph?.font) && isUsable(node) && (!usesKeys || is(node, "momentary")));
}

/** It repeats the thing's own label, so a screen reader is spared it. */
export function Tip(): JSX.Element | null {
  const desk = useDesk();
  const node = find(desk.driver.view, desk.now.tip);
  const box = elementOf(node?.id)?.getBoundingClientRect();
  const isCovered =
    desk.now.pressed !== undefined || nodesIn(desk.driver.view, "dialog").length > 0;
  if (!node || !box || !needsTip(desk, node) || isCovered || node === carried(desk.driver.view)) {
    return null;
  }
  return (
    <Floating
      class="tip"
      aria-hidden="true"
      over={{ x: box.left + box.width / 2, y: box.top }}
      under={box.bottom}
    >
      <Naming node={node} />
    </Floating>
  );
}

export function PressMenu(): JSX.Element | null {
  const desk = useDesk();
  const { view } = desk.driver;
  const { pressed } = desk.now;
  if (!pressed) {
    return null;
  }
  const figure = figureAt(view, pressed.place);
  const tools = nodesIn(view, "toolbar").filter((node) => is(node, "free"));
  if (!figure && tools.length === 0) {
    return null;
  }
  const use = (id: string): void => {
    desk.arrange({ pressed: undefined });
    desk.driver.apply(id, "place", pressed.place);
  };
  const clearOfFinger = 28;
  const { x, y } = pressed.screen;
  return (
    <Floating
      class="tip press-menu"
      role="dialog"
      aria-label="This place"
      over={{ x, y: y - clearOfFinger }}
      under={y + clearOfFinger}
    >
      <span class="pressed-spot" style={{ left: `${x}px`, top: `${y}px` }} />
      {figure && <Naming node={figure} />}
      <div>
        {tools.map((node) => (
          <button type="button" key={node.id} class="button" onClick={() => use(node.id)}>
            <Icon name={node.art ?? ""} /> {node.label} here
          </button>
        ))}
      </div>
    </Floating>
  );
}
