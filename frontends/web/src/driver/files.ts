// Files that go to the player, and come from them.

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Opens one of the page's file inputs. `take` is given at least one file. */
export function askForFiles(
  selector: string,
  take: (files: [File, ...File[]]) => Promise<void>,
): void {
  const picker = document.querySelector<HTMLInputElement>(selector);
  if (!picker) {
    return;
  }
  picker.value = "";
  picker.onchange = async () => {
    const [first, ...rest] = Array.from(picker.files ?? []);
    if (first) {
      await take([first, ...rest]);
    }
  };
  picker.click();
}
