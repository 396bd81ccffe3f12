// The anonymous counts of a player who has chosen to share them.
import type { Counts } from "../core/ours";
import { lasting } from "./storage";

const KEY = "counts";

/** With any that could not be sent before. What cannot be sent now waits in storage. */
export function sendCounts(fresh: Counts): void {
  // Another tab may have been told to stop.
  if (lasting.readRecord("settings").analytics === false) {
    return;
  }
  const unsent = lasting.readRecord(KEY);
  const counts = Object.fromEntries(
    Object.entries(fresh).map(([key, count]) => [key, count + (Number(unsent[key]) || 0)]),
  );
  if (navigator.onLine && navigator.sendBeacon("/api/analytics", JSON.stringify(counts))) {
    forgetCounts();
  } else {
    lasting.writeRecord(KEY, counts);
  }
}

export function forgetCounts(): void {
  lasting.remove(KEY);
}
