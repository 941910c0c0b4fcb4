"""The line from solvers back to whoever runs them: progress, results and failures as they happen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from attractor.errors import AttractorError, PausedError
from attractor.models.calls import ProviderError

# After this many failures in a row the provider is taken to be down, and the rest is left for a later run.
_OUTAGE = 24


@dataclass
class Watch:
    advance: Callable[[], None] = lambda: None
    failures: dict[str, str] = field(default_factory=dict)
    fatal: AttractorError | None = None
    _streak: list[str] = field(default_factory=list)

    def check(self) -> None:
        """Call before each piece of work."""
        if self.fatal:
            raise self.fatal
        if len(self._streak) >= _OUTAGE:
            raise ProviderError(self._streak[-1])

    def done(self) -> None:
        self._streak.clear()
        self.advance()

    @contextmanager
    def guard(self, name: str) -> Iterator[None]:
        """An outage costs only this sample. Any other error ends the task."""
        try:
            yield
        except ProviderError as error:
            self.failures[name] = str(error)
            self._streak.append(str(error))
            self.advance()
        except PausedError as error:
            self.fatal = self.fatal or error  # Not raised: calls in flight are paid for, so they should finish.
        except AttractorError as error:
            self.fatal = self.fatal or AttractorError(f"{name}: {error}")
            raise
