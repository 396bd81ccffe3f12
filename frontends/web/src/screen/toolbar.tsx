// The tools, and the number pad. On a small screen, the less used tools are behind "More".
import type { ButtonHTMLAttributes, JSX } from "preact";

import { notesOn } from "../art";
import {
  find,
  is,
  isSolo,
  isUsable,
  nodesIn,
  tableIn,
  type View,
  type ViewNode,
} from "../core/view";
import { type Desk, type Drawer, useDesk } from "../desk";
import { useSwipe } from "../input/swipe";
import { DRAWERS, toggleDrawer } from "./drawer";
import { classes, Icon } from "./parts";

const ALWAYS_AT_HAND = ["tools.hint", "app.ping"];
/** It is offered only now and then, and a phone's toolbar has no room for it. */
const PASSING_TOOL = "tools.stray";

export function takeTool(desk: Desk, node: ViewNode): void {
  const isAimed = is(node, "free") && isUsable(node);
  desk.arrange({
    showsMoreTools: false,
    aiming: isAimed && desk.now.aiming !== node.id ? node.id : undefined,
  });
  if (!isAimed) {
    desk.driver.activate(node.id);
  }
}

/** The player's own drums. One that is held still for a moment stays, or the tools would shift. */
function dialsIn(view: View): ViewNode[] {
  if (find(view, "continue") ?? find(view, "canvas")) {
    return [];
  }
  return nodesIn(view, "stage").filter(
    (node) => node.role === "dial" && !is(node, "partners") && !notesOn(node.art).rotary,
  );
}

/** The one that was touched last. */
export function chosenDial(desk: Desk): ViewNode | undefined {
  const dials = dialsIn(desk.driver.view);
  return dials.find(({ id }) => id === desk.now.dial) ?? dials[0];
}

/** A wide screen has room for it always. */
export function showsNumberPad(desk: Desk): boolean {
  return desk.now.showsNumberPad === true || desk.now.layout === "between";
}

interface ToolProps extends ButtonHTMLAttributes {
  icon: string;
  label: string;
  isGlowing?: boolean;
  count?: number;
}

function Tool({ icon, label, isGlowing, count = 0, ...button }: ToolProps): JSX.Element {
  return (
    <button type="button" class={classes("tool", isGlowing && "is-glowing")} {...button}>
      <Icon name={icon} />
      <span>{label}</span>
      {count > 0 && <span class="badge">{count}</span>}
    </button>
  );
}

function NodeTool({ node }: { node: ViewNode }): JSX.Element {
  const desk = useDesk();
  return (
    <Tool
      data-node={node.id}
      icon={node.art ?? "icon_more"}
      label={node.label}
      isGlowing={is(node, "glowing")}
      aria-keyshortcuts={node.key}
      aria-disabled={!isUsable(node)}
      aria-pressed={
        is(node, "free") ? desk.now.aiming === node.id : is(node, "selected") || undefined
      }
      // A click leaves the keyboard with the table.
      onMouseDown={(event) => tableIn(desk.driver.view) && event.preventDefault()}
      onClick={() => takeTool(desk, node)}
    />
  );
}

export function PassingTool(): JSX.Element | null {
  const { driver } = useDesk();
  const node = find(driver.view, PASSING_TOOL);
  return node ? (
    <button
      type="button"
      data-node={node.id}
      class="button passing-tool"
      aria-keyshortcuts={node.key}
      onClick={() => driver.activate(node.id)}
    >
      <Icon name={node.art ?? ""} /> {node.label}
    </button>
  ) : null;
}

function DrawerTool({ name }: { name: Drawer }): JSX.Element {
  const desk = useDesk();
  const isOpen = desk.now.drawer === name;
  const counts = {
    chat: desk.now.unread,
    inventory: nodesIn(desk.driver.view, "inventory").length,
    notes: 0,
    album: 0,
  };
  return (
    <Tool
      data-opens={name}
      icon={DRAWERS[name].icon}
      label={DRAWERS[name].label}
      count={counts[name]}
      isGlowing={name === "chat" && counts.chat > 0}
      aria-expanded={isOpen}
      onClick={(event) => toggleDrawer(desk, name, event)}
    />
  );
}

export function Toolbar(): JSX.Element {
  const desk = useDesk();
  const { layout, showsMoreTools = false } = desk.now;
  const swipe = useSwipe(() => desk.arrange({ drawer: "inventory" }));
  // A game for one has no drawers, and so room for all its tools.
  const isSmall = layout !== "between" && !isSolo(desk.driver.view);
  const tools = nodesIn(desk.driver.view, "toolbar").filter(
    ({ id, role }) => role !== "field" && id !== PASSING_TOOL,
  );
  const putAway = tools.filter(({ id }) => isSmall && !ALWAYS_AT_HAND.includes(id));
  const draw = (node: ViewNode): JSX.Element => <NodeTool key={node.id} node={node} />;
  return (
    <nav class="toolbar" aria-label="Tools" data-scan {...(isSmall ? swipe : {})}>
      {isSmall && <DrawerTool name="chat" />}
      {isSmall && <DrawerTool name="inventory" />}
      {isSmall && dialsIn(desk.driver.view).length > 0 && (
        <Tool
          icon="icon_numbers"
          label="Numbers"
          aria-expanded={showsNumberPad(desk)}
          onClick={() => desk.arrange({ showsNumberPad: !showsNumberPad(desk) })}
        />
      )}
      {tools.filter((node) => !putAway.includes(node)).map(draw)}
      {isSmall && (
        <Tool
          icon="icon_more"
          label="More"
          isGlowing={putAway.some((node) => is(node, "glowing"))}
          aria-expanded={showsMoreTools}
          onClick={() => desk.arrange({ showsMoreTools: !showsMoreTools })}
        />
      )}
      {isSmall && showsMoreTools && (
        <div class="more-tools" data-scan data-scan-first>
          <DrawerTool name="notes" />
          <DrawerTool name="album" />
          {putAway.map(draw)}
        </div>
      )}
    </nav>
  );
}

export function NumberPad(): JSX.Element | null {
  const desk = useDesk();
  const dial = chosenDial(desk);
  if (!dial || !showsNumberPad(desk)) {
    return null;
  }
  const { minimum = 0, maximum = 0 } = dial;
  const dials = dialsIn(desk.driver.view);
  const next = dials[(dials.indexOf(dial) + 1) % dials.length];
  const numbers = Array.from({ length: maximum - minimum + 1 }, (_, index) => minimum + index);
  return (
    <div class="number-pad" role="group" aria-label={`Numbers for ${dial.label}`} data-scan>
      <button type="button" class="key is-chooser" onClick={() => desk.arrange({ dial: next?.id })}>
        <span class="unseen">Setting&nbsp;</span>
        {dial.label} <Icon name="icon_right" />
      </button>
      {numbers.map((number) => (
        <button
          type="button"
          class="key"
          aria-pressed={number === (dial.value ?? 0)}
          onClick={() => desk.driver.apply(dial.id, "set", number)}
        >
          {number}
        </button>
      ))}
    </div>
  );
}
