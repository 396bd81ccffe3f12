"""Playing Trials through the binding with no wait: to reach a scene, or to make stored progress."""

import re
from pathlib import Path

KINDS = ("memory", "association", "timing", "risk", "resource_balance", "signal_filter")
TIERS = ("Easy", "Medium", "Hard")
WORD_LIST = Path(__file__).parents[2] / "libescape" / "trials" / "word_pairs.c"
THEMES = [dict(re.findall(r'\{TEXT\("(\w+)"\), TEXT\("(\w+)"\)', theme))
          for theme in WORD_LIST.read_text().split("static const WordPair")[1:]]
LIFT = 4


def answers_to(prompts, words):
    """For each envelope's word, the card's word that goes with it."""
    theme = next(theme for theme in THEMES
                 if all(theme.get(prompt) in words for prompt in prompts))
    return [theme[prompt] for prompt in prompts]


def band_of(text):
    """The lowest and highest notch of a slider's band."""
    return tuple(map(int, re.search(r"band is (\d+) to (\d+)", text).groups()))


def winning_card(escape, save):
    """The id of a card that is a gain, in a stored trial of Risk."""
    for card in ("card.1", "card.2", "card.3"):
        player = Player(escape.Game.load(save))
        if "pause.resume" in player.nodes():
            player.press("pause.resume")
        player.press(card)
        if player.nodes()["review"].label == "Well played":
            return card
    raise AssertionError("no card is a gain")


class Player:
    """Wins or loses at will. `watcher` is given the nodes of every view on the way."""

    def __init__(self, game, watcher=lambda nodes: None):
        self.game = game
        self.watcher = watcher

    def nodes(self):
        nodes = self.game.view(0).nodes
        self.watcher(nodes)
        return nodes

    def each(self, kind):
        return [node for node in self.nodes().values() if node.id.startswith(kind + ".")]

    def press(self, node):
        self.game.act(0, node, "press")

    def wait(self):
        self.game.advance(self.game.deadline())

    def is_playing(self):
        return self.game.status().phase == "puzzle"

    def open(self, kind):
        if "home" in self.nodes():
            self.press("home")
        self.press(f"case.{KINDS.index(kind) + 1}")

    def begin(self, kind):
        self.open(kind)
        if "fifth" in self.nodes():
            self.press("discard.1")
        self.press("begin")

    def play(self, kind, wins=True):
        """From the home screen or a result, to the next result."""
        self.begin(kind)
        getattr(self, "play_" + kind)(wins)
        while "outcome" not in self.nodes():
            self.wait()
        assert (self.nodes()["outcome"].label == "Well played") == wins

    def play_memory(self, wins):
        order = {}
        while self.game.deadline() is not None:
            order |= {node.id: node.label for node in self.each("shown") if not node.text}
            self.wait()
        for name in order.values() if wins else reversed(order.values()):
            self.press(next(node.id for node in self.each("charm") if node.label == name))

    def play_association(self, wins):
        cards = {card.label: card for card in self.each("card")}
        answers = answers_to([envelope.label for envelope in self.each("envelope")], cards)
        moves = [(cards[answer].id, envelope.id)
                 for answer, envelope in zip(answers, self.each("envelope")) if cards[answer].verbs]
        for card, envelope in moves + ([] if wins else [(moves[0][0], moves[1][1])]):
            self.game.act(0, card, "place", envelope)
        self.press("check")

    def play_timing(self, wins):
        left, _, width, _ = self.nodes()["window"].box
        while wins and self.nodes()["bead"].value + 50 < left + width // 2:
            self.wait()
        if wins:
            # The bead is at the middle, and this makes up for half of Hard's delay.
            self.game.act(0, "stop", "press", lag_ms=25)

    def play_risk(self, wins):
        for card in self.each("card"):
            rehearsal = Player(type(self.game).load(self.game.save()))
            rehearsal.press(card.id)
            if (rehearsal.nodes()["review"].label == "Well played") == wins:
                return self.press(card.id)
        raise AssertionError("every card is a gain")

    def play_resource_balance(self, wins):
        self.wait()
        is_linked = self.nodes()["terms"].label != "Easy"
        for place, slider in enumerate(self.each("slider") if wins else []):
            aim = sum(band_of(slider.text)) // 2 - is_linked * LIFT * (2 - place)
            self.game.act(0, slider.id, "step", 1 if slider.value < 20 else -1)
            self.game.act(0, slider.id, "set", aim)

    def play_signal_filter(self, wins):
        wanted, last = self.nodes()["wanted"].label, None
        while wins and self.is_playing():
            for insect in self.each("insect"):
                is_true = insect.label == wanted and "paper" not in insect.text
                last = (insect.id, last[1] + 1 if last and last[0] == insect.id else 0)
                # A visit has three deadlines, and by the third a changeling has changed.
                if is_true and last[1] == 2:
                    self.press("catch")
            self.wait()


def progress_at(escape, tier, seed=1):
    """A save at the home screen, with every archetype at this tier and no token held."""
    player = Player(escape.Game.trials(seed))
    for _ in range((0, 1, 3)[TIERS.index(tier)]):
        for kind in KINDS:
            player.play(kind)
    player.open(KINDS[0])
    while "discard.1" in player.nodes():
        player.press("discard.1")
    player.press("home")
    return player.game.save()
