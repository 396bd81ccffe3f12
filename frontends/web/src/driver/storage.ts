// The browser's storage, which may be full, blocked, or hold anything at all.

const PREFIX = "escape-together/";
export const VERSION = 1;

export class Shelf {
  /** The area is asked for at each use, as even naming it throws when storage is blocked. */
  constructor(private readonly area: () => Storage) {}

  read(key: string): string | undefined {
    try {
      return this.area().getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Returns why it failed, if it did. */
  write(key: string, text: string): string | undefined {
    try {
      this.area().setItem(PREFIX + key, text);
      return undefined;
    } catch (error) {
      const isFull = error instanceof DOMException && /quota/i.test(error.name);
      return `this browser's storage is ${isFull ? "full" : "blocked"}`;
    }
  }

  /** Keeps what cannot be read under a key of its own. Returns why that failed, if it did. */
  copyAside(key: string): string | undefined {
    const text = this.read(key);
    return text === undefined ? undefined : this.write(`${key}.kept-${Date.now()}`, text);
  }

  remove(key: string): void {
    if (this.read(key) !== undefined) {
      this.area().removeItem(PREFIX + key);
    }
  }

  /** Tells of each change that another tab makes. */
  watch(key: string, changed: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key === PREFIX + key) {
        changed();
      }
    });
  }

  /** What is not a JSON object reads as an empty one. */
  readRecord(key: string): Record<string, unknown> {
    try {
      const record: unknown = JSON.parse(this.read(key) ?? "{}");
      return typeof record === "object" ? { ...record } : {};
    } catch {
      return {};
    }
  }

  /** Fields that this version does not know are kept. */
  writeRecord(key: string, fields: object): string | undefined {
    return this.write(
      key,
      JSON.stringify({ version: VERSION, ...this.readRecord(key), ...fields }),
    );
  }
}

/** Lasts, and is shared by every tab. */
export const lasting = new Shelf(() => localStorage);

/** Outlives a reload of this tab, and no more. */
export const thisTab = new Shelf(() => sessionStorage);
