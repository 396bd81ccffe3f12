// A room's code, its link and its QR code.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import type { ViewNode } from "../core/view";
import { useDesk } from "../desk";
import { copy } from "../driver/sharing";
import { IconButton } from "./parts";

export function Invitation({ node, link }: { node: ViewNode; link: ViewNode }): JSX.Element {
  const { driver } = useDesk();
  const shown = useRef<HTMLSpanElement>(null);
  const url = link.text ?? "";
  const code = node.glyph ?? "";
  // The server works the link out for itself. Its host is here so that a new one is fetched anew.
  const query = `${url.includes("?near") ? "near&" : ""}at=${encodeURIComponent(url.split("/")[2] ?? "")}`;
  const copyLink = async (): Promise<void> => {
    if (shown.current) {
      getSelection()?.selectAllChildren(shown.current);
    }
    const isCopied = await copy(url);
    driver.tell(
      "green",
      isCopied ? "The link is copied." : "The link is selected, for you to copy.",
    );
  };
  const share = (): void => {
    // It is refused when the player thinks better of it.
    navigator.share({ title: "EscapeTogether", url }).catch(() => undefined);
  };
  return (
    <section class="invitation" aria-label="Invitation">
      <img src={`/join/${code}/qr.svg?${query}`} alt={link.label} />
      <div>
        <p class="invitation-code" data-node={node.id}>
          <span class="caption">Room code</span> <strong>{code}</strong>
        </p>
        <p class="aside">{node.text}</p>
      </div>
      <p class="invitation-link">
        <span ref={shown} data-node={link.id}>
          {url}
        </span>
        <IconButton icon="icon_copy" label="Copy the link" onClick={() => void copyLink()} />
        {"share" in navigator && (
          <IconButton icon="icon_share" label="Share the link" onClick={share} />
        )}
      </p>
    </section>
  );
}
