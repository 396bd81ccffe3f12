// Files that are dropped on the page, or pasted into it, where a photo or a song is wanted.
import { cameFrom, type Desk } from "../desk";

export function watchFiles({ driver }: Desk): void {
  const take = (event: Event, carried: DataTransfer | null): void => {
    const [first, ...rest] = Array.from(carried?.files ?? []);
    const kind = driver.app.ours.wantedMedia();
    if (first && driver.nook) {
      event.preventDefault();
      const picture = [first, ...rest].find(({ type }) => type.startsWith("image/"));
      void driver.nook.takeFile(picture ?? first);
    } else if (first && kind) {
      event.preventDefault();
      void driver.ours.take(kind, [first, ...rest]);
    }
  };
  addEventListener("dragover", (event) => {
    const isWanted = (driver.nook ?? driver.app.ours.wantedMedia()) !== undefined;
    if (isWanted && event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    // Words that are copied from a document may come with a picture of themselves.
    if (!cameFrom(event, "input") || !event.clipboardData?.getData("text")) {
      take(event, event.clipboardData);
    }
  });
}
