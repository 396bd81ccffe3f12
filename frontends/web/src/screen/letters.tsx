// Letters on the screen, for a player with one switch to write with.
import type { JSX } from "preact";

import { useDesk } from "../desk";
import { classes } from "./parts";

const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz0123456789");

export function Letters(): JSX.Element | null {
  const desk = useDesk();
  const input = desk.now.spelling;
  if (!input?.isConnected) {
    return null;
  }
  const write = (text: string): void => {
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    desk.redraw();
  };
  const close = (): void => desk.arrange({ spelling: undefined });
  const finish = (): void => {
    close();
    input.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  const key = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class={label.length > 1 ? "key is-wide" : "key"} onClick={onClick}>
      {label}
    </button>
  );
  // A name, or a sentence, starts with a capital.
  const shaped = (letter: string): string => (input.value === "" ? letter.toUpperCase() : letter);
  // The board keeps to the other half of the screen. On a small one, its header must do.
  const { top, bottom } = input.getBoundingClientRect();
  const isAbove = top > innerHeight - bottom;
  return (
    <div
      class={classes("letters", isAbove && "is-above")}
      role="dialog"
      aria-label="Letters"
      data-scan
      data-scan-only
    >
      <header>
        <span class="caption">
          {input.getAttribute("aria-label") ?? input.labels?.[0]?.textContent}
        </span>
        <output>{input.value}</output>
      </header>
      <div>
        {key("Space", () => write(`${input.value} `))}
        {key("Done", finish)}
        {key("Rub out", () => write(Array.from(input.value).slice(0, -1).join("")))}
        {key("Close", close)}
      </div>
      {LETTERS.map((letter) => key(shaped(letter), () => write(input.value + shaped(letter))))}
    </div>
  );
}
