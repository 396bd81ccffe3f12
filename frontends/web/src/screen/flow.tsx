// Nodes that follow one another down a page or a panel.
import type { ComponentChildren, JSX } from "preact";

import { addressOf, hasPicture, notesOn } from "../art";
import { is, type ViewNode } from "../core/view";
import { useDesk } from "../desk";
import { Button, Choice, Clock, Field, Gauge, type NodeProps, Slider, Toggle } from "./controls";
import { Invitation } from "./invitation";
import { isMontage, photoNumberOf, PhotoRow, Snapshot } from "./montage";
import { classes, looksOf } from "./parts";

const USUAL_PAPER = "letter_paper";

/** Whether it is single letters and blanks, such as "A _ C". */
function isSpelt(text = ""): boolean {
  return /^\S( \S)+$/.test(text);
}

/** A line that is a command to type is set apart. */
function withCommands(text = ""): ComponentChildren {
  return text.split(/^(\.\/.*)$/m).map((part, index) => (index % 2 ? <code>{part}</code> : part));
}

function Paper({ node, children }: NodeProps & { children: ComponentChildren }): JSX.Element {
  const art = hasPicture(node.art) ? node.art : USUAL_PAPER;
  const { ink = "dark", margin, ruled, italic } = notesOn(art);
  return (
    <section
      data-node={node.id}
      class={classes(
        "paper",
        `ink-${ink}`,
        margin && "has-margin",
        ruled && "is-ruled",
        italic && "is-italic",
        looksOf(node),
      )}
      style={{ borderImageSource: `url("${addressOf(art)}")` }}
    >
      <h2>{node.label}</h2>
      {children}
    </section>
  );
}

function Prose({ node }: NodeProps): JSX.Element {
  if (is(node, "blurred")) {
    return <div data-node={node.id} class="blurred-line" role="img" aria-label={node.label} />;
  }
  return (
    <p
      data-node={node.id}
      class={classes("prose", looksOf(node), isSpelt(node.label) && "is-spelt")}
    >
      {hasPicture(node.art) && (
        <span class="vignette" aria-hidden="true">
          <img src={addressOf(node.art)} alt="" />
          <span>{node.glyph}</span>
        </span>
      )}
      <span>{node.label}</span>
    </p>
  );
}

interface ItemProps extends NodeProps {
  all: ViewNode[];
}

function Item({ node, all }: ItemProps): JSX.Element | null {
  const { usesTouch } = useDesk();
  const next = all[all.indexOf(node) + 1];
  const nested = all
    .filter(({ parent }) => parent === node.id)
    .map((child) => <Item key={child.id} node={child} all={all} />);
  const leadsOn = is(node, "primary") && !next;
  const isBrief = node.text === undefined && !is(node, "primary");
  if (isMontage(node)) {
    // A page hangs it over its picture, outside the card.
    return node.region === "menu" ? null : <>{nested}</>;
  }
  if (photoNumberOf(node) > 0) {
    return <PhotoRow node={node} all={all} />;
  }
  switch (node.role) {
    case "heading":
      if (nested.length > 0) {
        return <Paper node={node}>{nested}</Paper>;
      }
      return node.region === "menu" ? <h1>{node.label}</h1> : <h2>{node.label}</h2>;
    case "document":
      if (next?.art === "qr") {
        return <Invitation node={node} link={next} />;
      }
      return (
        <Paper node={node}>
          <p class={classes(isSpelt(node.text) && "is-spelt")}>{withCommands(node.text)}</p>
        </Paper>
      );
    case "image":
      if (node.media !== undefined) {
        return <Snapshot node={node} />;
      }
      return is(node, "scenery") ? null : <Prose node={node} />;
    case "button":
      if (node.id === "app.ours.photo" && node.text === undefined) {
        const text = usesTouch ? "Or several at once." : "Or several at once, or drop them here.";
        return <Item node={{ ...node, text }} all={all} />;
      }
      return (
        <div
          class={classes("button-row", leadsOn && "leads-on", isBrief && "is-brief", looksOf(node))}
        >
          <Button node={node} />
          {nested}
        </div>
      );
    case "toggle":
    case "hold":
      return <Toggle node={node} />;
    case "choice":
    case "dial":
      return <Choice node={node} />;
    case "slider":
      return <Slider node={node} />;
    case "field":
      return <Field node={node} next={next} />;
    case "gauge":
      return <Gauge node={node} />;
    case "clock":
      return <Clock node={node} />;
    default:
      return <Prose node={node} />;
  }
}

export function Flow({ nodes }: { nodes: ViewNode[] }): JSX.Element {
  // A paper with a new title is a new paper, and is laid down afresh.
  const keyOf = (node: ViewNode): string => node.id + (node.role === "document" ? node.label : "");
  return (
    <>
      {nodes
        .filter((node) => node.parent === undefined)
        .map((node) => (
          <Item key={keyOf(node)} node={node} all={nodes} />
        ))}
    </>
  );
}
