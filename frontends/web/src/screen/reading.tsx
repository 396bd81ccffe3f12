// The brief and the documents. On a small screen they scroll, and say so.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { is, nodesIn, tableIn, type ViewNode } from "../core/view";
import { useDesk } from "../desk";
import { Flow } from "./flow";
import { classes, Icon, IconButton, looksOf } from "./parts";

/** Less than this below the fold is only a paper's edge. */
const WORTH_SCROLLING = 14;

function Brief({ nodes }: { nodes: ViewNode[] }): JSX.Element {
  return (
    <p class="brief">
      {nodes.map((node) =>
        node.role === "heading" ? (
          <strong key={node.label} data-node={node.id} class={classes("role", looksOf(node))}>
            {node.art !== undefined && <Icon name={node.art} />}
            <span class="unseen">You are the&nbsp;</span>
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

/** Scrolls as little as will show all of an element, or else its top. */
function bringUp(panel: HTMLElement, element: HTMLElement, isStill: boolean): void {
  const { offsetTop, offsetHeight } = element;
  const least = offsetTop + offsetHeight - panel.clientHeight;
  const top = Math.min(offsetTop, Math.max(panel.scrollTop, least));
  panel.scrollTo({ top, behavior: isStill ? "auto" : "smooth" });
}

export function Reading(): JSX.Element {
  const desk = useDesk();
  const { view } = desk.driver;
  const panel = useRef<HTMLDivElement>(null);
  const seen = useRef<Set<Element> | undefined>(undefined);
  const [hasMore, setHasMore] = useState(false);
  const [isScrolled, setScrolled] = useState(false);
  const brief = nodesIn(view, "brief");
  const documents = nodesIn(view, "documents");
  const briefWords = brief.map(({ label }) => label).join();
  const briefBefore = useRef(briefWords);
  const leadsOn = documents.some((node) => is(node, "primary"));

  const measure = (): void => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = panel.current ?? {};
    setHasMore(scrollHeight - scrollTop - clientHeight > WORTH_SCROLLING);
    setScrolled(scrollTop > 0);
  };

  // A new brief is shown; or else a paper that has just come, such as a hint.
  useLayoutEffect(() => {
    const papers = Array.from(panel.current?.querySelectorAll<HTMLElement>(".paper") ?? []);
    const fresh = papers.find((paper) => seen.current?.has(paper) === false);
    if (briefWords !== briefBefore.current) {
      panel.current?.scrollTo(0, 0);
    } else if (fresh && panel.current) {
      bringUp(panel.current, fresh, desk.isStill());
    }
    seen.current = new Set(papers);
    briefBefore.current = briefWords;
    measure();
  });

  // With a number pad there is little room, and the papers matter most.
  useLayoutEffect(() => {
    const paper = panel.current?.querySelector<HTMLElement>(".paper");
    if (paper && desk.now.showsNumberPad) {
      panel.current?.scrollTo(0, paper.offsetTop);
    }
  }, [desk.now.showsNumberPad]);

  const readOn = (): void => {
    const top = (panel.current?.clientHeight ?? 0) * 0.8;
    panel.current?.scrollBy({ top, behavior: desk.isStill() ? "auto" : "smooth" });
  };
  return (
    <>
      <div
        ref={panel}
        class={classes(
          "reading flow scrolls",
          leadsOn && "is-epilogue",
          isScrolled && "is-scrolled",
        )}
        role="region"
        aria-label="To read"
        tabIndex={0}
        data-scan
        onScroll={measure}
      >
        <Brief nodes={brief} />
        <Flow nodes={documents} />
      </div>
      {hasMore && (!leadsOn || tableIn(view)) && (
        <div class="read-on">
          <IconButton icon="icon_right" label="Read on" onClick={readOn} />
        </div>
      )}
    </>
  );
}
