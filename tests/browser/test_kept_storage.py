"""Today's page opens all that each release stored in a browser: see tests/kept/keep.py."""

import json

from support.hands import Mouse
from support.kept import for_each_release
from support.page import DESKTOP

RESTORE = """
const [{ local, databases }, finish] = arguments;
const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
Object.assign(localStorage, local);
Promise.all(databases.map(async ({ name, version, stores }) => {
  await done(indexedDB.deleteDatabase(name));
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => stores.forEach(({ name, keyPath, records }) => {
    const store = opening.result.createObjectStore(name, { keyPath });
    for (const record of records) {
      const { buffer } = Uint8Array.from(atob(record.bytes), (letter) => letter.charCodeAt(0));
      store.put({ ...record, bytes: buffer });
    }
  });
  await done(opening);
  opening.result.close();
})).then(finish);"""
SHOWS_THE_PHOTO = "all('img').some((image) => image.src.startsWith('blob:') && image.naturalWidth)"


@for_each_release
def test_a_browsers_storage(kept, seat, server):
    zoe = seat(Mouse, DESKTOP, path=None)
    zoe.driver.execute_async_script(RESTORE, json.loads((kept / "browser.json").read_text()))
    zoe.visit(server.url)
    for step in ("Host a game", "What to play"):
        zoe.choose(step)
    zoe.see("The Clock Tower (finished)")
    for step in ("Back", "For Zoë and 李明"):
        zoe.choose(step)
    zoe.until(SHOWS_THE_PHOTO)

    zoe.visit(server.url)
    for step in ("Load a saved game", "Slot 1: Zoë and Bot", "Go on with the bot"):
        zoe.choose(step)
    zoe.see_dial(1, 6)
    zoe.use_tool("Menu")
    for step in ("Leave the game", "Nook"):
        zoe.choose(step)
    zoe.see("The fox")
    for step in ("Menu", "Leave Nook", "Trials"):
        zoe.choose(step)
    zoe.see("Trials played: 1")
    assert json.loads(zoe.stored("settings"))["analytics"]
    assert not zoe.read("Object.keys(localStorage).some((key) => key.includes('.kept-'))")
