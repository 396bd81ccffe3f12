import assert from "node:assert/strict";
import { test } from "node:test";

import { chatFlags, FINE, Game, KEY, Ladder, masterVocabulary, Profile } from "escapetogether";

import { jigsaw, RECORDINGS, refuses, trunk } from "./harness.js";
import { apply, begin, play } from "./play.js";

const KINDS = [
  {
    id: "sums",
    tokens: { easy: ["focus", "null_debt"] },
    idleTokens: { easy: [["null_debt"], [], []] },
  },
  { id: "maps" },
];

test("Nook gives frames, outlines and pieces", () => {
  const game = jigsaw(24);
  game.apply({ seat: 0, node: "table", verb: "input", value: { kind: "key", number: KEY.TAB } });
  const frame = game.frame();
  assert.deepEqual([frame.pieceCount, frame.picture.length > 0], [24, true]);
  assert.ok(frame.marks.some((mark) => mark.shape === "piece"));
  const rest = game.frame({ stillVersion: frame.stillVersion });
  assert.ok(frame.stillCount > 0);
  assert.deepEqual([rest.stillCount, rest.marks], [0, frame.marks.slice(frame.stillCount)]);

  const { centre, points } = game.outline(23);
  assert.deepEqual([points.length % 3, points.at(-1)], [1, points[0]]);
  assert.ok(centre.x > (frame.boardWidth * FINE) / 2 && centre.x < frame.boardWidth * FINE);
  refuses("NO_SUCH_PIECE", () => game.outline(24));
  refuses("NOT_NOW", () => trunk().frame());
});

test("a finished jigsaw has every piece at home", () => {
  const game = play(begin(RECORDINGS.nook), RECORDINGS.nook);
  const { pieceCount, placedCount, stars } = game.nookProgress();
  assert.deepEqual([pieceCount, placedCount, stars > 0], [24, 24, true]);
  const piece = game.piece(5);
  assert.deepEqual([piece.x, piece.y, piece.state], [piece.homeX, piece.homeY, "locked"]);
});

test("Trials' ladder is a copy, which outlives its game", () => {
  const game = begin(RECORDINGS.trials);
  assert.deepEqual(
    [game.trialResult(), game.status().puzzle, trunk().copyLadder()],
    [null, null, null],
  );
  const ladder = play(game, RECORDINGS.trials).copyLadder();
  const { puzzleType } = game.trialResult();
  game.close();
  assert.equal(ladder.standings().length, 6);
  assert.ok(ladder.standings().some(({ id }) => id === puzzleType));
  assert.ok(ladder.progress().growth > 0);
});

test("a ladder of one's own is climbed, saved and opened with other kinds", () => {
  const ladder = new Ladder(KINDS, 7n);
  assert.deepEqual(ladder.standings()[0].usefulTokens, ["focus", "wild_seed"]);
  assert.deepEqual(ladder.begin("maps"), { tier: "easy", hintLevel: 0, token: "none" });
  assert.equal(ladder.progress().trial.kind, "maps");
  refuses("TRIAL_UNDER_WAY", () => ladder.begin("sums"));
  const { success, puzzleType, token, bonus, growthReward } = ladder.report("success", 3);
  assert.deepEqual([success, puzzleType, token, bonus], [true, "maps", "focus", 3]);
  const { growth, tokens, trial } = ladder.progress();
  assert.deepEqual([growth, tokens, trial], [growthReward + 3, ["focus"], null]);

  const opened = Ladder.load([{ id: "words" }, ...KINDS], ladder.save());
  assert.deepEqual(
    opened.standings().map((each) => each.successCount),
    [0, 0, 1],
  );
  assert.equal(ladder.clone().begin("sums", "focus").token, "focus");
  ladder.discard("focus");
  refuses("TOKEN_NOT_HELD", () => ladder.begin("sums", "focus"));
  assert.throws(() => ladder.reflect("sums"), ladder.standings()[0].reflectionRefusal);
  assert.throws(() => ladder.begin("words"), /one of sums, maps; not "words"/);
});

test("a profile goes to JSON and back", () => {
  const fields = {
    "names.player_a": "Zoë",
    word: "true",
    coach: false,
    "learned_behaviors.dominance_balance": 0.07,
    evening: 2 ** 53 - 1,
  };
  const stored = JSON.parse(JSON.stringify(new Profile(fields)));
  assert.deepEqual({ ...stored, ...fields }, stored);
  assert.deepEqual(new Profile(stored).toJSON(), stored);
  refuses("NO_SUCH_NODE", () => new Profile({ colour: "red" }));
  assert.equal(new Profile({ "play_style.challenge_preference": "relaxed" }).tier(), 2);
});

test("the game master reports, and a profile learns", () => {
  const fields = { "names.player_a": "Ada", "names.player_b": "Ben", place: "Köln", evening: 99 };
  const profile = new Profile(fields);
  assert.equal(new Game().masterReport(), null);
  const game = new Game({ profile });
  game.host("chat.0", chatFlags("I love you"));
  const { mood, messageCount, flagCounts, couple } = game.masterReport();
  assert.deepEqual([mood, messageCount, flagCounts.warm, flagCounts.harsh], ["steady", 1, 1, 0]);
  assert.equal(couple.toJSON().place, "Köln");
  assert.ok(masterVocabulary().includes("together"));
  assert.equal(profile.learn(game), false);

  // A game that has solved a puzzle gains a game master.
  const solved = begin(RECORDINGS.story);
  for (const action of RECORDINGS.story.actions.slice(0, 40)) apply(solved, action);
  for (const [key, value] of Object.entries(fields)) solved.host("profile", `${key}=${value}`);
  assert.equal(profile.learn(solved), true);
  const guests = new Profile(fields);
  assert.deepEqual([guests.takeIn(profile), new Profile().takeIn(profile)], [true, false]);
  assert.equal(guests.toJSON()["session_history.0.date"], 99);
});
