import { library } from "./native/library.js";
import { readText } from "./native/memory.js";

/** A call that the library refused. It has changed nothing. */
export class EscapeError extends Error {
  override readonly name = "EscapeError";
  /** The result's name, for programs: "WRONG_SCENE", for example. */
  readonly code: string;
  /** The result's number in C. */
  readonly result: number;

  constructor(result: number) {
    super(readText(library().escape_result_message(result)));
    this.code = readText(library().escape_result_name(result));
    this.result = result;
  }
}
