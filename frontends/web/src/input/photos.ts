// A photo that is dropped on the page, or pasted into it, while Nook is open.
import type { Desk } from "../desk";

export function watchPhotos({ driver }: Desk): void {
  const take = (event: Event, carried: DataTransfer | null): void => {
    const files = Array.from(carried?.files ?? []);
    const file = files.find(({ type }) => type.startsWith("image/")) ?? files[0];
    if (driver.nook && file) {
      event.preventDefault();
      void driver.nook.takeFile(file);
    }
  };
  addEventListener("dragover", (event) => {
    if (driver.nook && event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
