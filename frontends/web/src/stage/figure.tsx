// One thing on the stage: its picture if it has one, and otherwise a plain shape for its role.
import type { JSX } from "preact";

import { hasPicture, isKnown, notesOn } from "../art";
import { is, isStepped, isSwitch, isUsable, type Pose, type ViewNode } from "../core/view";
import { useDesk } from "../desk";
import type { NodeProps } from "../screen/controls";
import { useDraft } from "../screen/drafts";
import { classes, Icon, looksOf, wordsOf } from "../screen/parts";
import { chosenDial, showsNumberPad } from "../screen/toolbar";
import { placing, restOf, useTravel } from "./motion";
import { Pictures } from "./pictures";
import { Readings, SpokenGauge } from "./readings";
import { units } from "./units";
import { Stepper } from "./stepper";
import { plainWriting, Written } from "./writing";

const PRESSED_ROLES = ["button", "toggle", "hold", "piece", "slot"];

export function boxOf(node: ViewNode, pose: Partial<Pose> = node): Record<string, string> {
  return {
    width: units(node.width ?? 0),
    height: units(node.height ?? 0),
    transform: placing(pose),
  };
}

function Face({ node }: NodeProps): JSX.Element {
  const notes = notesOn(node.art);
  const isPlain = !isKnown(node.art) && !is(node, "blurred");
  const hasEntry = node.role === "field" || isStepped(node);
  const label = isPlain ? plainWriting(node, 0, hasEntry ? 0.3 : 1) : notes.label;
  const hasSwitch = isSwitch(node) && (notes.switch ?? !hasPicture(`${node.art ?? ""}--on`));
  const isChosen = is(node, "selected") && node.role !== "piece";
  return (
    <span class={classes("face", isPlain && "is-plain", notes.fades_in && "fades-in")}>
      <Pictures node={node} />
      {hasSwitch && <span class="toggle-track" />}
      <Readings node={node} />
      {label && (
        <Written writing={label} text={isPlain ? (node.glyph ?? node.label) : node.label} />
      )}
      {/* The two are read as separate words. */}
      {label && notes.glyph && " "}
      {notes.glyph && node.glyph !== undefined && (
        <Written writing={notes.glyph} text={node.glyph} />
      )}
      {node.role === "piece" && <span class="name-tag">{node.label}</span>}
      {isChosen && (
        <span class="chosen-mark">
          <Icon name="icon_check" />
        </span>
      )}
      {node.key !== undefined && isUsable(node) && <kbd aria-hidden="true" data-key={node.key} />}
    </span>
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

function pressedOf(node: ViewNode): boolean | undefined {
  if (isSwitch(node)) {
    return node.value === 1;
  }
  return node.role === "piece" || is(node, "selected") ? is(node, "selected") : undefined;
}

export function Figure({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const isPadded = showsNumberPad(desk) && chosenDial(desk)?.id === node.id;
  const shared = {
    ref: useTravel<HTMLDivElement & HTMLButtonElement>(node),
    class: classes(
      "figure",
      `role-${node.role}`,
      looksOf(node),
      isUsable(node) && "is-usable",
      isPadded && "is-padded",
      node.motion && "is-moving",
    ),
    style: boxOf(node, restOf(node)),
  };
  const face = <Face node={node} />;

  if (isStepped(node) || node.role === "field") {
    const Control = node.role === "field" ? Entry : Stepper;
    return (
      <div {...shared} data-figure={node.id}>
        {face}
        <Control node={node} />
      </div>
    );
  }
  if (node.role === "gauge" && notesOn(node.art).entry) {
    return (
      <div {...shared}>
        {face}
        <SpokenGauge node={node} />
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
  return (
    <button
      {...shared}
      type="button"
      data-node={node.id}
      aria-label={wordsOf(node)}
      aria-pressed={pressedOf(node)}
      aria-keyshortcuts={node.key}
      aria-disabled={!isUsable(node)}
      tabIndex={isUsable(node) ? 0 : -1}
      onClick={() => desk.driver.activate(node.id)}
    >
      {face}
    </button>
  );
}
