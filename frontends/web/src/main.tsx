// Starting: the module, the driver, and everything that watches them.
import { render } from "preact";

import { Forerunner } from "./ahead";
import { App } from "./core/app";
import { Module } from "./core/module";
import { Desk } from "./desk";
import { Driver } from "./driver/driver";
import { askAddress } from "./driver/rooms";
import { lasting } from "./driver/storage";
import { Attention } from "./input/attention";
import { watchClicks } from "./input/clicks";
import { watchDrags } from "./input/drag";
import { watchFiles } from "./input/files";
import { watchHolds } from "./input/holds";
import { watchKeys } from "./input/keyboard";
import { Scanner } from "./input/switch";
import { Screen } from "./screen/screen";
import { Feedback } from "./senses/feedback";
import { Surroundings } from "./surroundings";

const NEEDS = ["WebAssembly", "WebSocket", "PointerEvent", "ResizeObserver"];

function turnAway(reason: string): void {
  document.querySelector("#doorstep-reason")?.replaceChildren(reason);
  document.querySelector("#doorstep")?.classList.add("is-shut");
}

function open(driver: Driver, root: Element): void {
  const draw = (): void => {
    surroundings.follow();
    render(<Screen desk={desk} />, root);
    attention.follow();
    scanner.follow();
    feedback.follow();
    forerunner.follow();
  };
  // What follows a drawing may ask for another, which then waits its turn.
  let owed = 0;
  const redraw = (): void => {
    if (owed++ === 0) {
      try {
        for (let drawn = 0; drawn !== owed;) {
          drawn = owed;
          draw();
        }
      } finally {
        owed = 0;
      }
    }
  };
  const desk = new Desk(driver, redraw);
  const surroundings = new Surroundings(desk);
  const attention = new Attention(desk);
  const scanner = new Scanner(desk);
  const feedback = new Feedback(desk);
  const forerunner = new Forerunner(driver);
  watchClicks();
  watchDrags(desk);
  watchHolds(desk);
  watchKeys(desk);
  watchFiles(desk);
  driver.watchView(redraw);
  driver.watchEvents((event) => feedback.answer(event));
  surroundings.fit();
  redraw();
}

async function start(): Promise<void> {
  const missing = NEEDS.find((name) => !(name in window));
  if (missing !== undefined) {
    turnAway(`Sorry: the game needs ${missing}, which this browser lacks or has turned off.`);
    return;
  }
  const loading = fetch("/static/escape.wasm").then((response) => response.arrayBuffer());
  const [module, address] = await Promise.all([
    loading.then((bytes) => Module.start(bytes)),
    askAddress(),
  ]);
  const driver = new Driver(new App(module, lasting.readRecord("settings")));
  driver.begin(address);
  open(driver, document.querySelector("#root") ?? document.body);
  document.querySelector("#doorstep")?.remove();
}

start().catch((error: unknown) => {
  turnAway("Sorry: the game did not load. Check your connection, and reload this page.");
  throw error;
});
