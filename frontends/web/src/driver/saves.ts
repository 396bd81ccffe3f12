// The save slots, and saves as files. A file is the same bytes that the terminal keeps.
import { type App, AUTOSAVE_SLOT, EARLIER_SLOT, FILE_SLOT, SLOT_COUNT } from "../core/app";
import { download } from "./files";
import { lasting } from "./storage";

export const LONGEST_SAVE = 32768;
const TOO_LONG = "It is too large to be a save.";

function nameOf(slot: number): string {
  if (slot === EARLIER_SLOT) {
    return "earlier";
  }
  return slot === AUTOSAVE_SLOT ? "autosave" : `slot-${slot}`;
}

/** What is not base64 is taken as the bytes that it is, for the library to say what is wrong. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    return new TextEncoder().encode(text);
  }
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function downloadSave(name: string, save: Uint8Array<ArrayBuffer>): void {
  download(new File([save], `escape-together-${name}.save`, { type: "application/octet-stream" }));
}

export class Saves {
  private opened: Uint8Array<ArrayBuffer> | undefined;

  constructor(private readonly app: App) {}

  read(slot: number): Uint8Array<ArrayBuffer> | undefined {
    if (slot === FILE_SLOT) {
      return this.opened;
    }
    const text = lasting.read(`saves/${nameOf(slot)}`);
    return text === undefined ? undefined : fromBase64(text);
  }

  /** Of every slot that has one which is not too long to look into. */
  readAll(): Uint8Array[] {
    return Array.from({ length: SLOT_COUNT }, (_, slot) => this.read(slot) ?? [])
      .flat()
      .filter(({ length }) => length <= LONGEST_SAVE);
  }

  /** Returns why it failed, if it did. */
  write(slot: number, save: string): string | undefined {
    const problem = slot === AUTOSAVE_SLOT ? this.makeWayFor(fromBase64(save)) : undefined;
    return problem ?? this.replace(slot, save);
  }

  reportAll(): void {
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      const save = this.read(slot);
      const isTooLong = (save?.length ?? 0) > LONGEST_SAVE;
      this.app.setSlot(slot, "It", isTooLong ? undefined : save, isTooLong ? TOO_LONG : undefined);
    }
  }

  export(slot: number): void {
    const save = this.read(slot);
    if (save) {
      downloadSave(nameOf(slot), save);
    }
  }

  async open(file: File): Promise<void> {
    if (file.size > LONGEST_SAVE) {
      this.app.setSlot(FILE_SLOT, file.name, undefined, TOO_LONG);
      return;
    }
    try {
      this.opened = new Uint8Array(await file.arrayBuffer());
      this.app.setSlot(FILE_SLOT, file.name, this.opened);
    } catch {
      this.app.setSlot(FILE_SLOT, file.name, undefined, "The browser could not read it.");
    }
  }

  private makeWayFor(save: Uint8Array): string | undefined {
    this.reportAll();
    const autosave = this.read(AUTOSAVE_SLOT);
    return autosave && this.app.setsAutosaveAside(save)
      ? this.replace(EARLIER_SLOT, toBase64(autosave))
      : undefined;
  }

  /** A save that cannot be opened is put aside, never lost. */
  private replace(slot: number, save: string): string | undefined {
    const key = `saves/${nameOf(slot)}`;
    const before = this.read(slot);
    if (before && (before.length > LONGEST_SAVE || !this.app.canOpen(before))) {
      const problem = lasting.copyAside(key);
      if (problem) {
        return problem;
      }
    }
    return lasting.write(key, save);
  }
}
