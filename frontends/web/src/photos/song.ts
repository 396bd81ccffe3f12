// From a player's file to their song: the sound of an MP3, without its tags.
import { refuse } from "./taking";

const MOST_BYTES = 8_000_000;
/** A tag can hold a large picture of the album. */
const MOST_FILE_BYTES = 3 * MOST_BYTES;
const TOO_LARGE = "is too large: a song may have up to 8 MB.";
const HEADER_BYTES = 10;
const HAS_FOOTER = 0x10;
const LAST_TAG_BYTES = 128;

function spells(bytes: Uint8Array, start: number, word: string): boolean {
  return String.fromCharCode(...bytes.subarray(start, start + word.length)) === word;
}

/** A tag's length has seven bits to a byte, and zeros may pad it. */
function skipTags(bytes: Uint8Array): number {
  let start = 0;
  while (spells(bytes, start, "ID3")) {
    const [flags = 0, ...length] = bytes.subarray(start + 5, start + HEADER_BYTES);
    start += length.reduce((sum, byte) => (sum << 7) | (byte & 0x7f), 0);
    start += flags & HAS_FOOTER ? 2 * HEADER_BYTES : HEADER_BYTES;
    while (bytes[start] === 0) {
      start++;
    }
  }
  return start;
}

/** Eleven bits that are set, any version, and then Layer III. */
function isFrame([first, second = 0]: Uint8Array): boolean {
  return first === 0xff && (second & 0xe6) === 0xe2;
}

/** Throws a Refusal that names the file, and says what is wrong with it. */
export async function takeSong(file: File): Promise<Blob> {
  if (file.size > MOST_FILE_BYTES) {
    throw refuse(file, TOO_LARGE);
  }
  const whole = await file.arrayBuffer().catch(() => {
    throw refuse(file, "could not be read by the browser.");
  });
  const bytes = new Uint8Array(whole);
  const hasLastTag = spells(bytes, bytes.length - LAST_TAG_BYTES, "TAG");
  const sound = bytes.subarray(skipTags(bytes), hasLastTag ? -LAST_TAG_BYTES : undefined);
  if (!isFrame(sound)) {
    throw refuse(file, "is not an MP3. Save a copy as one.");
  }
  if (sound.length > MOST_BYTES) {
    throw refuse(file, TOO_LARGE);
  }
  return new Blob([sound], { type: "audio/mpeg" });
}
