"""Steps a second from Python, in CPU time: the bare binding's, and the environment's for agents.

Run from the project's folder:
    PYTHONPATH=tests:bindings/python ESCAPE_LIBRARY=build/release/lib/libescape.so python3 THIS_FILE
"""

import random
import statistics
import time

import escapetogether as escape
from escapetogether import _looking, agents

from support.recorded_values import game_of, value_of
from support.recordings import RECORDINGS

TARGET = 100_000
RUNS = 9
STEPS = 30_000
EPISODE_STEPS = 500
TASKS = {"remix": [agents.Remix(puzzle=puzzle.id) for puzzle in escape.puzzles()],
         "trials": [agents.Trials()], "nook": [agents.Nook()]}


def rate_of(play):
    """`play` gives its number of steps. No run starts with what an earlier one has decoded."""
    rates = []
    for _ in range(RUNS):
        for decoder in (_looking._node, _looking._event, agents.actions.offered,
                        agents.actions._offered_by):
            decoder.cache_clear()
        start = time.process_time()
        steps = play()
        rates.append(steps / (time.process_time() - start))
    median = statistics.median(rates)
    return (f"{median:9,.0f} a second ({min(rates):,.0f} to {max(rates):,.0f}), "
            f"{'meets' if median >= TARGET else 'MISSES'} {TARGET:,}")


def bare_steps(recording):
    """A recorded game again and again: advance and act, with the game's creation counted in."""
    actions = [(action.time_ms, action.seat, action.node, action.verb, value_of(escape, action),
                action.held_ms, action.gap_ms, action.lag_ms) for action in recording.actions()]
    rounds = STEPS // len(actions) + 1

    def play():
        for _ in range(rounds):
            game = game_of(escape, recording)
            for time_ms, seat, node, verb, value, held_ms, gap_ms, lag_ms in actions:
                game.advance(time_ms)
                game.act(seat, node, verb, value, held_ms=held_ms, gap_ms=gap_ms, lag_ms=lag_ms)
        game.advance(recording.end_ms)
        assert game.hash() == recording.hash
        return rounds * len(actions)

    return play


def choose(observation, dice):
    """Not from the toolbar, which would pause the game. A seat with no controls marks the stage."""
    nodes = observation.view.nodes
    actions = [action for action in observation.actions if nodes[action.node].region != "toolbar"]
    if not actions and "tools.marker" in nodes:
        return agents.Action("tools.marker", "place", (dice.randrange(1000), dice.randrange(1000)))
    return dice.choice(actions or [None])


def random_episodes(tasks):
    dice = random.Random(1)
    environments = [agents.Environment(task, max_steps=EPISODE_STEPS) for task in tasks]
    episodes = []
    while sum(len(actions) for _, actions, _ in episodes) < STEPS:
        environment = environments[len(episodes) % len(tasks)]
        observation, _ = environment.reset(seed=len(episodes))
        actions, is_over = [], False
        while not is_over:
            actions.append(choose(observation, dice))
            observation, _, terminated, truncated, _ = environment.step(actions[-1])
            is_over = terminated or truncated
        episodes.append((environment, actions, environment.game.hash()))
    return episodes


def agents_steps(episodes, look):
    """The same episodes again, resets included, without the time that choosing took."""
    def play():
        for seed, (environment, actions, end_hash) in enumerate(episodes):
            environment.reset(seed=seed)
            for action in actions:
                look(environment.step(action)[0])
            assert environment.game.hash() == end_hash
        return sum(len(actions) for _, actions, _ in episodes)

    return play


LOOKS = {"built, and not read": lambda observation: observation.events,
         "its legal actions read": lambda observation: observation.actions,
         "those and every node read": lambda observation: (observation.actions, observation.view)}

if __name__ == "__main__":
    print("Game.advance and Game.act")
    for each in RECORDINGS:
        print(f"  {each.mode:28}{rate_of(bare_steps(each))}")
    for mode, of_mode in TASKS.items():
        played = random_episodes(of_mode)
        made = [action for _, actions, _ in played for action in actions]
        print(f"Environment.step in {mode}, where {made.count(None) / len(made):.0%} of the turns "
              "have nothing to do. The observation is:")
        for title, reading in LOOKS.items():
            print(f"  {title:28}{rate_of(agents_steps(played, reading))}")
