// Files that go to the player, and come from them.

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Opens one of the page's file inputs. */
export function askForFile(selector: string, take: (file: File) => Promise<void>): void {
  const picker = document.querySelector<HTMLInputElement>(selector);
  if (!picker) {
    return;
  }
  picker.value = "";
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) {
      await take(file);
    }
  };
  picker.click();
}
