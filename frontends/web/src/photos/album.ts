// The last few photos that were chosen in Nook. They never leave this browser.
import { transact } from "./database";
import type { Photo } from "./taking";

const PLACE = { database: "escape-together", store: "photos" };
/** The one that was last played with is kept besides. */
const MOST_RECENT = 4;

interface Entry {
  name: string;
  bytes: ArrayBuffer;
  chosenMs: number;
  playedMs?: number;
}

/** What storage would not take. It lasts as long as the page does. */
const unstored = new Map<string, ArrayBuffer>();

/** Gives the store and all that is in it to `use`. False if anything failed. */
function withStore(use: (store: IDBObjectStore, entries: Entry[]) => void): Promise<boolean> {
  return transact(PLACE, (store) => {
    const reading = store.getAll() as IDBRequest<Entry[]>;
    reading.onsuccess = () => use(store, reading.result);
  });
}

export function isPhoto(name: string): boolean {
  return name.startsWith("photo_");
}

/** False if it will last only as long as the page. */
export async function keepPhoto({ name, bytes }: Photo): Promise<boolean> {
  const isStored = await withStore((store, entries) => {
    const lastPlayedMs = Math.max(...entries.map(({ playedMs = 0 }) => playedMs));
    entries
      .filter((entry) => entry.name !== name && entry.playedMs !== lastPlayedMs)
      .sort((first, second) => second.chosenMs - first.chosenMs)
      .slice(MOST_RECENT - 1)
      .forEach((entry) => store.delete(entry.name));
    const before = entries.find((entry) => entry.name === name);
    store.put({ ...before, name, bytes, chosenMs: Date.now() });
  });
  if (!isStored) {
    unstored.set(name, bytes);
  }
  return isStored;
}

/** Its jigsaw is now the one in hand, which other photos must not push it out of. */
export async function notePlayed(name: string): Promise<void> {
  await withStore((store, entries) => {
    for (const entry of entries.filter((each) => each.name === name)) {
      store.put({ ...entry, playedMs: Date.now() });
    }
  });
}

export async function findPhoto(name: string): Promise<Blob | undefined> {
  let bytes = unstored.get(name);
  await withStore((_store, entries) => {
    bytes ??= entries.find((entry) => entry.name === name)?.bytes;
  });
  return bytes && new Blob([bytes], { type: "image/jpeg" });
}
