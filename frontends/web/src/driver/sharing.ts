// Handing a picture or a challenge on. Each way gives what to tell the player, if anything.
import { download } from "./files";
import type { Address } from "./rooms";

/** A fragment is never sent to the server. */
const CHALLENGE_MARK = "#jigsaw=";

/** The code in the page's address, if it is a challenge's link. */
export function challengeInAddress(): string | undefined {
  const { hash } = location;
  return hash.startsWith(CHALLENGE_MARK) ? hash.slice(CHALLENGE_MARK.length) : undefined;
}

/** On plain HTTP, as on a home network, a browser withholds its clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- there, it is the only way
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill);
    return isCopied;
  }
}

/** False if the device cannot share this. A player who thinks better of it wants no other way. */
async function offerToShare(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** A computer's list of ways to share has none that saves a file. */
export async function sharePicture(file: File): Promise<string | undefined> {
  if (matchMedia("(pointer: coarse)").matches && (await offerToShare({ files: [file] }))) {
    return undefined;
  }
  download(file);
  return `The picture is among your downloads, as ${file.name}.`;
}

/** The message ends in the code, which becomes a link unless only this computer could open it. */
export async function shareChallenge(
  message: string,
  address: Address,
): Promise<string | undefined> {
  const hasLink = address.reach !== "this_computer";
  const start = message.lastIndexOf(" ") + 1;
  const [words, code] = [message.slice(0, start), message.slice(start)];
  const url = `${address.url}/${CHALLENGE_MARK}${code}`;
  const content = hasLink ? { text: words, url } : { text: message };
  if (await offerToShare({ title: "A jigsaw for you", ...content })) {
    return undefined;
  }
  if (!(await copy(hasLink ? words + url : message))) {
    return `Give your friend this code: ${code}`;
  }
  return hasLink ? "A link to this cut is copied." : "The code of this cut is copied.";
}
