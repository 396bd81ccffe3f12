// Words on a picture, in the place that the picture keeps for them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Writing } from "../art";
import type { ViewNode } from "../core/view";
import { useDesk } from "../desk";
import { classes, Picture } from "../screen/parts";
import { units } from "./units";

const SMALLEST_FIT = 0.5;

/** A band of a node that has no picture to say where its words go. */
export function plainWriting(node: ViewNode, top: number, part: number): Writing {
  const height = node.height ?? 0;
  const margin = node.role === "choice" ? 52 : 12;
  return { box: [margin, height * top, -margin, height * part], size: 42, ink: "light" };
}

/** The class and the style of an element that holds this writing. */
export function writtenAs(writing: Writing): { class: string; style: Record<string, string> } {
  const [x = 0, y = 0, width = 0, height = 0] = writing.box;
  return {
    class: classes(
      "writing",
      `ink-${writing.ink ?? "dark"}`,
      writing.font,
      writing.top && "is-top",
    ),
    style: {
      left: units(x),
      top: units(y),
      width: width > 0 ? units(width) : `calc(100% - ${units(x - width)})`,
      height: units(height),
      "--size": units(writing.size),
    },
  };
}

/** A wide font or a long word is made smaller until it fits. */
function fit(box: HTMLElement, words: HTMLElement): void {
  for (let scale = 1; scale >= SMALLEST_FIT; scale -= 0.05) {
    box.style.setProperty("--fit", scale.toFixed(2));
    if (words.scrollWidth <= box.clientWidth + 1 && words.offsetHeight <= box.clientHeight + 1) {
      return;
    }
  }
}

export function Written({ writing, text }: { writing: Writing; text: string }): JSX.Element {
  const { settings } = useDesk().driver;
  const box = useRef<HTMLSpanElement>(null);
  const words = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => {
      if (box.current && words.current) {
        fit(box.current, words.current);
      }
    };
    // The scene is measured after its parts are laid out, and a font may still be on its way.
    const request = requestAnimationFrame(refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      cancelAnimationFrame(request);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [text, settings]);
  const [first, ...rest] = text.split("\n");
  // A tag is drawn by the style sheet, as its letter is no part of the thing's name.
  const isTag = writing.on !== undefined;
  return (
    <span ref={box} {...writtenAs(writing)} aria-hidden="true">
      {writing.on !== undefined && <Picture name={writing.on} />}
      <span ref={words} class="words" data-tag={isTag ? first : undefined}>
        {!isTag && first}
        {rest.map((line) => (
          <span key={line} class="later-line">
            {` ${line}`}
          </span>
        ))}
      </span>
    </span>
  );
}
