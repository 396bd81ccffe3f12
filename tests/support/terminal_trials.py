"""Playing Trials in a terminal, by keys and clicks, from what is on the screen."""

import json
import re
import time
from pathlib import Path

from support.terminal import Terminal
from support.trials import KINDS, LIFT, Player, answers_to

STAGE_TOP = 3
VERDICT = r"Well played|Not this time"
TO_AND_FRO = 4.8
HARD_DELAY = 0.05


def save_in(home):
    return Path(home) / ".local" / "share" / "escape-together" / "trials.save"


def furnish(home, save=None, **settings):
    """Gives a home folder stored progress and settings."""
    settings_file = Path(home) / ".config" / "escape-together" / "settings.json"
    for path, content in ((save_in(home), save), (settings_file, json.dumps(settings).encode())):
        if content is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    return home


def under_way(escape, kind, elapsed_ms):
    """A save of a first trial under extended timing, so far in. A client opens it paused."""
    player = Player(escape.Game.trials(1, extended_timing=True))
    player.begin(kind)
    player.game.advance(elapsed_ms)
    return player.game.save()


def lags_in(replay, node):
    """The `lag_ms` of each recorded action on a node."""
    records = re.findall(node.encode() + rb".{4}(..)", replay.read_bytes(), re.DOTALL)
    return [int.from_bytes(lag, "little") for lag in records]


class TrialsTerminal(Terminal):
    def __init__(self, home, *flags, **options):
        super().__init__(home, "--trials", "--seed", "1", *flags, **options)

    def tap(self, *keys):
        """With no wait for the client."""
        self.tmux.run("send-keys", *keys)

    def stage(self):
        rows = self.screen().split("\n")[STAGE_TOP:STAGE_TOP + 16]
        return [row[:50].ljust(50) for row in rows]

    def watch(self):
        """The stage, again and again until the verdict."""
        deadline = time.monotonic() + 120
        while not re.search(VERDICT, self.screen()):
            assert time.monotonic() < deadline, self.describe()
            yield self.stage()
            time.sleep(0.003)

    def open(self, kind):
        if "Choose a game" not in self.screen():
            self.see("Cabinet")
            self.press("c")
        self.press(str(KINDS.index(kind) + 1))
        if "A fifth token" in self.screen():
            self.choose("Discard")
            self.choose("Yes")

    def play(self, kind):
        """From the cabinet or a result, to the next result. Gives the tier, and whether it won."""
        self.open(kind)
        tier = self.match("Easy|Medium|Hard")[0]
        self.press("b")
        getattr(self, "play_" + kind)(tier)
        self.see("What changed")
        return tier, self.match(VERDICT)[0] == "Well played"

    def play_memory(self, tier):
        order = {}
        for stage in self.watch():
            if shown := re.search(r"Charm (\d) of", stage[4]):
                order[shown[1]] = stage[2][20:30].strip()
            if "Your turn" in stage[4]:
                break
        self.press(*(name[0].lower() for name in order.values()))

    def play_association(self, tier):
        stage = "\n".join(self.stage())
        prompts = re.findall(r"(\w+) *├", stage)
        cards = re.findall(r"(\w+) *│", stage)
        for prompt, answer in zip(prompts, answers_to(prompts, cards)):
            self.click(*self.place_of(answer), release_at=self.place_of(prompt))
        self.press("c")

    def place_of(self, word):
        return next((found.start(), STAGE_TOP + row) for row, line in enumerate(self.stage())
                    if (found := re.search(rf"\b{word}\b", line)))

    def play_timing(self, tier):
        """Notes when the bead is seen in the window, and presses there two passes later."""
        band = range(*re.search("▄+", self.stage()[5]).span())
        crossings = []
        for stage in self.watch():
            if stage[6].index("●") >= (band.start, band.stop)[len(crossings)]:
                crossings.append(time.monotonic())
            if len(crossings) == 2:
                break
        moment = sum(crossings) / 2 + TO_AND_FRO - (HARD_DELAY if tier == "Hard" else 0)
        time.sleep(max(moment - time.monotonic(), 0))
        self.tap("Space")

    def play_risk(self, tier):
        """A careful player's choice, which can still be unlucky."""
        def worth(place):
            back = " ".join(row[2 + 16 * place:16 + 16 * place] for row in self.stage()[6:8])
            amounts = [int(amount) for amount in re.findall(r"[-+]?\d+", back)]
            if "at most" in back:
                return -500 + amounts[0]
            is_bluff = tier == "Hard" and amounts[0] >= 10
            return -1000 if is_bluff else amounts[0]

        self.press(str(1 + max(range(3), key=worth)))

    def sliders(self):
        """For each, the columns of its knob and of its band."""
        stage = self.stage()
        return [(stage[row].index("▼"), range(*re.search("▀+", stage[row + 1]).span()))
                for row in (5, 9, 13)]

    def play_resource_balance(self, tier):
        self.see("Seconds left")
        for place, (knob, band) in enumerate(self.sliders()):
            aim = band[len(band) // 2] - (tier != "Easy") * LIFT * (2 - place)
            row = STAGE_TOP + 5 + 4 * place
            self.click(aim + 1, row, release_at=(aim, row))

    def play_signal_filter(self, tier):
        """Catches what still looks like the card when it is two thirds through its visit."""
        def picture(rows):
            rows = [row for row in rows if row.strip()]
            margin = min((len(row) - len(row.lstrip()) for row in rows), default=0)
            return [row[margin:].rstrip() for row in rows]

        wanted = picture(row[2:16] for row in self.stage()[1:5])
        last = None
        for stage in self.watch():
            visitor = re.search(r"Visitor \d+", stage[10])
            if visitor and visitor[0] != last:
                last = visitor[0]
                time.sleep(0.7)
                if picture(row[19:49] for row in self.stage()[1:9]) == wanted:
                    self.tap("Space")
