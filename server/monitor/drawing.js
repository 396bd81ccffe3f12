// Turns the server's answers into elements. Whatever a player or a model wrote is only ever text.

/**
 * @typedef {Record<string, string | number | boolean>} Group
 * @typedef {{ couple: Group, progress: Group, tuning: Group, talk: Group, allowed: Group }} Facts
 * @typedef {{ confidence_percent: number, reasoning: string }} Advice
 * @typedef {{ prompt_tokens: number, completion_tokens: number }} Tokens
 * @typedef {Tokens & { name: string, questions: number, failures: number }} Usage
 * @typedef {{ action: string, value: number, result: string }} Ruling
 * @typedef {Tokens & {
 *   outcome: string, status: number, error_code: number, latency_ms: number, advice?: Advice
 * }} Reply
 * @typedef {{
 *   number: number, kind: string, time: number, puzzle: string, facts: Facts, rulings: Ruling[],
 *   model?: string, decision?: string, by?: string, reply?: Reply
 * }} Entry
 * @typedef {{ result: string, before: Facts, after: Facts }} Verdict
 */

/** @type {Record<string, string>} */
const PHRASES = {
  lobby: "In the lobby",
  exploring: "Exploring",
  puzzle: "A puzzle begins",
  solved: "Solved",
  moment: "A room's story is told",
  ended: "The end",
  ease: "eased this puzzle",
  hint: "gave a free hint",
  coach: "offered a tip",
  easier: "made the next puzzle easier",
  harder: "made the next puzzle harder",
  OK: "taken",
  NOT_NOW: "the rules do not allow it now",
  WRONG_SCENE: "the game had moved on",
  BAD_VALUE: "not something that it may say",
};

/** @param {unknown} name */
function phrase(name) {
  return PHRASES[String(name)] ?? String(name);
}

/**
 * @param {string} tag
 * @param {string} kind
 * @param {(Node | string)[]} children
 */
export function make(tag, kind, ...children) {
  const made = document.createElement(tag);
  made.className = kind;
  made.append(...children);
  return made;
}

/** @param {number} time */
export function clock(time) {
  return new Date(time).toLocaleTimeString([], { hour12: false });
}

/** @param {Group} group */
export function list(group) {
  const rows = Object.entries(group).map(([key, value]) => {
    const name = key.replace(/[_.]/g, " ").replace(/\b[ab]\b/, (letter) => letter.toUpperCase());
    return make("div", "", make("dt", "", name), make("dd", "", String(value)));
  });
  return make("dl", "", ...rows);
}

/** @param {Facts} facts */
export function groupsOf(facts) {
  return Object.entries(facts).map(([name, group]) =>
    make("div", "", make("h3", "", name), list(group)),
  );
}

/** @param {Entry} entry */
function toneOf(entry) {
  return entry.reply && !entry.reply.advice ? "failure" : entry.kind;
}

/** @param {Entry} entry */
export function headline({ kind, model = "", reply, by = "", decision, facts, puzzle }) {
  switch (kind) {
    case "question":
      return `Asked ${model}`;
    case "reply":
      return `${model} ${reply?.outcome ?? ""}`;
    case "decision":
      return `The ${by} ${phrase(decision)}`;
    case "override":
      return "You stepped in";
    default:
      return `${phrase(facts.progress.phase)}: ${puzzle}`;
  }
}

/** @param {Reply} reply */
function replyLines(reply) {
  const figures = [
    reply.status ? `Status ${reply.status}` : "No status",
    reply.error_code ? `code ${reply.error_code}` : "",
    `${reply.latency_ms} ms`,
    `${reply.prompt_tokens} tokens in, ${reply.completion_tokens} out`,
  ];
  return [
    make("p", "aside", figures.filter(Boolean).join(" · ")),
    reply.advice
      ? make("pre", "", JSON.stringify(reply.advice, null, 1).slice(2, -2))
      : make("p", "", "The rules go on without it."),
  ];
}

/** @param {Ruling} ruling */
function rulingLine({ action, value, result }) {
  const subject = action.endsWith("words") ? action : `${action} ${value}`;
  const [kind, mark] = result === "OK" ? ["taken", "✓"] : ["refused", "✗"];
  return make("p", kind, `${mark} ${subject}: ${phrase(result)}`);
}

/** @param {Entry} entry */
export function streamItem(entry) {
  const item = make("li", toneOf(entry));
  item.append(make("time", "", clock(entry.time)), make("strong", "", headline(entry)));
  if (entry.kind === "question") {
    const prompt = make("pre", "", JSON.stringify(entry.facts));
    item.append(make("details", "", make("summary", "", "The prompt"), prompt));
  }
  item.append(...(entry.reply ? replyLines(entry.reply) : []), ...entry.rulings.map(rulingLine));
  return item;
}

/**
 * @param {Facts} facts
 * @param {Entry} [entry] With none, the mark is for the present.
 */
export function chartMark(facts, entry) {
  const mark = make("i", entry ? toneOf(entry) : "now");
  mark.style.setProperty("--level", String(facts.progress.frustration_percent));
  return mark;
}

/**
 * @param {Usage} usage
 * @param {number} priceIn Dollars for a million tokens.
 * @param {number} priceOut
 */
export function usageRow(usage, priceIn, priceOut) {
  const cost = (usage.prompt_tokens * priceIn + usage.completion_tokens * priceOut) / 1e6;
  const counts = [usage.questions, usage.failures, usage.prompt_tokens, usage.completion_tokens];
  const cells = [...counts.map((count) => count.toLocaleString()), `$${cost.toFixed(4)}`];
  return make("tr", "", make("th", "", usage.name), ...cells.map((cell) => make("td", "", cell)));
}

/**
 * @param {Verdict} verdict
 * @param {boolean} isPreview
 */
export function verdictLines({ result, before, after }, isPreview) {
  if (result !== "OK") {
    return [make("p", "refused", `Refused: ${phrase(result)}.`)];
  }
  /** @type {Group} */
  const changes = {};
  for (const [key, value] of Object.entries(after.tuning)) {
    if (value !== before.tuning[key]) {
      changes[key] = `${String(before.tuning[key])} → ${String(value)}`;
    }
  }
  const title = isPreview ? "It would be taken. The game is as it was." : "Applied to the game.";
  return [make("p", "taken", title), list(changes)];
}
