// One thing on the stage: its picture if it has one, and otherwise a plain shape for its role.
import type { JSX } from "preact";

import { isKnown, layersOf, notesOn, opacityOf, pictureOf, type Writing } from "../art";
import { is, isUsable, type Pose, type ViewNode } from "../core/view";
import { useDesk } from "../desk";
import type { NodeProps } from "../screen/controls";
import { useDraft } from "../screen/drafts";
import { classes, Icon, looksOf, Picture, usePose, wordsOf } from "../screen/parts";
import { chosenDial, showsNumberPad } from "../screen/toolbar";
import { units } from "./scene";
import { writtenAs, Written } from "./writing";

const PRESSED_ROLES = ["button", "toggle", "hold", "piece", "slot"];

export function boxOf(node: ViewNode, pose: Partial<Pose> = node): Record<string, string> {
  return {
    width: units(node.width ?? 0),
    height: units(node.height ?? 0),
    transform: `translate(${units(pose.x ?? 0)}, ${units(pose.y ?? 0)}) rotate(${pose.rotation ?? 0}deg)`,
  };
}

/** A band of a node that has no picture to say where its words go. */
function plainWriting(node: ViewNode, top: number, part: number): Writing {
  const height = node.height ?? 0;
  return { box: [12, height * top, -12, height * part], size: 42, ink: "light" };
}

function Face({ node, pose }: NodeProps & { pose: Pose }): JSX.Element {
  const picture = pictureOf(node);
  const notes = notesOn(node.art);
  const isPlain = !isKnown(node.art) && !is(node, "blurred");
  const hasEntry = node.role === "field" || node.role === "dial" || node.role === "slider";
  const label = isPlain ? plainWriting(node, 0, hasEntry ? 0.3 : 1) : notes.label;
  const isBeckoning = is(node, "glowing") && isUsable(node);
  const overlays = layersOf(node.art)
    .slice(1)
    .filter((layer) => opacityOf(layer, node.value) > 0);
  const isRunning = node.motion !== undefined || node.role === "gauge";
  return (
    <span class={classes("face", isPlain && "is-plain", notes.turns && "turns")}>
      {picture !== undefined && isBeckoning && (
        <span class="halo">
          <Picture name={picture} />
        </span>
      )}
      {picture !== undefined && <Picture name={picture} />}
      {overlays.map(({ art }) => (
        <Picture key={art} name={art} />
      ))}
      {(node.role === "toggle" || node.role === "hold") && <span class="toggle-track" />}
      {label && (
        <Written writing={label} text={isPlain ? (node.glyph ?? node.label) : node.label} />
      )}
      {notes.glyph && node.glyph !== undefined && (
        <Written writing={notes.glyph} text={node.glyph} />
      )}
      {isRunning && node.maximum !== undefined && (
        <span class="progress">
          <span style={{ transform: `scaleX(${pose.value / node.maximum})` }} />
        </span>
      )}
      {node.role === "piece" && <span class="name-tag">{node.label}</span>}
    </span>
  );
}

function Dial({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const { value = 0, minimum = 0, maximum = 0 } = node;
  const step = (by: number): void => {
    desk.arrange({ dial: node.id });
    desk.driver.apply(node.id, "step", by);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1, Enter: 1, " ": 1 }[event.key];
    if (by !== undefined) {
      event.preventDefault();
      step(by);
    }
  };
  const count = maximum - minimum + 1;
  const numeral = (offset: number): JSX.Element => {
    const number = ((value - minimum + offset + count) % count) + minimum;
    return (
      <span key={number} style={{ "--offset": offset }} class={offset === 0 ? "is-current" : ""}>
        {number}
      </span>
    );
  };
  // With the number pad open, the first touch only says which dial it is for.
  const isChoosing = desk.now.showsNumberPad === true && chosenDial(desk)?.id !== node.id;
  const half = (name: string, by: number): JSX.Element => (
    <button
      type="button"
      class={`half is-${name}`}
      tabIndex={-1}
      aria-label={`${node.label}: ${name}`}
      onClick={() => (isChoosing ? desk.arrange({ dial: node.id }) : step(by))}
    />
  );
  return (
    <>
      <span
        {...writtenAs(notesOn(node.art).entry ?? plainWriting(node, 0.3, 0.7))}
        aria-hidden="true"
      >
        <span class="drum">{(count > 4 ? [2, 1, 0, -1, -2] : [0]).map(numeral)}</span>
      </span>
      <div
        data-node={node.id}
        class="turner"
        role="spinbutton"
        tabIndex={is(node, "partners") ? -1 : 0}
        aria-label={wordsOf(node)}
        aria-valuenow={value}
        aria-valuemin={minimum}
        aria-valuemax={maximum}
        aria-disabled={!isUsable(node)}
        onFocus={() => desk.arrange({ dial: node.id })}
        onKeyDown={onKeyDown}
        onClick={() => step(1)}
      />
      {isUsable(node) && half("up", 1)}
      {isUsable(node) && half("down", -1)}
    </>
  );
}

function Entry({ node }: NodeProps): JSX.Element {
  const draft = useDraft(node);
  const submit = (event: Event): void => {
    event.preventDefault();
    draft.send();
  };
  const leave = (event: FocusEvent & { currentTarget: HTMLInputElement }): void => {
    // A player who has only gone to another window has not finished.
    if (draft.isChanged && document.hasFocus() && event.currentTarget.value.trim() !== "") {
      draft.send();
    }
  };
  // The input covers the whole picture, to be easy to touch, and is padded down to its line.
  const writing = notesOn(node.art).entry ?? plainWriting(node, 0.3, 0.7);
  const [left = 0, top = 0, , height = 0] = writing.box;
  const padding = [top, left, (node.height ?? 0) - top - height].map(units).join(" ");
  return (
    <form onSubmit={submit}>
      <input
        {...draft.input}
        class={classes("entry", `ink-${writing.ink ?? "dark"}`, writing.font)}
        style={{ padding, "--size": units(writing.size) }}
        aria-label={node.label}
        placeholder={isUsable(node) ? "type here" : ""}
        spellcheck={false}
        autocapitalize="characters"
        enterkeyhint="done"
        onBlur={leave}
      />
      {draft.isChanged && (
        <button
          class="icon-button"
          aria-label="Done"
          onMouseDown={(event) => event.preventDefault()}
        >
          <Icon name="icon_check" />
        </button>
      )}
    </form>
  );
}

export function Figure({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const pose = usePose(node);
  const isPadded = showsNumberPad(desk) && chosenDial(desk)?.id === node.id;
  const shared = {
    class: classes(
      "figure",
      `role-${node.role}`,
      looksOf(node),
      isUsable(node) && "is-usable",
      isPadded && "is-padded",
      node.motion && "is-moving",
    ),
    style: boxOf(node, pose),
  };
  const face = <Face node={node} pose={pose} />;

  if (node.role === "dial" || node.role === "slider" || node.role === "field") {
    const Control = node.role === "field" ? Entry : Dial;
    return (
      <div {...shared} data-figure={node.id}>
        {face}
        <Control node={node} />
      </div>
    );
  }
  if (!PRESSED_ROLES.includes(node.role) && !isUsable(node)) {
    return (
      <div {...shared} data-node={node.id} role="img" aria-label={wordsOf(node)} tabIndex={-1}>
        {face}
      </div>
    );
  }
  const isSwitch = node.role === "toggle" || node.role === "hold";
  return (
    <button
      {...shared}
      type="button"
      data-node={node.id}
      aria-label={wordsOf(node)}
      aria-pressed={
        isSwitch ? node.value === 1 : node.role === "piece" ? is(node, "selected") : undefined
      }
      aria-disabled={!isUsable(node)}
      tabIndex={isUsable(node) ? 0 : -1}
      onClick={() => desk.driver.activate(node.id)}
    >
      {face}
    </button>
  );
}
