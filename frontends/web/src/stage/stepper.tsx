// Dials, sliders and choices on the stage: what shows their setting, and what changes it.
import type { JSX } from "preact";

import { notesOn, type Writing } from "../art";
import { is, isUsable, type ViewNode } from "../core/view";
import { useDesk } from "../desk";
import { valueAt } from "../input/turning";
import type { NodeProps } from "../screen/controls";
import { classes, Icon, wordsOf } from "../screen/parts";
import { chosenDial } from "../screen/toolbar";
import { placeAt, pointOf } from "./scene";
import { units } from "./units";
import { plainWriting, writtenAs, Written } from "./writing";

/** A drum's halves lie one over the other. A track's are only for a screen reader to find. */
type Build = "drum" | "rotary" | "track" | "choice";

const ARROWS: Partial<Record<Build, string[]>> = {
  rotary: ["icon_anticlockwise", "icon_clockwise"],
  choice: ["icon_left", "icon_right"],
};

function buildOf(node: ViewNode): Build {
  const { rotary, indicator } = notesOn(node.art);
  if (node.role === "choice") {
    return "choice";
  }
  if (rotary) {
    return "rotary";
  }
  return indicator ? "track" : "drum";
}

/** The arrows that do not step it move the focus on, as the app has it. */
function stepFor(node: ViewNode, key: string): number | undefined {
  const [down, up] = node.role === "dial" ? ["ArrowDown", "ArrowUp"] : ["ArrowLeft", "ArrowRight"];
  return { [down]: -1, [up]: 1, "-": -1, "+": 1, "=": 1 }[key];
}

function isAtEnd({ role, value = 0, minimum = 0, maximum = 0 }: ViewNode, by: number): boolean {
  return role === "slider" && value === (by > 0 ? maximum : minimum);
}

function Drum({ node, writing }: NodeProps & { writing: Writing }): JSX.Element {
  const { value = 0, minimum = 0, maximum = 0 } = node;
  const count = maximum - minimum + 1;
  const numeral = (offset: number): JSX.Element | false => {
    const number = ((value - minimum + offset + count) % count) + minimum;
    return (
      (node.role === "dial" || number === value + offset) && (
        <span key={number} style={{ "--offset": offset }} class={offset === 0 ? "is-current" : ""}>
          {number}
        </span>
      )
    );
  };
  return (
    <span {...writtenAs(writing)} aria-hidden="true">
      <span class="drum">{(count > 4 ? [2, 1, 0, -1, -2] : [0]).map(numeral)}</span>
    </span>
  );
}

function Half({ node, by, writing }: NodeProps & { by: number; writing: Writing }): JSX.Element {
  const desk = useDesk();
  const build = buildOf(node);
  const arrow = ARROWS[build]?.[by > 0 ? 1 : 0];
  const [, top = 0, , height = 0] = writing.box;
  const way = by > 0 ? "up" : "down";
  const onClick = (): void => {
    // With the number pad open, the first touch only says which dial it is for.
    const isChoosing =
      build === "drum" && desk.now.showsNumberPad === true && chosenDial(desk)?.id !== node.id;
    desk.arrange({ dial: node.id });
    if (!isChoosing || node.role !== "dial") {
      desk.driver.apply(node.id, "step", by);
    }
  };
  return (
    <button
      type="button"
      class={classes("half", `is-${way}`, `of-${build}`)}
      tabIndex={-1}
      aria-label={`${node.label}: ${build === "choice" ? (by > 0 ? "next" : "previous") : way}`}
      onClick={onClick}
    >
      {arrow !== undefined && (
        <span
          class={classes("arrow", isAtEnd(node, by) && "is-spent")}
          style={build === "choice" ? { top: units(top + height / 2) } : {}}
        >
          <Icon name={arrow} />
        </span>
      )}
    </button>
  );
}

export function Stepper({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const { driver } = desk;
  const { value = 0, minimum = 0, maximum = 0 } = node;
  const build = buildOf(node);
  const writing = notesOn(node.art).entry ?? plainWriting(node, 0.3, 0.7);
  const onKeyDown = (event: KeyboardEvent): void => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const by =
      isPlain && (isUsable(node) || node.role !== "dial") ? stepFor(node, event.key) : undefined;
    const end = node.role === "slider" ? { Home: minimum, End: maximum }[event.key] : undefined;
    if (by !== undefined) {
      driver.apply(node.id, "step", by);
    } else if (end !== undefined) {
      driver.apply(node.id, "set", end);
    } else if (event.key === "Enter" || event.key === " ") {
      driver.activate(node.id);
    } else {
      return;
    }
    event.preventDefault();
  };
  // A switch's click, or a screen reader's, is at no place.
  const onClick = (event: MouseEvent): void => {
    const aimed = event.detail > 0 ? valueAt(node, placeAt(pointOf(event))) : undefined;
    desk.arrange({ dial: node.id });
    if (aimed === undefined) {
      driver.activate(node.id);
    } else if (aimed !== value) {
      driver.apply(node.id, "set", aimed);
    }
  };
  return (
    <>
      {build === "drum" && <Drum node={node} writing={writing} />}
      {build === "choice" && <Written writing={writing} text={node.text ?? ""} />}
      <div
        data-node={node.id}
        class="turner"
        role={node.role === "slider" ? "slider" : "spinbutton"}
        tabIndex={is(node, "partners") ? -1 : 0}
        aria-label={build === "choice" ? node.label : wordsOf(node)}
        aria-valuenow={value}
        aria-valuemin={minimum}
        aria-valuemax={maximum}
        aria-valuetext={
          { choice: node.text, rotary: node.glyph, track: node.glyph, drum: undefined }[build]
        }
        aria-disabled={!isUsable(node)}
        onFocus={() => desk.arrange({ dial: node.id })}
        onKeyDown={onKeyDown}
        onClick={onClick}
      />
      {isUsable(node) && [1, -1].map((by) => <Half node={node} by={by} writing={writing} />)}
    </>
  );
}
