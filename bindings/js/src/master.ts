/** The game master, who makes a Story fit one couple. A game has one if its setup has a profile. */
import type { ChatFlag, Coaching, Decision, Mood, Read } from "./names.js";
import type { MASTER_REPORT } from "./native/layouts.js";
import { library } from "./native/library.js";
import { readText, scoped, temporaryText } from "./native/memory.js";
import { Profile } from "./profile.js";

/** It holds no answer and no word of chat. */
export interface MasterReport {
  mood: Read<Mood>;
  /** From 0 to 100. */
  frustration: number;
  attempts: number;
  rapidFailures: number;
  hintTier: number;
  elapsedMs: number;
  baselineMs: number;
  /** Since either acted or wrote. */
  idleMs: number;

  /** Seat 1's percentage of all that is done and said. */
  balance: number;
  messageCount: number;
  flagCounts: Record<ChatFlag, number>;
  freeHints: number;
  roomsCompleted: number;

  tier: number;
  nextTier: number;
  isEased: boolean;
  /** Its times and tolerances are the wide ones. */
  isUnhurried: boolean;
  /** Of the usual waits before help comes. */
  patiencePercent: number;

  /** This and the next two are what the rules would allow an adviser now. */
  canEase: boolean;
  /** A tier, or 0. */
  allowedHint: number;
  dueCoaching: Read<Coaching>;

  decisionCount: number;
  /** The latest. */
  decision: Read<Decision>;
  wasAdvised: boolean;

  /** The latest that the pair have been given here, or "". */
  hint: string;
  /** The coach's words that are on show, or "". */
  coaching: string;
  /** With what this evening has shown so far, and no earlier evenings. */
  couple: Profile;
}

/** @internal */
export function reportOf(report: ReturnType<typeof MASTER_REPORT.read>): MasterReport {
  const [harsh = 0, warm = 0, playful = 0, competitive = 0] = report.flagCounts;
  return {
    ...report,
    flagCounts: { harsh, warm, playful, competitive },
    couple: Profile.ofCouple(report.couple),
  };
}

/** All that the game master learns of a message: `game.host("chat.0", chatFlags(text))`. */
export function chatFlags(text: string): number {
  return scoped(() => library().escape_chat_flags(temporaryText(text, "text")));
}

/** The words that an adviser may use. */
export function masterVocabulary(): string[] {
  return readText(library().escape_master_vocabulary()).trim().split(" ");
}
