"""The Python binding's environment for agents."""

import gc
import pickle
import random
import re

import pytest

TASKS = [("Remix", {}), ("Trials", {"count": 50}), ("Nook", {})]


@pytest.fixture
def agents(escape):
    return escape.agents


def play(environment, choose, seed=1):
    """Gives the rewards, and whether the episode ended by itself."""
    observation, _ = environment.reset(seed=seed)
    rewards = []
    while True:
        observation, reward, terminated, truncated, _ = environment.step(choose(observation))
        rewards.append(reward)
        if terminated or truncated:
            assert terminated != truncated
            return rewards, terminated


def at_random(seed):
    dice = random.Random(seed)
    return lambda observation: dice.choice([None, *observation.actions])


def test_two_agents_open_the_trunk_in_turns(agents):
    environment = agents.Environment(agents.Story(puzzle="trunk_lock"), step_ms=1000)
    moves = iter([*(agents.Action(f"dial.{dial}", "set", digit)
                    for dial, digit in enumerate([4, 7, 2, 9], 1)),
                  None, agents.Action("latch", "press"), None, None])
    seats = []

    def choose(observation):
        move = next(moves)
        assert move is None or move in observation.actions
        seats.append(observation.seat)
        return move

    assert play(environment, choose) == ([0, 0, 0, 0, 0, 0, 0, 1], True)
    assert seats == [0, 1] * 4
    with pytest.raises(RuntimeError, match="call reset"):
        environment.step(None)


def test_every_puzzle_of_a_remix_is_solved_by_listed_actions_alone(escape, agents):
    def follow_the_answer(observation):
        return next((action for action in observation.actions
                     if action.node in ("tools.answer", "answer.move")), None)

    for puzzle in escape.puzzles():
        task = agents.Remix(puzzle=puzzle.id, extended_timing=True)
        rewards, has_ended = play(agents.Environment(task, 2000, 3000), follow_the_answer)
        assert (sum(rewards), has_ended) == (1, True), puzzle.id


def test_trials_gives_a_point_for_each_that_is_won(agents):
    environment = agents.Environment(agents.Trials(count=12), max_steps=5000)
    dice = random.Random(1)

    def gamble(observation):
        actions = {action.node: action for action in observation.actions}
        wishes = ["discard.1", "begin", f"card.{dice.randint(1, 3)}", "case.4", "home"]
        return next((actions[node] for node in wishes if node in actions), None)

    rewards, has_ended = play(environment, gamble)
    ladder = environment.game.ladder()
    assert has_ended and ladder.progress().trial_count == 12
    assert 0 < sum(rewards) == sum(each.success_count for each in ladder.standings().values()) < 12


def test_nook_gives_a_point_for_each_piece_but_not_twice(escape, agents):
    environment = agents.Environment(agents.Nook(piece_count=4), step_ms=2000)
    observation, _ = environment.reset(seed=2)
    rewards = []

    def do(*action):
        nonlocal observation
        observation, reward, has_ended, _, info = environment.step(agents.Action(*action))
        assert not info["refused"]
        rewards.append(reward)
        return has_ended

    def place():
        do("tools.hint", "press")
        cell = re.search(r"column (\d+), row (\d+)", observation.view.nodes["brief"].label)
        do("table", "input", escape.Input.key("/"))
        return do("command", "set", f"place column {cell[1]} row {cell[2]}")

    do("begin", "press")
    assert agents.Action("table", "input", escape.Input.key("enter")) in observation.actions
    place()
    do("tools.undo", "press")
    assert environment.game.nook_progress().placed_count == 0
    assert [place() for _ in range(4)] == [False, False, False, True]
    assert sum(rewards) == 4


@pytest.mark.parametrize("task, terms", TASKS)
def test_a_seed_gives_the_same_episodes(agents, task, terms):
    def hashes(seed):
        environment = agents.Environment(getattr(agents, task)(**terms), max_steps=100)
        found = []
        for given in (seed, None, None):
            assert len(play(environment, at_random(1), given)[0]) == 100
            found.append(environment.game.hash())
        return found

    assert hashes(5) == hashes(5)
    assert len({*hashes(5), *hashes(6)}) == 6


@pytest.mark.parametrize("task, terms", TASKS)
def test_an_observation_is_its_seats_view_however_late_it_is_read(agents, task, terms):
    environment = agents.Environment(getattr(agents, task)(**terms))
    choose, eager = at_random(2), agents.Environment(environment.task)
    kept, expected = [], []
    for seed in (1, 2):
        observation, read = environment.reset(seed=seed)[0], eager.reset(seed=seed)[0]
        for _ in range(60):
            kept.append(observation)
            expected.append((environment.game.view(observation.seat, environment._talk),
                             read.actions))
            action = choose(read)
            observation, read = environment.step(action)[0], eager.step(action)[0]
    kept[-1] = pickle.loads(pickle.dumps(kept[-1]))
    del environment
    gc.collect()
    assert [(observation.view, observation.actions) for observation in kept] == expected
    assert len({repr(view.nodes) for view, _ in expected}) > 20


def test_the_listed_actions_are_those_that_the_game_would_take(escape, agents):
    """It is compared with trying every verb on every node, with many values."""
    for puzzle in ("torn_photos", "trunk_lock", "bell_codes", "light_spectrum"):
        environment = agents.Environment(agents.Remix(puzzle=puzzle))
        observation, _ = environment.reset(seed=1)
        nodes = observation.view.nodes
        tries = [("press", None), ("hold", None), ("release", None), ("step", 1), ("step", -1),
                 *(("set", number) for number in range(-1, 13)),
                 *(("place", target) for target in nodes)]
        game, taken = environment.game.clone(), set()
        for action in (agents.Action(node, *each) for node in nodes for each in tries):
            try:
                game.act(0, *action)
            except escape.EscapeError:
                continue
            taken.add(action)
            game = environment.game.clone()
        listed = {action for action in observation.actions if action[1:] in tries}
        assert taken and listed == taken, puzzle


def test_a_seat_is_told_what_its_partner_says_and_nothing_more(agents):
    environment = agents.Environment(agents.Story(puzzle="trunk_lock"))
    explorer, _ = environment.reset(seed=1)
    analyst, *_, info = environment.step(agents.Action("dial.2", "set", 1))
    assert info == {"refused": True} and analyst.refusal is None
    clues = [node.text for node in analyst.view.nodes.values() if node.role == "document"]
    explorer, *_ = environment.step(agents.Say("Try a four."))
    assert explorer.refusal.name == "NOT_NOW" and explorer.refusal.__traceback__ is None

    whole = pickle.dumps(explorer)
    assert b"Try a four." in whole
    assert clues and not any(clue.encode() in whole for clue in clues)
    assert not any(clue.encode() in bytes(explorer._page._memory) for clue in clues)
    analyst, *_ = environment.step(agents.Action("tools.hint", "press"))
    assert [event.name for event in analyst.events] == ["hint_granted"]
    assert environment.step(None)[0].refusal is None


def test_a_malformed_action_does_not_use_up_the_turn(agents):
    environment = agents.Environment(agents.Story(), max_steps=1)
    with pytest.raises(RuntimeError, match="call reset"):
        environment.step(None)
    environment.reset(seed=1)
    before = environment.game.hash()
    for error, action in [(TypeError, 3), (ValueError, agents.Action("thing.1", "poke")),
                          (TypeError, agents.Say(None))]:
        with pytest.raises(error):
            environment.step(action)
    with pytest.raises(ValueError):
        environment.reset(seed=-1)
    assert environment.game.hash() == before
    observation, _, terminated, truncated, _ = environment.step(None)
    assert (observation.seat, terminated, truncated) == (1, False, True)
