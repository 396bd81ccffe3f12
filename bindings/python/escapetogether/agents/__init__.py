"""The game as an environment for agents, in the manner of Gymnasium and PettingZoo."""

from .actions import Action, Say
from .environment import Environment
from .observation import Observation
from .tasks import Nook, Remix, Story, Task, Trials

__all__ = ["Action", "Environment", "Nook", "Observation", "Remix", "Say", "Story", "Task",
           "Trials"]
