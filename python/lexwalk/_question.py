"""One call's way to the core and back."""

import numbers
import operator
import threading
import warnings
from typing import Any, TypedDict

from . import _core
from ._arguments import OPTIONS, grid_text, list_text, with_keywords
from ._errors import InputError, InputWarning


class Budget(TypedDict, total=False):
    """What a call may spend. One that runs out gives what it knows, with `exact` false."""

    time_limit: float | None
    """In seconds."""
    memory_limit: int | None
    """In MiB; 2048 by default."""
    threads: int | None
    """By default, one for each processor."""


_MOST = {"time_limit": 10**9, "memory_limit": 2**31 - 1, "threads": 1024}


def _amount(keyword: str, value: Any) -> Any:
    is_time = keyword == "time_limit" and isinstance(value, numbers.Real)
    amount = float(value) if is_time else operator.index(value)
    if not 0 < amount <= _MOST[keyword]:
        raise ValueError(f"expected a number above 0, up to {_MOST[keyword]}, found {amount}")
    return amount


class Question:
    """The arguments of a call, as text. It is kept, to draw the result later."""

    __slots__ = ("solver", "text", "options", "files", "budget")

    def __init__(self, solver: str, grid: Any, given: dict[str, Any], budget: Budget) -> None:
        self.solver = solver
        self.options: list[tuple[str, str]] = []
        self.files: dict[str, str] = {}
        self.budget: dict[str, Any] = {}
        keyword = "grid"
        try:
            self.text, is_bare = grid_text(grid)
            if is_bare:
                self.options.append(("--bare", ""))
            for keyword, value in given.items():
                if value is not None and value is not False:
                    self._add_option(keyword, value)
            for keyword, value in budget.items():
                if keyword not in _MOST:
                    raise TypeError("there is no such argument")
                if value is not None:
                    self.budget[keyword] = _amount(keyword, value)
        except TypeError as error:
            raise TypeError(f"{keyword}: {error}") from None
        except (ValueError, OverflowError) as error:
            raise InputError(f"{keyword}: {error}") from None

    def _add_option(self, keyword: str, value: Any) -> None:
        option, to_text = OPTIONS[keyword]
        text = to_text(value)
        if to_text is list_text:
            self.files[keyword], text = text, keyword
        self.options.append((option, text))

    def ask(self, wants_svg: bool = False) -> tuple[str, list[str]]:
        """The JSON or the SVG, and the checks that fail."""
        budget = self.budget
        is_main = threading.current_thread() is threading.main_thread()
        try:
            form, failures, doubts = _core.ask(
                self.solver, self.text, self.options, self.files, budget.get("time_limit"),
                budget.get("memory_limit"), budget.get("threads", 0), wants_svg, is_main)
        except InputError as error:
            raise InputError(with_keywords(error.reason), error.line) from None
        if not wants_svg:
            for doubt in doubts:
                warnings.warn(with_keywords(doubt), InputWarning, stacklevel=4)
        return form, failures
