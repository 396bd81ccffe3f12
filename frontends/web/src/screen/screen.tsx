// The whole screen: a page or the game, and over it a dialog.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { backdropOf } from "../art";
import { find, nodesIn, type ViewNode } from "../core/view";
import { type Desk, DeskContext, useDesk } from "../desk";
import { Backdrop, Scene } from "../stage/scene";
import { Stage } from "../stage/stage";
import { DrawerPanel, Pockets } from "./drawer";
import { Flow } from "./flow";
import { Letters } from "./letters";
import { PressMenu, Tip, Toasts } from "./overlays";
import { classes, Icon, looksOf } from "./parts";
import { NumberPad, Toolbar } from "./toolbar";

function titleOf(nodes: ViewNode[]): string {
  return nodes.find(({ role }) => role === "heading")?.label ?? "Invitation";
}

function Page({ nodes }: { nodes: ViewNode[] }): JSX.Element {
  const desk = useDesk();
  const backdrop = backdropOf(desk.driver.view);
  const isInGame = find(desk.driver.view, "app.menu") !== undefined;
  const corner = (icon: string, label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="tool" onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <div class={classes("page", `page-${backdrop.art ?? ""}`, backdrop.id === "" && "is-plain")}>
      <Scene key={backdrop.art}>
        <Backdrop node={backdrop} />
      </Scene>
      <main key={titleOf(nodes)} class="leaf scrolls" data-scan>
        <div class="card flow" aria-live="polite">
          <Flow nodes={nodes} />
        </div>
      </main>
      {isInGame && (
        <nav class="corner" aria-label="Tools" data-scan>
          {corner("icon_chat", "Chat", () =>
            desk.arrange({ drawer: desk.now.drawer ? undefined : "chat" }),
          )}
          {corner("icon_menu", "Menu", () => desk.driver.activate("app.menu"))}
        </nav>
      )}
      {isInGame && <DrawerPanel />}
    </div>
  );
}

function Brief({ nodes }: { nodes: ViewNode[] }): JSX.Element {
  return (
    <p class="brief">
      {nodes.map((node) =>
        node.role === "heading" ? (
          <strong key={node.label} data-node={node.id} class={classes("role", looksOf(node))}>
            {node.art !== undefined && <Icon name={node.art} />}
            <span class="unseen">You are the </span>
            {node.label}
          </strong>
        ) : (
          <span key={node.id} data-node={node.id}>
            {" "}
            {node.label}
          </span>
        ),
      )}
    </p>
  );
}

/** The brief and the documents. On a small screen, a paper that has just come is brought up. */
function Reading(): JSX.Element {
  const { view } = useDesk().driver;
  const panel = useRef<HTMLDivElement>(null);
  const seen = useRef(new Set<Element>());
  const documents = nodesIn(view, "documents");
  const brief = nodesIn(view, "brief");
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [brief.map(({ label }) => label).join()]);
  useLayoutEffect(() => {
    const papers = Array.from(panel.current?.querySelectorAll<HTMLElement>(".paper") ?? []);
    const fresh = seen.current.size > 0 && papers.find((paper) => !seen.current.has(paper));
    seen.current = new Set(papers);
    if (fresh && panel.current) {
      const { clientHeight, scrollTop } = panel.current;
      const lowest = Math.min(fresh.offsetTop, fresh.offsetTop + fresh.offsetHeight - clientHeight);
      panel.current.scrollTo({
        top: Math.max(scrollTop > fresh.offsetTop ? 0 : scrollTop, lowest),
        behavior: "smooth",
      });
    }
  });
  return (
    <div
      ref={panel}
      class="reading flow scrolls"
      role="region"
      aria-label="To read"
      aria-live="polite"
      tabIndex={0}
      data-scan
    >
      <Brief nodes={brief} />
      <Flow nodes={documents} />
    </div>
  );
}

function Game(): JSX.Element {
  const desk = useDesk();
  const { view } = desk.driver;
  const [title, ...facts] = nodesIn(view, "header");
  const hasPockets = desk.now.layout === "between" && nodesIn(view, "inventory").length > 0;
  return (
    <main class="game">
      <header>
        <h1>{title?.label}</h1>
        <div class="facts">
          <Flow nodes={facts} />
        </div>
      </header>
      <Stage key={`stage ${view.scene}`} />
      <Reading key={`reading ${view.scene}`} />
      <div class="at-hand" data-scan>
        {hasPockets && <Pockets />}
        <NumberPad />
      </div>
      <Toolbar />
      <DrawerPanel />
    </main>
  );
}

function Dialog({ nodes }: { nodes: ViewNode[] }): JSX.Element {
  return (
    <div class="veil">
      <div
        key={titleOf(nodes)}
        class="dialog card flow scrolls"
        role="dialog"
        aria-modal="true"
        aria-label={titleOf(nodes)}
        tabIndex={0}
        data-scan
      >
        <Flow nodes={nodes} />
      </div>
    </div>
  );
}

export function Screen({ desk }: { desk: Desk }): JSX.Element {
  const { view } = desk.driver;
  const page = nodesIn(view, "menu");
  const dialog = nodesIn(view, "dialog");
  return (
    <DeskContext.Provider value={desk}>
      <div class="world" inert={dialog.length > 0}>
        {page.length > 0 ? <Page nodes={page} /> : <Game />}
      </div>
      {dialog.length > 0 && <Dialog nodes={dialog} />}
      <Letters />
      <PressMenu />
      <Tip />
      <Toasts />
    </DeskContext.Provider>
  );
}
