// The chat, and the sentences that the bot offers.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { nodesIn } from "../core/view";
import { useDesk } from "../desk";
import { Button, Field } from "./controls";
import { classes, looksOf } from "./parts";

export function Chat(): JSX.Element {
  const { view } = useDesk().driver;
  const log = useRef<HTMLDivElement>(null);
  const messages = nodesIn(view, "chat").filter(({ role }) => role === "text");
  const replies = nodesIn(view, "chat").filter(({ role }) => role === "button");
  const talk = nodesIn(view, "toolbar").find(({ role }) => role === "field");

  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [messages[messages.length - 1]?.id, replies.length]);

  return (
    <>
      <div
        ref={log}
        class="chat-log scrolls"
        role="log"
        aria-live="off"
        aria-label="Messages"
        tabIndex={0}
      >
        {messages.length === 0 && (
          <p class="empty">Talk aloud, or write here. Say what you see: your partner cannot.</p>
        )}
        {messages.map((node) => (
          <p key={node.id} data-node={node.id} class={classes("message", looksOf(node))}>
            <bdi class="speaker">{node.label}</bdi> <span dir="auto">{node.text}</span>
          </p>
        ))}
      </div>
      {replies.length > 0 && (
        <div class="replies scrolls" role="group" aria-label="Things you could say">
          {replies.map((node) => (
            <Button key={node.id} node={node} />
          ))}
        </div>
      )}
      {talk && <Field node={talk} />}
    </>
  );
}
