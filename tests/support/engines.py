"""Starting the browser that $ESCAPE_BROWSER names: chromium (the default), firefox or webkit."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions

from support.server import free_port, until

ENGINE = os.environ.get("ESCAPE_BROWSER", "chromium")
# Left behind by a crashed test, a driver and its browser stop by themselves.
LONGEST_LIFE = ["timeout", "3600"]
# Each of these would start processes that no test needs.
NEEDLESS_FEATURES = ["BackForwardCache", "InitialWebUI", "ProactivelySwapBrowsingInstance",
                     "SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"]


def chromium_options(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = installed("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update", "mute-audio",
                 "disable-smooth-scrolling", "disable-site-isolation-trials",
                 f"disable-features={','.join(NEEDLESS_FEATURES)}",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_argument(f"--user-data-dir={folder}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return options


def firefox_options(folder):
    """The driver itself turns off updates, telemetry and the like."""
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("-headless")
    # Every Firefox would ask for the same debugging port, and the second would quit.
    options.set_capability("moz:debuggerAddress", False)
    # Its toolbars would keep the window wider than a phone.
    (folder / "chrome").mkdir()
    (folder / "chrome/userChrome.css").write_text(
        ":root, body { min-width: 0 !important } #navigator-toolbox { display: none }")
    options.set_preference("toolkit.legacyUserProfileCustomizations.stylesheets", True)
    options.add_argument("-profile")
    options.add_argument(str(folder))
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.captive-portal-service.enabled", False)
    options.set_preference("network.connectivity-service.enabled", False)
    options.set_preference("dom.w3c_touch_events.enabled", 1)
    return options


def webkit_options(folder):
    """It keeps nothing on disk while it is automated. Its window is at least 447 px wide."""
    options = WebKitOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.capabilities.pop("platform", None)
    return options


ENGINES = {"chromium": ("chromedriver", chromium_options),
           "firefox": ("geckodriver", firefox_options),
           "webkit": ("WebKitWebDriver", webkit_options)}


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on the PATH"
    return path


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen([*LONGEST_LIFE, *command], stdin=subprocess.DEVNULL,
                               stderr=subprocess.DEVNULL, **options)
    with process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def browser(*flags):
    """Selenium is not left to start the driver: it would try to download one that is missing."""
    program, make_options = ENGINES[ENGINE]
    environment = dict(os.environ)
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        if ENGINE == "webkit":  # it has no headless mode
            screen = stack.enter_context(running(
                [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"],
                stdout=subprocess.PIPE, text=True))
            environment["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        port = free_port()
        stack.enter_context(running([installed(program), f"--port={port}"], env=environment,
                                    stdout=subprocess.DEVNULL))
        until(lambda: is_listening(port))
        options = make_options(Path(folder))
        for flag in flags:
            options.add_argument(flag)
        driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=options,
                                  file_detector=UselessFileDetector())
        stack.callback(driver.quit)
        driver.set_script_timeout(120)
        driver.command_executor._commands["devtools"] = (
            "POST", "/session/$sessionId/goog/cdp/execute")
        yield driver
