"""The fields of the command line's JSON, as attributes. Cells and walkers count from 0."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, TypeVar

from ._question import Question

Cell = tuple[int, int]
"""A row and a column."""


@dataclass(kw_only=True)
class Result:
    """What every solver gives."""

    exact: bool
    """False if a limit cut the call short."""
    failures: list[str] = field(default_factory=list, repr=False)
    """A phrase for each check that fails, such as that of `require_all`."""
    _question: Question = field(repr=False, compare=False)

    def svg(self) -> str:
        """The picture of `--svg`. It solves again, for the witnesses that a picture needs."""
        return self._question.ask(wants_svg=True)[0]

    def _repr_svg_(self) -> str:
        return self.svg()


@dataclass(kw_only=True)
class PathResult(Result):
    answer: int
    upper_bound: int
    path: list[Cell]


@dataclass(kw_only=True)
class WalksResult(Result):
    answer: int
    walk: list[Cell]
    """One of the walks, or empty if there is none."""

    # `int` and `str` refuse to convert more than 4,300 digits, and a count can have more.
    def __post_init__(self) -> None:
        self.answer = int(Decimal(self.answer))

    def __repr__(self) -> str:
        return f"WalksResult(exact={self.exact}, answer={Decimal(self.answer)}, walk={self.walk})"


@dataclass
class Round:
    keys: str
    documents: int
    doors: str


@dataclass
class Unreached:
    cell: Cell
    reason: Literal["walled-in", "locked"]
    doors: str


@dataclass
class LostKey:
    key: str
    reason: Literal["not-on-map", "walled-in", "locked-away", "in-cycle"]
    doors: str


@dataclass(kw_only=True)
class DocumentsResult(Result):
    answer: int
    rounds: list[Round]
    essential_keys: str
    unreached: list[Unreached]
    lost_keys: list[LostKey]
    keys_without_door: str
    doors_without_key: str


@dataclass
class Turn:
    walker: int
    steps: int


@dataclass(kw_only=True)
class RouteResult(Result):
    answer: int
    """-1 if there is no route."""
    lower_bound: int
    routes: list[list[Cell | None]]
    """For each walker, its cells. None is the outside."""
    turns: list[Turn]


@dataclass
class FoundWord:
    word: str
    cells: list[Cell]
    points: int | None = None
    """Under Boggle rules."""
    places: int | None = None
    """Under straight moves."""


@dataclass(kw_only=True)
class WordsResult(Result):
    words: list[FoundWord]
    missing: list[str] = field(repr=False)
    forbidden: list[FoundWord] = field(default_factory=list)
    score: int | None = None
    """Under Boggle rules."""


@dataclass(kw_only=True)
class DungeonResult(Result):
    verdict: Literal["safe", "soft-lock", "unwinnable", "unknown"]
    win: list[Cell]
    """One winning walk, or empty if there is none."""
    trap: list[Cell]
    """For a soft-lock, a walk whose last step is the first after which no win is possible."""


def _cells(cells: list[list[int]]) -> list[Any]:
    return [*map(tuple, cells)]


def _words(words: list[dict[str, Any]]) -> list[FoundWord]:
    return [
        FoundWord(found["word"], _cells(found["cells"]), found.get("points"), found.get("places"))
        for found in words
    ]


# How the lists of the JSON become tuples and objects.
_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(["path", "walk", "win", "trap"], _cells),
    **dict.fromkeys(["words", "forbidden"], _words),
    "routes": lambda routes: [[cell and tuple(cell) for cell in route] for route in routes],
    "turns": lambda turns: [Turn(**turn) for turn in turns],
    "rounds": lambda rounds: [Round(**each) for each in rounds],
    "lost_keys": lambda keys: [LostKey(**key) for key in keys],
    "unreached": lambda documents: [
        Unreached(tuple(each["cell"]), each["reason"], each["doors"]) for each in documents
    ],
}
_Result = TypeVar("_Result", bound=Result)
_decode = json.JSONDecoder().raw_decode


def answer(question: Question, result_type: type[_Result]) -> _Result:
    text, failures = question.ask()
    fields = _decode(text)[0]
    for name, value in fields.items():
        if value and name in _CONVERSIONS:
            fields[name] = _CONVERSIONS[name](value)
    return result_type(failures=failures, _question=question, **fields)
