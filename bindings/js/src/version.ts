import { library } from "./native/library.js";
import { readText } from "./native/memory.js";

/** Of the library that was loaded: "1.0.0", for example. */
export function version(): string {
  return readText(library().escape_version_text());
}
