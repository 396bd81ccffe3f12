// The monitor's state and controls. It asks the server for news each second.
import * as draw from "./drawing.js";

/**
 * @typedef {{
 *   hindrance?: string, asked_this_hour: number, hourly_budget: number, room_budget: number,
 *   least_confidence_percent: number, instructions: string, models: draw.Usage[]
 * }} Adviser
 * @typedef {{
 *   code: string, opening: number, has_master: boolean, puzzle: string, hindrance?: string,
 *   usage: draw.Usage, facts: draw.Facts, learnt: draw.Group, entry_count: number,
 *   entries: draw.Entry[]
 * }} Room
 * @typedef {{ adviser: Adviser, rooms: string[], room?: Room }} State
 */

const EVERY_MS = 1000;
const TOKEN_KEY = "escape-together/admin-token";

/** @type {[label: string, subject: string, value: number][]} */
const ADJUSTMENTS = [
  ["Ease this puzzle", "ease", 1],
  ["Next puzzle at tier 1, the easiest", "tier", 1],
  ["Next puzzle at tier 2", "tier", 2],
  ["Next puzzle at tier 3, the usual", "tier", 3],
  ["Next puzzle at tier 4", "tier", 4],
  ["Next puzzle at tier 5, the hardest", "tier", 5],
  ["A free hint: a nudge", "hint", 1],
  ["A free hint: more", "hint", 2],
  ["A free hint: nearly all", "hint", 3],
  ["A tip for the quieter player", "coach", 1],
  ["A tip for tension", "coach", 2],
  ["A tip for silence", "coach", 3],
  ["Open hints with these words", "words", 0],
];

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no #${id}.`);
  }
  return found;
}

const part = (/** @type {string} */ id) => find(id, HTMLElement);
const field = (/** @type {string} */ id) => find(id, HTMLInputElement);
const button = (/** @type {string} */ id) => find(id, HTMLButtonElement);
const roomChoice = find("room", HTMLSelectElement);
const adjustmentChoice = find("adjustment", HTMLSelectElement);

let token = "";
let isPaused = false;
/** @type {State | undefined} */
let state;
/** Which room, and which opening of it, the entries are from. */
let source = "";
let latestNumber = 0;
/** @type {draw.Entry[]} */
let entries = [];
/** @type {draw.Entry | undefined} The one that has been scrubbed to. */
let chosen;
/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

// ---- Drawing ----

/**
 * Leaves a part alone while its data is the same, so that what is selected in it stays so.
 * @param {string} id
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
function fill(id, data, children) {
  const text = JSON.stringify(data);
  if (drawn.get(part(id)) !== text) {
    drawn.set(part(id), text);
    part(id).replaceChildren(...children());
  }
}

/**
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
  fill(id, text, () => [text]);
}

/**
 * @param {Room} room
 * @param {number} shown How many entries there had been, at the moment on show.
 */
function showTimeline(room, shown) {
  const marks = entries.map((entry) => draw.chartMark(entry.facts, entry));
  marks.push(draw.chartMark(room.facts));
  marks.slice(chosen ? shown : marks.length).forEach((mark) => mark.classList.add("later"));
  part("chart").replaceChildren(...marks);
  [...part("stream").children].reverse().forEach((item, index) => {
    item.toggleAttribute("hidden", index >= shown);
  });

  const moment = chosen
    ? `${draw.clock(chosen.time)} · ${draw.headline(chosen)}`
    : `Now · ${room.puzzle}`;
  say("moment", moment);
  field("scrubber").max = String(entries.length);
  field("scrubber").value = String(chosen ? shown - 1 : entries.length);
  field("scrubber").setAttribute("aria-valuetext", moment);
  button("live").disabled = !chosen;
}

/**
 * @param {draw.Advice | undefined} advice
 * @param {number} least
 */
function showConfidence(advice, least) {
  const meter = find("confidence", HTMLMeterElement);
  meter.low = least;
  meter.value = advice?.confidence_percent ?? 0;
  say("threshold", `Under ${least} % is passed over`);
  say("percent", advice ? `${advice.confidence_percent} %` : "–");
  say("reasoning", advice ? advice.reasoning : "No model has advised, and the rules do not guess.");
}

/**
 * @param {Adviser} adviser
 * @param {Room} room
 */
function showUsage(adviser, room) {
  const rows = [...adviser.models, { ...room.usage, name: "This room" }];
  const priceIn = field("price-in").valueAsNumber || 0;
  const priceOut = field("price-out").valueAsNumber || 0;
  fill("usage", [rows, priceIn, priceOut], () =>
    rows.map((usage) => draw.usageRow(usage, priceIn, priceOut)),
  );
  say(
    "budget",
    `Budget: ${adviser.asked_this_hour} of ${adviser.hourly_budget} this hour, and ` +
      `${room.usage.questions} of ${adviser.room_budget} in this room.`,
  );
}

/** @param {State} news */
function noticeFor({ room, rooms }) {
  if (room) {
    return room.has_master ? "" : "This room has no game master. An override would bring one in.";
  }
  const wanted = wantedRoom() && `Room ${wantedRoom()} is not in play on this server. `;
  return wanted + (rooms.length > 0 ? "Choose a room." : "Waiting for a room.");
}

function show() {
  part("door").hidden = state !== undefined;
  part("tools").hidden = !state;
  part("desk").hidden = !state?.room;
  if (!state) {
    return;
  }
  const { adviser, room, rooms } = state;
  const codes = [...new Set([room?.code ?? "", ...rooms])].sort();
  fill("room", codes, () => codes.map((code) => new Option(code || "None", code)));
  roomChoice.value = room?.code ?? "";
  say("notice", noticeFor(state));
  if (!room) {
    return;
  }
  const past = chosen ? entries.slice(0, entries.indexOf(chosen) + 1) : entries;
  const facts = chosen?.facts ?? room.facts;
  const advices = past.flatMap((entry) => entry.reply?.advice ?? []);
  showTimeline(room, past.length);
  showConfidence(advices.pop(), adviser.least_confidence_percent);
  showUsage(adviser, room);
  fill("facts", facts, () => draw.groupsOf(facts));
  fill("learnt", room.learnt, () => [draw.list(room.learnt)]);
  say("hindrance", room.hindrance ?? "The model is at hand.");
  say("instructions", adviser.instructions);
}

// ---- The server ----

function wantedRoom() {
  return new URLSearchParams(location.hash.slice(1)).get("room") ?? "";
}

/** @param {string} given */
function keepToken(given) {
  token = given;
  try {
    sessionStorage.setItem(TOKEN_KEY, given);
  } catch {
    // With storage turned off, it lasts until the page is loaded again.
  }
}

function keptToken() {
  try {
    return sessionStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    return "";
  }
}

/**
 * Throws an error whose message is fit to show.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<unknown>}
 */
async function call(route, body) {
  const query = new URLSearchParams({ room: wantedRoom(), after: String(latestNumber) });
  const response = await fetch(`/debug/ai-monitor/${route}?${query.toString()}`, {
    method: body ? "POST" : "GET",
    // What a header cannot carry is in no token, and so is sent as a wrong one.
    headers: { Authorization: `Bearer ${token.replace(/[^!-~]/gu, encodeURIComponent)}` },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server cannot be reached. Trying again.");
  });
  /** @type {unknown} */
  const answer = await response.json();
  if (response.status === 401) {
    keepToken("");
    state = undefined;
    show();
  }
  if (!response.ok) {
    throw new Error(/** @type {{ error: { message: string } }} */ (answer).error.message);
  }
  return answer;
}

/** @param {unknown} failure */
function messageOf(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}

function clear() {
  entries = [];
  chosen = undefined;
  part("stream").replaceChildren();
}

/**
 * True if there are more entries to fetch.
 * @param {Room} room
 */
function takeEntries(room) {
  const from = `${room.code} ${room.opening}`;
  if (from !== source) {
    source = from;
    latestNumber = 0;
    clear();
    part("verdict").replaceChildren();
    return true;
  }
  for (const entry of room.entries.filter(({ number }) => number > latestNumber)) {
    latestNumber = entry.number;
    entries.push(entry);
    part("stream").prepend(draw.streamItem(entry));
  }
  return latestNumber < room.entry_count;
}

async function refresh() {
  try {
    do {
      state = /** @type {State} */ (await call("state"));
    } while (state.room && takeEntries(state.room));
    show();
  } catch (failure) {
    say("notice", messageOf(failure));
  }
}

/** Refreshes wait their turn, so that each asks for what follows the last. */
let refreshing = Promise.resolve();

function queueRefresh() {
  refreshing = refreshing.then(() => (token ? refresh() : undefined));
  return refreshing;
}

async function poll() {
  if (!isPaused) {
    await queueRefresh();
  }
  setTimeout(() => void poll(), EVERY_MS);
}

/** @param {"preview" | "override" | "ask"} route */
async function act(route) {
  const [, subject, number] = ADJUSTMENTS[adjustmentChoice.selectedIndex] ?? [];
  const value = subject === "words" ? field("words").value : number;
  let lines;
  try {
    const verdict = /** @type {draw.Verdict} */ (await call(route, { subject, value }));
    lines =
      route === "ask"
        ? [draw.make("p", "taken", "Asked. Its reply will be in the stream.")]
        : draw.verdictLines(verdict, route === "preview");
  } catch (failure) {
    lines = [draw.make("p", "refused", messageOf(failure))];
  }
  part("verdict").replaceChildren(...lines);
  await queueRefresh();
}

function exportLog() {
  const log = JSON.stringify({ version: 1, room: state?.room?.code, entries }, null, 2);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([log], { type: "application/json" }));
  link.download = "game-master-log.json";
  link.click();
  URL.revokeObjectURL(link.href);
}

// ---- Controls ----

/**
 * @param {string} id
 * @param {string} type
 * @param {() => unknown} handle
 */
function on(id, type, handle) {
  part(id).addEventListener(type, (event) => {
    event.preventDefault();
    handle();
  });
}

on("door", "submit", () => {
  keepToken(field("token").value.trim());
  field("token").value = "";
  return queueRefresh();
});
on("room", "change", () => (location.hash = `room=${roomChoice.value}`));
on("pause", "click", () => {
  isPaused = !isPaused;
  part("pause").setAttribute("aria-pressed", String(isPaused));
});
on("clear", "click", () => {
  clear();
  show();
});
on("export", "click", exportLog);
on("scrubber", "input", () => {
  chosen = entries[field("scrubber").valueAsNumber];
  show();
});
on("live", "click", () => {
  chosen = undefined;
  show();
  field("scrubber").focus();
});
on("adjustment", "change", () => {
  part("words-field").hidden = ADJUSTMENTS[adjustmentChoice.selectedIndex]?.[1] !== "words";
  part("verdict").replaceChildren();
});
on("override", "submit", () => act("preview"));
on("apply", "click", () => act("override"));
on("ask", "click", () => act("ask"));
on("price-in", "input", show);
on("price-out", "input", show);
addEventListener("hashchange", () => void queueRefresh());

adjustmentChoice.append(...ADJUSTMENTS.map(([label]) => new Option(label)));
token = keptToken();
void poll();
