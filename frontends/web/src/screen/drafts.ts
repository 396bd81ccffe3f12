// What has been typed into a field, and not yet handed to the game.
import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { isUsable, type ViewNode } from "../core/view";
import { useDesk } from "../desk";

const unsent = new Set<() => boolean>();
/** A half-written message outlasts its field, which moves when a drawer or a pause closes. */
const message: { current: string | undefined } = { current: undefined };

export function hasHalfAMessage(): boolean {
  return Boolean(message.current);
}

/** Hands in what is typed on a page, before one of its buttons acts. False if some is too long. */
export function sendDrafts(): boolean {
  return [...unsent].every((send) => send());
}

interface Draft {
  input: InputHTMLAttributes & { "data-node": string };
  /** False if it was too long. Then it stays where it is, to be shortened. */
  send: () => boolean;
  isChanged: boolean;
}

/** A field that `adds` to something, as the chat's does, is emptied by each sending. */
export function useDraft(node: ViewNode, adds = false): Draft {
  const { driver } = useDesk();
  const own = useRef<string | undefined>(undefined);
  const typed = node.id === "app.talk" ? message : own;
  const isSent = useRef(typed.current === undefined);
  const [, setEdits] = useState(0);
  const edit = (text: string | undefined): void => {
    typed.current = text;
    isSent.current = text === undefined;
    setEdits((edits) => edits + 1);
  };

  const send = (): boolean => {
    const text = (typed.current ?? node.text ?? "").trim();
    const excess = new TextEncoder().encode(text).length - (node.maximum ?? 0);
    if (excess > 0) {
      driver.tell("amber", `That is too long, by about ${excess} letters.`);
      return false;
    }
    isSent.current = true;
    if (adds) {
      edit(undefined);
    }
    if (text !== "" || !adds) {
      driver.apply(node.id, "set", text);
    }
    return true;
  };

  // What the game refuses stays in the field. What it takes comes back as the node's text.
  useLayoutEffect(() => {
    if (isSent.current && typed.current !== undefined) {
      edit(undefined);
    }
  }, [node.text]);

  useLayoutEffect(() => {
    const sendIfChanged = (): boolean => isSent.current || send();
    if (!adds && (node.region === "menu" || node.region === "dialog")) {
      unsent.add(sendIfChanged);
    }
    return () => unsent.delete(sendIfChanged);
  });

  return {
    send,
    get isChanged() {
      return !isSent.current;
    },
    input: {
      "data-node": node.id,
      type: "text",
      value: typed.current ?? node.text ?? "",
      disabled: !isUsable(node),
      autocomplete: "off",
      onInput: (event) => edit(event.currentTarget.value),
    },
  };
}
