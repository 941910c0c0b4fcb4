"""What the solvers and scorers of one run share: the journal, and word of progress and failures."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from attractor.errors import AttractorError, PausedError
from attractor.models.calls import ProviderError, StalledError
from attractor.models.journal import Journal
from attractor.systems.driver import Outage
from attractor.tasks.early_stop import EarlyStop

# After this many failures in a row the provider is taken to be down, and the rest is left for a later run.
_OUTAGE = 24
# A call that stalls takes minutes to fail, so it counts as this many, unless other calls got through meanwhile.
_FAILURES_IN_A_STALL = 8


@dataclass
class Trouble:
    """Reasons to ask no more, which one group of histories hands on to the next. `streaks` has the failures in a row
    of each role's model, and `outages` those of each memory system."""

    early_stop: EarlyStop = field(default_factory=EarlyStop)
    streaks: dict[str, list[str]] = field(default_factory=dict)
    outages: dict[str, Outage] = field(default_factory=dict)


@dataclass
class Monitor:
    """`failures` holds why each sample got no reply, by its name. `same_prompts` has an embedded reader's replies by
    what it was sent, since it gives one prompt and seed one reply."""

    journal: Journal = field(default_factory=Journal)
    trouble: Trouble = field(default_factory=Trouble)
    advance: Callable[[], None] = lambda: None
    failures: dict[str, str] = field(default_factory=dict)
    fatal: AttractorError | None = None
    same_prompts: Journal = field(default_factory=Journal)
    _successes: int = 0

    def check(self, role: str) -> None:
        """Call before each new call to the model in this role."""
        if self.fatal:
            raise self.fatal
        if len(streak := self.trouble.streaks.get(role, [])) >= _OUTAGE:
            raise ProviderError(streak[-1])

    @contextmanager
    def guard(self, name: str, role: str) -> Iterator[None]:
        """An outage costs only this sample. Any other error ends the task."""
        successes = self._successes
        try:
            yield
        except ProviderError as error:
            self.failures[name] = str(error)
            silent = isinstance(error, StalledError) and successes == self._successes
            streak = self.trouble.streaks.setdefault(role, [])
            streak += [str(error)] * (_FAILURES_IN_A_STALL if silent else 1)
            del streak[:-_OUTAGE]
        except PausedError as error:
            self.fatal = self.fatal or error  # Not raised: calls in flight are paid for, so they should finish.
        except AttractorError as error:
            self.fatal = self.fatal or AttractorError(f"{name}: {error}")
            raise
        else:
            self._successes += 1
            self.trouble.streaks.pop(role, None)


# Inspect stores a task's arguments in its log, so they are plain values, and a run is found by its folder.
MONITORS: dict[str, Monitor] = {}


def monitor_for(folder: str | None) -> Monitor:
    """The runner's. Under plain `inspect eval` there is none, and nothing is kept."""
    return MONITORS.get(folder or "") or Monitor()
