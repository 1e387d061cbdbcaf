"""Long work that is written as many short steps, so that it can be interrupted between them."""

from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

_Result = TypeVar("_Result")

Steps: TypeAlias = Generator[None, None, _Result]
"""A generator that yields after about a millisecond of work at most, and returns the work's result."""


class Job(Generic[_Result]):
    _result: _Result

    def __init__(self, steps: Steps[_Result]) -> None:
        self._steps = steps
        self.is_done = False

    def step(self) -> None:
        try:
            next(self._steps)
        except StopIteration as end:
            self._result, self.is_done = end.value, True

    def finish(self) -> _Result:
        """Does all the remaining steps at once, and returns the result."""
        while not self.is_done:
            self.step()
        return self._result
