// The player's last few photos, in IndexedDB, which may be full or blocked. They never leave it.
import type { Photo } from "./taking";

const DATABASE = "escape-together";
const VERSION = 1;
const STORE = "photos";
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

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB has failed."));
  });
}

/** Gives the store and all that is in it to `use`. False if anything failed. */
async function withStore(use: (store: IDBObjectStore, entries: Entry[]) => void): Promise<boolean> {
  let database: IDBDatabase | undefined;
  try {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
    database = await resultOf(opening);
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    const reading = store.getAll() as IDBRequest<Entry[]>;
    reading.onsuccess = () => use(store, reading.result);
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  } finally {
    database?.close();
  }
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
