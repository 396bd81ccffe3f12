"""Playing Trials in a browser, from what the page shows, with any of the hands."""

import base64
import json
import time

from support.trials import LIFT, answers_to, band_of, winning_card

TITLES = {"memory": "Memory", "association": "Association", "timing": "Timing", "risk": "Risk",
          "resource_balance": "Resource Balance", "signal_filter": "Signal Filter"}
TOP_NOTCH = 40
# The bead is back in a place, going the same way, after this long.
ROUND_TRIP_S = 4.8
RUNS_ON_AT_HARD_S = 0.05
DRIVERS_DELAY_S = 0.02
# An insect that is going to change has done so after half its visit.
VISIT_S = {"Easy": 1.5, "Medium": 1.25, "Hard": 1.1}

IS_OVER = "one('[data-node=review], [data-node=outcome]') !== null"
LABELS = "all(`[data-node^='${given[0]}.']`).map(nameOf)"

# The time of day at which the drawn bead next passes the middle of the window.
CROSSING = """new Promise((resolve) => {
  const across = (selector) => {
    const { left, width } = one(selector).getBoundingClientRect();
    return left + width / 2;
  };
  let last;
  const watch = () => {
    const now = { ms: performance.now(), gap: across(".indicator") - across("[data-node=window]") };
    if (last && last.gap * now.gap <= 0 && last.gap !== now.gap) {
      const ms = last.ms + ((now.ms - last.ms) * last.gap) / (last.gap - now.gap);
      resolve((Date.now() - performance.now() + ms) / 1000);
    } else {
      last = now;
      requestAnimationFrame(() => setTimeout(watch));
    }
  };
  watch();
})"""
# A picture that is loaded ahead is made with no size. These never arrive, so no more are asked for.
LOAD_NOTHING_AHEAD = """
window.Image = new Proxy(Image, { construct: (Real, size) => (size[0] ? new Real(...size) : {}) });
"""


def seat_lightly(seat, server, hands, **settings):
    """Loading every picture of Trials and Nook would take longer than the test."""
    player = seat(hands, path=None, name="Ada", **settings)
    player.run_first(LOAD_NOTHING_AHEAD)
    player.visit(server.url)
    return player


def record_of(save):
    return json.dumps({"version": 1, "save": base64.b64encode(save).decode()})


def stored_save(player):
    return base64.b64decode(json.loads(player.stored("trials"))["save"])


def open_trials(player, save=None):
    """From the title page."""
    if save is not None:
        player.store("trials", record_of(save))
    player.choose("Trials")
    player.until("one('.game') !== null")


def leave_trials(player):
    player.choose("Menu")
    player.choose("Leave Trials")


class Contestant:
    """`pace` is 3 under extended timing. `glance` is called in the thick of each trial."""

    def __init__(self, player, escape, pace=1, glance=lambda: None):
        self.player = player
        self.escape = escape
        self.pace = pace
        self.glance = glance

    def labels(self, kind):
        return self.player.read(LABELS, kind)

    def begin(self, kind):
        self.player.choose(TITLES[kind])
        self.player.see("How to play")
        self.player.look("preparing")
        self.player.choose("Begin")
        self.player.see_no("How to play")

    def play(self, kind, tier):
        """From the home screen to the result. Says whether it was won."""
        self.begin(kind)
        getattr(self, "play_" + kind)(tier)
        return self.player.text_of("outcome") == "Well played"

    def play_memory(self, tier):
        player, order = self.player, []
        for turn in range(1, 99):
            shown = player.until("""one(`[data-node='shown.${given[0]}']`)?.ariaLabel
                                    ?? (control('Acorn') && 'no more')""", turn)
            if shown == "no more":
                break
            if "ghost" not in shown:
                order.append(shown)
            if turn == 2:
                self.glance()
        player.look("memory")
        for name in order:
            player.choose(name)

    def play_association(self, tier):
        self.player.look("association")
        prompts = self.labels("envelope")
        cards = [card for card in self.labels("card") if ":" not in card]
        for card, envelope in zip(answers_to(prompts, cards), prompts):
            self.player.put(card, envelope)
        self.glance()
        self.player.choose("Check")

    def play_timing(self, tier):
        stop = self.player.poise("Stop")
        due = self.player.read(CROSSING) + ROUND_TRIP_S * self.pace
        self.glance()
        early = DRIVERS_DELAY_S + RUNS_ON_AT_HARD_S * (tier == "Hard")
        time.sleep(max(due - early - time.time(), 0))
        stop()

    def play_risk(self, tier):
        """No card is sure from its back, so the stored deal is looked at."""
        self.player.look("risk")
        self.glance()
        card = winning_card(self.escape, stored_save(self.player))
        self.player.choose(self.player.read("nameOf(one(`[data-node='${given[0]}']`))", card))

    def play_resource_balance(self, tier):
        self.player.until("control('Tuning')")
        self.glance()
        for place, label in enumerate(self.labels("slider")):
            aim = sum(band_of(label)) // 2 - (tier != "Easy") * LIFT * (2 - place)
            self.player.set_slider(label.split(":")[0], aim + (tier == "Hard"), 0, TOP_NOTCH)

    def play_signal_filter(self, tier):
        player, catch = self.player, self.player.poise("Catch")
        wanted = player.read("nameOf(one('[data-node=wanted]'))").split(":")[0]
        insect = "one(`[data-node='insect.${given[0]}']`)?.ariaLabel"
        for visit in range(1, 99):
            label = player.until(f"({IS_OVER} && 'no more') || {insect}", visit)
            if label == "no more":
                return
            if label in (wanted, f"{wanted}: It glows"):
                time.sleep(VISIT_S[tier] * self.pace * 0.55 if tier == "Hard" else 0)
                if player.read(insect, visit) == label:
                    catch()
            elif visit < 5:
                self.glance()
