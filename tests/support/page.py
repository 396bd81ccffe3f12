"""The game's page in a real browser: loading it, reading it, and noticing its faults."""

import contextlib
import json
import re
from pathlib import Path

import pytest

from support.engines import ENGINE
from support.server import until

PATIENCE_MS = 30_000
DESKTOP = (1100, 640)
PHONE = (360, 640)
NARROWEST = (320, 568)
# Drawing and decoding in software cost much, so these are on only where they are the subject.
CALM = {"reduce_motion": 1, "music_volume": 0, "ambience_volume": 0, "effects_volume": 0}

PROBE = (Path(__file__).parent / "probe.js").read_text()
IN_SCOPE = "const { all, one, nameOf, words, says, control, middleOf, aim, scanner } = probe;"

FILL_STORAGE = """(() => {
  for (let size = 2 ** 20, count = 0; size >= 1; ) {
    try {
      localStorage.setItem(count++, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
})()"""
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    get() {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    },
  });
}"""


class Page:
    """Expressions are JavaScript. They see probe.js's functions, and their arguments as `given`."""

    def __init__(self, driver, size, has_touch=False):
        self.driver = driver
        self.size = size
        self.has_touch = has_touch
        # The first is asked for by the blank page that storage is filled from.
        self.expected_faults = [r"/favicon\.ico"]
        self.faults = []
        self.early_scripts = []

    # ---- Coming and going ----

    def prepare(self, site, settings):
        """Leaves the site's storage with these settings in it, and nothing else."""
        self.resize(*self.size)
        self.save_data(True)
        self.driver.get(f"{site.url}/static/art/emblem.svg")
        self.driver.execute_script(
            "sessionStorage.clear(); localStorage.clear();"
            "localStorage.setItem('escape-together/settings', arguments[0]);",
            json.dumps(settings))

    def save_data(self, is_saving):
        """Then the page fetches no pictures ahead, which a short test has no use for."""
        if ENGINE == "chromium":
            self.devtools("Emulation.setDataSaverOverride", dataSaverEnabled=is_saving)

    def resize(self, width, height):
        if ENGINE == "chromium":
            self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                          deviceScaleFactor=1, mobile=self.has_touch)
            self.devtools("Emulation.setTouchEmulationEnabled", enabled=self.has_touch)
            return
        frame = self.driver.execute_script(
            "return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def devtools(self, command, **parameters):
        if ENGINE != "chromium":
            pytest.skip("this test needs Chromium's DevTools")
        return self.driver.execute("devtools", {"cmd": command, "params": parameters})["value"]

    def drop_files(self, *files):
        data = {"items": [], "files": list(map(str, files)), "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            self.devtools("Input.dispatchDragEvent", type=step, x=100, y=100, data=data)

    def catch_downloads(self, folder):
        """Returns a function that waits for a download whose name ends so."""
        self.devtools("Page.setDownloadBehavior", behavior="allow", downloadPath=str(folder))

        def downloaded(name):
            path = folder / f"escape-together-{name}"
            until(lambda: path.exists() and path.stat().st_size > 0)
            return path

        return downloaded

    def run_first(self, source):
        """Has each page that is loaded from now on run this before its own script."""
        added = self.devtools("Page.addScriptToEvaluateOnNewDocument", source=source)
        self.early_scripts.append(added["identifier"])

    def visit(self, url, opens=True):
        self.gather_faults()
        self.driver.get(url)
        self.arrive(opens)

    def reload(self):
        self.gather_faults()
        self.driver.refresh()
        self.arrive()

    def arrive(self, opens=True):
        self.driver.execute_script(PROBE)
        if opens:
            self.until("!one('#doorstep')")

    @contextlib.contextmanager
    def second_tab(self):
        """Gives the first tab's handle."""
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        second = self.driver.current_window_handle
        try:
            yield first
        finally:
            self.driver.switch_to.window(second)
            self.gather_faults()
            self.driver.close()
            self.driver.switch_to.window(first)

    def sleep_and_wake(self):
        """Hides the page and shows it again, as locking a phone does."""
        self.read("addEventListener('visibilitychange', () => (probe.hasSlept = true))")
        with self.second_tab():
            pass
        self.until("probe.hasSlept && !document.hidden")

    def leave(self):
        """Makes the browser fit for the next test, and returns the faults that were not due."""
        self.gather_faults()
        self.driver.execute("clearActionState")
        self.driver.get("about:blank")
        for identifier in self.early_scripts:
            self.devtools("Page.removeScriptToEvaluateOnNewDocument", identifier=identifier)
        return self.unexpected_faults()

    # ---- Faults ----

    def gather_faults(self):
        """Only Chromium's driver also tells of those that came before the page had loaded."""
        self.faults += self.driver.execute_script("return window.probe?.faults.splice(0) ?? []")
        if ENGINE == "chromium":
            self.faults += [entry["message"] for entry in self.driver.get_log("browser")]

    def expect_fault(self, pattern):
        """A browser logs each refused request and each lost socket as an error."""
        self.expected_faults.append(pattern)

    def expect_to_lose(self, server):
        """A fetch that is under way fails too, by a name that depends on how far it had got."""
        self.expect_fault("WebSocket connection to .* failed")
        self.expect_fault(rf"{re.escape(server.url)}/\S* - Failed to load resource: net::ERR_")

    def unexpected_faults(self):
        self.gather_faults()
        faults, self.faults = self.faults, []
        return [fault for fault in faults if not re.search("|".join(self.expected_faults), fault)]

    # ---- Reading ----

    def read(self, expression, *given):
        return self.driver.execute_script(
            f"{IN_SCOPE} const given = arguments; return ({expression});", *given)

    def until(self, expression, *given):
        """What the expression gives, once that is true."""
        result = self.read(f"probe.wait(() => ({expression}), {PATIENCE_MS})", *given)
        assert result, f"waited for {expression} with {given} in:\n{self.words()}"
        return result

    def words(self):
        return self.read("words()")

    def see(self, *texts):
        self.until("probe.hasSaid(given[0])", texts)

    def see_no(self, text):
        self.until("!says(given[0])", text)

    def middle_of(self, selector):
        return self.until("one(given[0]) && middleOf(one(given[0]))", selector)

    def text_of(self, node):
        return self.until("one(`[data-node='${given[0]}']`)?.textContent", node)

    def style_of(self, selector, name):
        return self.read("getComputedStyle(one(given[0])).getPropertyValue(given[1])",
                         selector, name)

    def stored(self, key):
        return self.read("localStorage.getItem(`escape-together/${given[0]}`)", key)

    def store(self, key, text):
        self.read("localStorage.setItem(`escape-together/${given[0]}`, given[1])", key, text)
