// The pair's own photos and song, as this browser keeps them.
import { transact } from "./database";

const PLACE = { database: "escape-together-media", store: "files" };
/** As long as a seat is kept, so that it still has its pictures. */
const UNWANTED_MS = 2 * 24 * 60 * 60 * 1000;

interface Entry {
  name: string;
  type: string;
  /** Safari's private windows store no Blob. */
  bytes: ArrayBuffer;
  keptMs: number;
}

function read(store: IDBObjectStore, name: IDBValidKey, use: (entry: Entry) => void): void {
  const reading = store.get(name) as IDBRequest<Entry | undefined>;
  reading.onsuccess = () => reading.result && use(reading.result);
}

/** False if storage would not take it. */
export async function storeKeepsake(name: string, file: Blob): Promise<boolean> {
  const entry: Entry = {
    name,
    type: file.type,
    bytes: await file.arrayBuffer(),
    keptMs: Date.now(),
  };
  return transact(PLACE, (store) => store.put(entry));
}

export async function findKeepsake(name: string): Promise<Blob | undefined> {
  let file: Blob | undefined;
  await transact(PLACE, (store) => {
    read(store, name, ({ bytes, type }) => (file = new Blob([bytes], { type })));
  });
  return file;
}

export async function thinKeepsakes(wanted: string[]): Promise<void> {
  await transact(PLACE, (store) => {
    const listing = store.getAllKeys();
    listing.onsuccess = () => {
      for (const name of listing.result.filter((key) => !wanted.includes(key as string))) {
        read(store, name, ({ keptMs }) => Date.now() - keptMs > UNWANTED_MS && store.delete(name));
      }
    };
  });
}

export async function clearKeepsakes(): Promise<void> {
  await transact(PLACE, (store) => store.clear());
}
