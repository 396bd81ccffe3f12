// What the tests put into each page, to read it. It presses nothing: all input is the driver's.

const CONTROLS = "button, input, [role=spinbutton], [role=slider], [role=application]";

const faults = [];
const noteFault = (fault) => faults.push(String(fault));
addEventListener("error", (event) => noteFault(event.message));
addEventListener("unhandledrejection", (event) => noteFault(event.reason));
addEventListener("securitypolicyviolation", (event) => noteFault(event.violatedDirective));
console.error = (...parts) => noteFault(parts.join(" "));

const pointersUsed = new Set();
addEventListener("pointerdown", (event) => pointersUsed.add(event.pointerType), true);

// On a busy machine a tap's release may come half a second after its press, and make it a long
// one. So the page's timer for that runs slow, except while a test means to hold.
const LONG_PRESS_MS = 500;
const presses = { areHeld: false };
const startTimer = window.setTimeout.bind(window);
window.setTimeout = (next, ms, ...given) => {
  const timesTap = window.event?.type === "pointerdown" && ms === LONG_PRESS_MS && !presses.areHeld;
  return startTimer(next, timesTap ? 10 * ms : ms, ...given);
};

const all = (selector) => Array.from(document.querySelectorAll(selector));
const one = (selector) => document.querySelector(selector);
const squeeze = (text) => text.replace(/\s+/g, " ").trim();
const isShown = (element) => element.getClientRects().length > 0 && !element.closest("[inert]");
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

function nameOf(element) {
  return squeeze(
    element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent,
  );
}

/** Its name, and its setting if that has words of its own. */
function labelOf(element) {
  const setting = element.getAttribute("aria-valuetext");
  return nameOf(element) + (setting === null ? "" : `: ${setting}`);
}

/** All that is written on the screen, and then all its labels. The narrator only repeats them. */
function words() {
  const told = all("[aria-label]")
    .filter((element) => element.getClientRects().length > 0)
    .map((element) => {
      const value = element.getAttribute("aria-valuenow") ?? (element.value || null);
      return labelOf(element) + (value === null ? "" : ` = ${value}`);
    });
  const written = document.body.innerText.replace(one(".narrator")?.innerText ?? "", "");
  return squeeze([written, ...told].join(" | "));
}

/** A style may put words in capitals. */
const says = (text) => [text, text.toUpperCase()].some((form) => words().includes(form));

// A toast may come and go while a busy machine keeps the test waiting. So those that have come since
// the player's last input are kept, each until it has been asked for.
const unaskedToasts = new Set();
const knownToasts = new WeakSet();
for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => unaskedToasts.clear(), true);
}
new MutationObserver(() => {
  for (const toast of all(".toast").filter((each) => !knownToasts.has(each))) {
    knownToasts.add(toast);
    unaskedToasts.add(squeeze(toast.textContent));
  }
}).observe(document.documentElement, { childList: true, subtree: true });

function hasSaid(texts) {
  const toastWith = (text) => [...unaskedToasts].find((toast) => toast.includes(text));
  const hasAll = texts.every((text) => says(text) || toastWith(text));
  if (hasAll) {
    texts.map(toastWith).forEach((toast) => unaskedToasts.delete(toast));
  }
  return hasAll;
}

/** The usable control with this name, or else the first whose name starts so. */
function control(name) {
  const usable = Array.from((one(".letters") ?? document).querySelectorAll(CONTROLS)).filter(
    (element) => isShown(element) && !element.matches(":disabled, [aria-disabled=true]"),
  );
  return (
    usable.find((element) => nameOf(element) === name) ??
    usable.find((element) => nameOf(element).startsWith(name))
  );
}

function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}

/** The middle of a control, once it is at rest there and nothing covers it. */
async function aim(name) {
  // A typeface that has yet to arrive will move everything. Measuring the page asks for it.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  const element = control(name);
  if (!element) {
    return undefined;
  }
  const isBare = (point) => element.contains(document.elementFromPoint(...point));
  if (!isBare(middleOf(element)) && element.closest(".scrolls")) {
    element.scrollIntoView({ block: "center", inline: "center" });
  }
  const before = middleOf(element);
  await new Promise(requestAnimationFrame);
  const point = middleOf(element);
  return String(before) === String(point) && isBare(point) && point;
}

async function wait(condition, patienceMs) {
  const deadline = Date.now() + patienceMs;
  for (let gapMs = 15; ; gapMs = Math.min(gapMs * 1.3, 150)) {
    const result = await condition();
    if (result || Date.now() > deadline) {
      return result;
    }
    await pause(gapMs);
  }
}

/** From now on, no toast's time runs out. */
function stopClock() {
  const nowMs = performance.now();
  performance.now = () => nowMs;
  window.setTimeout = (next, ms) => (ms > LONG_PRESS_MS ? 0 : startTimer(next, ms));
}

/** Takes over the clock that the scanner steps by, so that no test waits for it. */
const scanner = {
  step: undefined,
  paceMs: 0,
  waitedMs: 0,
  lastUsed: undefined,

  takeClock() {
    window.setInterval = (step, paceMs) => {
      Object.assign(scanner, { step, paceMs });
      return 0;
    };
    for (const use of ["click", "input"]) {
      addEventListener(use, ({ target }) => (scanner.lastUsed ??= target), true);
    }
  },

  /** Lets the frame move on until it holds the element. False if it never does. */
  reach(element) {
    scanner.lastUsed = undefined;
    for (let steps = 0; steps < 100; steps++) {
      if (element.hasAttribute("data-scanned")) {
        return true;
      }
      scanner.step();
      scanner.waitedMs += scanner.paceMs;
    }
    return false;
  },
};

window.probe = { faults, pointersUsed, all, one, isShown, nameOf, labelOf, words, says };
Object.assign(window.probe, { control, middleOf, aim, wait, scanner, presses, hasSaid, stopClock });
