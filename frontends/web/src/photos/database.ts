// IndexedDB, which may be full or blocked. Each database has one store, of entries with a `name`.

const VERSION = 1;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB has failed."));
  });
}

/** Gives the store to `use`, for one transaction. False if anything failed. */
export async function transact(
  names: { database: string; store: string },
  use: (store: IDBObjectStore) => void,
): Promise<boolean> {
  let database: IDBDatabase | undefined;
  try {
    const opening = indexedDB.open(names.database, VERSION);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(names.store, { keyPath: "name" });
    database = await resultOf(opening);
    const transaction = database.transaction(names.store, "readwrite");
    use(transaction.objectStore(names.store));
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
