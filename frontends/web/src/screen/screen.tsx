// The whole screen: a page or the game, and over it a dialog.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { backdropOf, notesOn } from "../art";
import { find, nodesIn, tableIn, type ViewNode } from "../core/view";
import { type Desk, DeskContext, useDesk } from "../desk";
import { askForMotion, mustAskForMotion, watchMotion } from "../input/table";
import { Backdrop, Scene } from "../stage/scene";
import { Stage } from "../stage/stage";
import { Status, Table, TableInPlay } from "../table/table";
import { DrawerPanel, Pockets, toggleDrawer } from "./drawer";
import { Flow } from "./flow";
import { Letters } from "./letters";
import { isMontage, Montage } from "./montage";
import { PressMenu, Tip, Toasts } from "./overlays";
import { classes, Icon, IconButton } from "./parts";
import { Reading } from "./reading";
import { NumberPad, PassingTool, Toolbar } from "./toolbar";

function titleOf(nodes: ViewNode[]): string {
  return nodes.find(({ role }) => role === "heading")?.label ?? "Invitation";
}

function Page({ nodes }: { nodes: ViewNode[] }): JSX.Element {
  const desk = useDesk();
  const backdrop = backdropOf(desk.driver.view);
  const isInGame = find(desk.driver.view, "app.menu") !== undefined;
  // A count that follows the title does not make it a new page.
  const [subject] = titleOf(nodes).split(":");
  return (
    <div
      class={classes(
        "page",
        `page-${backdrop.art ?? ""}`,
        backdrop.id === "" && "is-plain",
        notesOn(backdrop.art).tells && "tells",
        nodes.some(isMontage) && "has-montage",
        nodes.some(({ id }) => id.startsWith("app.ours.") && id !== "app.ours.hints") && "is-ours",
      )}
    >
      <Scene key={backdrop.art}>
        <Backdrop node={backdrop} />
      </Scene>
      <main key={subject} class="leaf scrolls" data-scan>
        <Montage nodes={nodes} />
        <div class="card flow">
          <Flow nodes={nodes} />
        </div>
      </main>
      {isInGame && (
        <nav class="corner" aria-label="Tools" data-scan>
          <IconButton
            icon="icon_chat"
            label="Chat"
            onClick={(event) => toggleDrawer(desk, "chat", event)}
          />
          {desk.now.unread > 0 && <span class="badge">{desk.now.unread}</span>}
          <IconButton
            icon="icon_menu"
            label="Menu"
            onClick={() => desk.driver.activate("app.menu")}
          />
        </nav>
      )}
      {isInGame && <DrawerPanel />}
    </div>
  );
}

function Header(): JSX.Element {
  const [title, ...facts] = nodesIn(useDesk().driver.view, "header");
  return (
    <header>
      <h1>{title?.label}</h1>
      <div class="facts">
        <Flow nodes={facts} />
      </div>
    </header>
  );
}

/** In play the tools come before the table, as the keyboard can leave it only backwards. */
function TableGame({ table }: { table: ViewNode }): JSX.Element {
  const desk = useDesk();
  const { view } = desk.driver;
  const hasPapers = nodesIn(view, "documents").length > 0;
  useEffect(() => (hasPapers ? undefined : watchMotion(desk)), [hasPapers]);
  return (
    <main class={classes("game", hasPapers ? "has-table" : "is-at-table")}>
      <Header />
      {hasPapers ? <Reading key={view.scene} /> : <Status />}
      <Toolbar />
      <PassingTool />
      {hasPapers ? <Table node={table} /> : <TableInPlay node={table} />}
    </main>
  );
}

function Game(): JSX.Element {
  const desk = useDesk();
  const { view } = desk.driver;
  const [showsClues, setShowsClues] = useState(false);
  const hasPockets = desk.now.layout === "between" && nodesIn(view, "inventory").length > 0;
  return (
    <main class={classes("game", showsClues && desk.now.drawer && "shows-clues")}>
      <Header />
      <Stage key={`stage ${view.scene}`} />
      <Reading key={`reading ${view.scene}`} />
      <div class="at-hand" data-scan>
        {hasPockets && <Pockets />}
        <NumberPad />
      </div>
      <Toolbar />
      <DrawerPanel>
        {desk.now.layout === "upright" && (
          <button
            type="button"
            class="tab"
            aria-pressed={showsClues}
            onClick={() => setShowsClues(!showsClues)}
          >
            <Icon name="icon_analyst" />
            <span>Clues</span>
          </button>
        )}
      </DrawerPanel>
    </main>
  );
}

/** All behind it is inert. Were it marked as modal too, some browsers would silence the narrator. */
function Dialog({ nodes }: { nodes: ViewNode[] }): JSX.Element {
  const desk = useDesk();
  const offersShake = find(desk.driver.view, "tray.shuffle") && mustAskForMotion(desk);
  // The game's own dialogs may last, as a pause does, and must not shut a player out of the menu.
  const menu = find(desk.driver.view, "app.menu");
  const offersMenu = menu && nodes[0]?.id.startsWith("app.") === false;
  return (
    <div class="veil">
      <div
        key={titleOf(nodes)}
        class={classes("dialog card flow scrolls", offersMenu && desk.driver.nook && "is-compact")}
        role="dialog"
        aria-label={titleOf(nodes)}
        tabIndex={0}
        data-scan
      >
        <Flow nodes={offersMenu ? [...nodes, { ...menu, tone: "muted" }] : nodes} />
        {offersShake && (
          <button type="button" class="button tone-muted" onClick={() => void askForMotion(desk)}>
            Let a shake of the phone shuffle
          </button>
        )}
      </div>
    </div>
  );
}

export function Screen({ desk }: { desk: Desk }): JSX.Element {
  const { view } = desk.driver;
  const page = nodesIn(view, "menu");
  const dialog = nodesIn(view, "dialog");
  const table = tableIn(view);
  const game = table ? <TableGame table={table} /> : <Game />;
  return (
    <DeskContext.Provider value={desk}>
      <div class="world" inert={dialog.length > 0}>
        {page.length > 0 ? <Page nodes={page} /> : game}
      </div>
      {dialog.length > 0 && <Dialog nodes={dialog} />}
      <Letters />
      <PressMenu />
      <Tip />
      <Toasts />
    </DeskContext.Provider>
  );
}
