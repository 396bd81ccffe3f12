"""The game master's monitor, watching a room that a stand-in model advises."""

import json

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from support.audit import Auditor
from support.model import ADMIN_TOKEN, Model, advice, completion, play, replies_to, state_of
from support.page import NARROWEST, Page
from support.server import until

MARKUP = "<img src=x onerror=alert(1)>"


class Monitor(Page):
    def open(self, server, code):
        self.visit(f"{server.url}/debug/ai-monitor#room={code}", opens=False)

    def part(self, name):
        return self.driver.find_element(By.ID, name)

    def sign_in(self, token):
        self.part("token").send_keys(token, Keys.ENTER)

    def see_in(self, name, text):
        self.until("one(`#${given[0]}`).innerText.includes(given[1])", name, text)


@pytest.fixture
def model():
    with Model(advice(adjustment="increase_difficulty", hint_tier=3, confidence=0.94,
                      reasoning=MARKUP)) as running:
        yield running


@pytest.fixture
def room(model, tmp_path):
    with model.advising(tmp_path) as server:
        yield play(server, ("<b>Al</b>", "李明"))


@pytest.fixture
def monitor(browser_number, room):
    page = Monitor(browser_number(0), (1400, 1000))
    page.resize(*page.size)
    page.open(room.server, room.code.lower())
    yield page
    assert not page.leave()


@pytest.mark.slow
def test_it_shows_nothing_without_the_admin_token(monitor, room):
    monitor.expect_fault("401")
    for token in (room.tokens[0], "pässword 李"):
        monitor.sign_in(token)
        monitor.see_in("notice", "not the admin token")
        assert "Al" not in monitor.words()
        monitor.driver.refresh()
        monitor.arrive(opens=False)
    monitor.sign_in(ADMIN_TOKEN)
    monitor.see_in("facts", "<b>Al</b>")
    assert ADMIN_TOKEN not in monitor.driver.current_url


def test_an_operator_watches_previews_overrides_and_looks_back(monitor, model, room):
    monitor.sign_in(ADMIN_TOKEN)
    monitor.see_in("stream", "✓ advice.tier 4: taken")
    monitor.see_in("stream", "✗ advice.hint 3: the rules do not allow it now")
    monitor.see_in("percent", "94 %")
    monitor.see_in("reasoning", MARKUP)
    monitor.see_in("usage", "glm-4.7\t1\t0\t700\t60\t$0.0006")
    assert monitor.read("all('main img, main b').length") == 0

    Select(monitor.part("adjustment")).select_by_visible_text("Next puzzle at tier 1, the easiest")
    monitor.part("preview").click()
    monitor.see_in("verdict", "4 → 1")
    assert state_of(room)["facts"]["tuning"]["next_tier"] == 4
    monitor.part("apply").click()
    monitor.see_in("stream", "✓ override.tier 1")
    monitor.see_in("facts", "Next tier\n1")

    model.answers = [completion("", "length")]
    monitor.part("ask").click()
    replies_to(room, 2)
    monitor.see_in("stream", "glm-4.7 did not finish its answer")

    monitor.part("scrubber").send_keys(Keys.HOME)
    monitor.see_in("moment", "In the lobby")
    monitor.see_in("facts", "Next tier\n3")
    assert "glm" not in monitor.part("stream").text and monitor.part("percent").text == "–"
    monitor.part("live").click()
    monitor.see_in("facts", "Next tier\n1")


@pytest.mark.slow
def test_it_follows_another_room_and_passes_an_audit(monitor, room):
    assert Auditor(monitor).findings() == []
    monitor.sign_in(ADMIN_TOKEN)
    monitor.see_in("percent", "94 %")
    assert Auditor(monitor).findings() == []
    other = play(room.server, ("Cy", "Di"))
    monitor.see_in("room", other.code)
    Select(monitor.part("room")).select_by_value(other.code)
    monitor.see_in("percent", "90 %")
    assert "Al</b>" not in monitor.words()
    monitor.resize(*NARROWEST)
    assert Auditor(monitor).findings() == []


@pytest.mark.slow
def test_its_log_can_be_exported_and_cleared(monitor, tmp_path):
    monitor.devtools("Page.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    monitor.sign_in(ADMIN_TOKEN)
    monitor.see_in("percent", "94 %")
    monitor.part("export").click()
    path = tmp_path / "game-master-log.json"
    log = json.loads(until(lambda: path.exists() and path.read_text()))
    assert [entry["kind"] for entry in log["entries"]] == ["scene", "scene", "question", "reply"]
    monitor.part("clear").click()
    assert monitor.part("stream").text == ""
