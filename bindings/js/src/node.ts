/** libescape for Node, whose `fetch` cannot read a file. */
import { readFile } from "node:fs/promises";

import { loadOnce } from "./native/library.js";

export * from "./index.js";

export function load(
  source: string | URL | ArrayBuffer | Uint8Array = new URL("escape.wasm", import.meta.url),
): Promise<void> {
  return loadOnce(async () =>
    typeof source === "string" || source instanceof URL ? readFile(source) : source,
  );
}
