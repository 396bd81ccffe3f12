// The controls of pages, dialogs and panels: a component for each role.
import type { JSX } from "preact";

import { hasPicture } from "../art";
import { find, is, isUsable, type ViewNode } from "../core/view";
import { elementOf, useDesk } from "../desk";
import { sendDrafts, useDraft } from "./drafts";
import { classes, Icon, IconButton, looksOf, useValue } from "./parts";

export interface NodeProps {
  node: ViewNode;
}

export function Button({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const press = (): void => {
    // A quiet button leads away, and must work whatever has been typed. Closing sends nothing.
    if (node.id === "dialog.close" || sendDrafts() || node.tone === "muted") {
      desk.cue("press");
      desk.driver.activate(node.id);
    }
  };
  const isIconAlone = node.parent !== undefined && hasPicture(node.art);
  return (
    <button
      type="button"
      data-node={node.id}
      class={classes(isIconAlone ? "icon-button" : "button", looksOf(node))}
      aria-disabled={!isUsable(node)}
      aria-label={isIconAlone ? node.label : undefined}
      title={isIconAlone ? node.label : undefined}
      onClick={press}
    >
      {isIconAlone ? (
        <Icon name={node.art ?? ""} />
      ) : (
        <span class="button-label">{node.label}</span>
      )}
      {node.text !== undefined && !is(node, "costly") && <span class="aside">{node.text}</span>}
    </button>
  );
}

export function Toggle({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const flip = (): void => {
    desk.cue("press");
    desk.driver.activate(node.id);
  };
  return (
    <button
      type="button"
      role="switch"
      data-node={node.id}
      class="row toggle"
      aria-checked={node.value === 1}
      aria-disabled={!isUsable(node)}
      onClick={flip}
    >
      <span>
        {node.label}
        {node.text !== undefined && <span class="aside">{node.text}</span>}
      </span>
      <span class="toggle-track" />
    </button>
  );
}

export function Choice({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const step = (by: number): void => {
    desk.cue("press");
    desk.driver.apply(node.id, "step", by);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      event.preventDefault();
      step(event.key === "ArrowLeft" ? -1 : 1);
    }
  };
  const chosen = node.text ?? String(node.value ?? 0);
  return (
    <div class="choice" role="group" aria-label={node.label}>
      <span class="caption">{node.label}</span>
      <div class="choice-bar">
        <Chevron icon="icon_left" label={`${node.label}: previous`} onClick={() => step(-1)} />
        <button
          type="button"
          data-node={node.id}
          aria-label={`${node.label}: ${chosen}`}
          onClick={() => step(1)}
          onKeyDown={onKeyDown}
        >
          {chosen}
        </button>
        <Chevron icon="icon_right" label={`${node.label}: next`} onClick={() => step(1)} />
      </div>
    </div>
  );
}

/** The keyboard has arrows for this, so Tab passes it by. */
function Chevron({ icon, label, onClick }: Parameters<typeof IconButton>[0]): JSX.Element {
  return (
    <button type="button" class="icon-button" tabIndex={-1} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function Slider({ node }: NodeProps): JSX.Element {
  const desk = useDesk();
  const { value = 0, minimum = 0, maximum = 0 } = node;
  return (
    <label class="row slider">
      <span>{node.label}</span>
      <input
        type="range"
        data-node={node.id}
        min={minimum}
        max={maximum}
        value={value}
        style={{ "--part": `${(100 * (value - minimum)) / (maximum - minimum)}%` }}
        onInput={(event) => {
          desk.driver.apply(node.id, "set", event.currentTarget.valueAsNumber);
          desk.cue("press");
        }}
      />
    </label>
  );
}

interface FieldProps extends NodeProps {
  /** What follows it. Enter goes on to press a main button. */
  next?: ViewNode | undefined;
}

export function Field({ node, next }: FieldProps): JSX.Element {
  const { driver } = useDesk();
  const adds = node.id === "app.talk" || (node.region !== "menu" && node.region !== "dialog");
  const draft = useDraft(node, adds);
  const leadsTo = next?.role === "button" && is(next, "primary") ? next : undefined;
  // One of a form's many fields is kept when it is left, and needs no button of its own.
  const isInForm = node.id.startsWith("app.ours.");
  const leave = (): void => {
    if (isInForm && draft.isChanged && find(driver.view, node.id)) {
      draft.send();
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (leadsTo) {
      if (sendDrafts()) {
        driver.activate(leadsTo.id);
      }
    } else if (draft.send() && isInForm) {
      elementOf(next?.id)?.focus();
    }
  };
  const usualKey = isInForm && !leadsTo ? "next" : "go";
  return (
    <form class="field" onSubmit={submit}>
      <label>
        <span class={adds ? "unseen" : "caption"}>{node.label}</span>
        <input
          {...draft.input}
          placeholder={adds ? `${node.label}…` : undefined}
          spellcheck={adds}
          enterkeyhint={adds ? "send" : usualKey}
          // Drawing the page must wait until the focus has arrived, or it would be put back.
          onBlur={() => setTimeout(leave)}
          onKeyDown={({ key }) => key === "Escape" && leave()}
        />
      </label>
      {!leadsTo && !isInForm && (
        // Pressing it must not take the focus, or a phone would put its keyboard away.
        <button
          class="icon-button"
          aria-label={adds ? "Send" : "Done"}
          onMouseDown={(event) => event.preventDefault()}
        >
          <Icon name={adds ? "icon_send" : "icon_check"} />
        </button>
      )}
    </form>
  );
}

export function Gauge({ node }: NodeProps): JSX.Element {
  const { value = 0, maximum = 0 } = node;
  return (
    <span class="gauge" role="img" aria-label={`${node.label}: ${value} of ${maximum}`}>
      {Array.from({ length: maximum }, (_, index) => (
        <span class={classes("gauge-mark", index < value && "is-lit")} />
      ))}
    </span>
  );
}

export function Clock({ node }: NodeProps): JSX.Element {
  const seconds = Math.floor(useValue(node, 1000));
  return (
    <span class="clock" role="timer" aria-live="off">
      <span class="clock-label">{node.label} </span>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
