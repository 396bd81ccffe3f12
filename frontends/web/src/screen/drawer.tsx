// The chat, the notes, the album and the pockets: a column on a wide screen, and otherwise a sheet
// that slides up.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { addressOf, hasPicture } from "../art";
import { carried, is, isUsable, nodesIn } from "../core/view";
import { type Desk, type Drawer, useDesk } from "../desk";
import { useSwipe } from "../input/swipe";
import { Chat } from "./chat";
import { Field } from "./controls";
import { Flow } from "./flow";
import { classes, Icon, IconButton, looksOf, Picture, wordsOf } from "./parts";

export const DRAWERS: Record<Drawer, { label: string; icon: string; key: string }> = {
  chat: { label: "Chat", icon: "icon_chat", key: "t" },
  inventory: { label: "Pockets", icon: "icon_pockets", key: "i" },
  notes: { label: "Notes", icon: "icon_notes", key: "n" },
  album: { label: "Album", icon: "icon_album", key: "o" },
};

/** A click that no pointer made is a key's or a screen reader's, and takes the focus inside. */
export function toggleDrawer(desk: Desk, name: Drawer, click: MouseEvent): void {
  const opens = desk.now.drawer !== name;
  desk.arrange({ drawer: opens ? name : undefined, showsMoreTools: false });
  if (opens && click.detail === 0 && desk.driver.settings.single_switch === 0) {
    const first = "input, .item, .album-photo, .empty[tabindex]";
    document.querySelector(".drawer")?.querySelector<HTMLElement>(first)?.focus();
  }
}

export function Pockets(): JSX.Element {
  const { driver, now } = useDesk();
  // A finger cannot hover, to read about a thing.
  const isSheet = now.layout !== "between";
  const items = nodesIn(driver.view, "inventory");
  const inHand = carried(driver.view);
  return (
    <div class="pockets" role="group" aria-label="Pockets">
      {items.length === 0 && (
        <p class="empty" tabIndex={-1}>
          Your pockets are empty.
        </p>
      )}
      {items.map((node) => (
        <button
          type="button"
          key={node.id}
          data-node={node.id}
          class={classes("item", looksOf(node))}
          aria-label={wordsOf(node)}
          aria-pressed={is(node, "selected")}
          aria-disabled={!isUsable(node)}
          onClick={() => driver.activate(node.id)}
        >
          <span class="item-art">{hasPicture(node.art) && <Picture name={node.art} />}</span>
          <span>
            {node.label} {isSheet && <span class="aside">{node.text}</span>}
          </span>
        </button>
      ))}
      {inHand?.region === "inventory" && (
        <p class="aside">{!isSheet && inHand.text} Choose something to use it on.</p>
      )}
    </div>
  );
}

function Notes(): JSX.Element {
  const nodes = nodesIn(useDesk().driver.view, "notes");
  const field = nodes.find(({ role }) => role === "field");
  const notes = nodes.filter((node) => node !== field);
  return (
    <>
      <div class="notes flow scrolls" role="group" aria-label="Your notes" tabIndex={0}>
        {notes.length === 0 && (
          <p class="empty">Hints and discoveries are kept here, with notes that only you see.</p>
        )}
        <Flow nodes={notes} />
      </div>
      {field && <Field node={field} />}
    </>
  );
}

function Album(): JSX.Element {
  const desk = useDesk();
  const photos = nodesIn(desk.driver.view, "album");
  const open = (id: string): void => {
    desk.driver.activate(id);
    desk.arrange({ drawer: desk.now.layout === "between" ? "album" : undefined });
  };
  return (
    <div class="album scrolls">
      {photos.length === 0 && (
        <p class="empty" tabIndex={-1}>
          No photographs yet.
        </p>
      )}
      {photos.map((node) => (
        <button
          type="button"
          key={node.id}
          data-node={node.id}
          class={classes("button album-photo", looksOf(node))}
          onClick={() => open(node.id)}
        >
          {hasPicture(node.art) && <img src={addressOf(node.art)} alt="" />}
          <span>
            {node.label}
            <span class="aside">{node.text}</span>
          </span>
        </button>
      ))}
    </div>
  );
}

const CONTENTS = { chat: Chat, inventory: Pockets, notes: Notes, album: Album };

/** Its children are more tabs. */
export function DrawerPanel({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const desk = useDesk();
  const [isTall, setTall] = useState(false);
  const close = (): void => {
    setTall(false);
    desk.arrange({ drawer: undefined });
  };
  const swipe = useSwipe(() => setTall(true), close);
  const open = desk.openDrawer();
  if (!open) {
    return null;
  }
  const isColumn = desk.hasDrawerColumn();
  const isOnPage = nodesIn(desk.driver.view, "menu").length > 0;
  const names = isOnPage ? ["chat" as const] : (Object.keys(DRAWERS) as Drawer[]);
  const tabs = names.filter((name) => !isColumn || name !== "inventory");
  const Contents = CONTENTS[open];
  return (
    <aside
      class={classes("drawer", isColumn ? "is-column" : "is-sheet", isTall && "is-tall")}
      aria-label={DRAWERS[open].label}
      data-scan
    >
      <div class="drawer-tabs" {...swipe}>
        {tabs.map((name) => (
          <button
            type="button"
            key={name}
            data-drawer={name}
            class={classes("tab", name === "chat" && desk.now.unread > 0 && "is-glowing")}
            aria-pressed={name === open}
            onClick={() => desk.arrange({ drawer: name })}
          >
            <Icon name={DRAWERS[name].icon} />
            <span>{DRAWERS[name].label}</span>
          </button>
        ))}
        {children}
        {!isColumn && <IconButton icon="icon_close" label="Close" onClick={close} />}
      </div>
      <Contents />
    </aside>
  );
}
