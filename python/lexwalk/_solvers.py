"""The six solvers. Their keywords are the command line's options."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from ._arguments import Grid, Legend, Words
from ._question import Budget, Question
from ._results import (
    Cell, DocumentsResult, DungeonResult, PathResult, RouteResult, WalksResult, WordsResult, answer,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


def longest_path(
    grid: Grid,
    *,
    start: Cell | Literal["any"] | None = None,
    case_sensitive: bool = False,
    ignore_accents: bool = False,
    bare: bool = False,
    **budget: Unpack[Budget],
) -> PathResult:
    """The longest path of side steps that repeats no letter, by default from the top left.

    >>> longest_path(["ROAD", "TRIP"]).answer
    6
    """
    given = {
        "start": start, "case_sensitive": case_sensitive, "ignore_accents": ignore_accents,
        "bare": bare,
    }
    return answer(Question("alphabet", grid, given, budget), PathResult)


def count_walks(
    grid: Grid,
    word: str | None = None,
    *,
    jump: int | None = None,
    modulus: int | None = None,
    diagonals: bool = False,
    straight: bool = False,
    no_revisit: bool = False,
    case_sensitive: bool = False,
    ignore_accents: bool = False,
    bare: bool = False,
    **budget: Unpack[Budget],
) -> WalksResult:
    """The number of walks that spell `word`, with moves of 1 to `jump` cells.

    Text in the contest's format brings its own word and jump.

    >>> count_walks(["NOON", "OTTO"], "NOT", jump=2).answer
    8
    """
    given = {
        "word": word, "jump": jump, "modulus": modulus, "diagonals": diagonals,
        "straight": straight, "no_revisit": no_revisit, "case_sensitive": case_sensitive,
        "ignore_accents": ignore_accents, "bare": bare,
    }
    return answer(Question("word", grid, given, budget), WalksResult)


def reach_documents(
    grid: Grid,
    held: str | None = None,
    *,
    require_all: bool = False,
    legend: Legend | None = None,
    bare: bool = False,
    **budget: Unpack[Budget],
) -> DocumentsResult:
    """The documents within reach behind keys and doors, and why any other is not.

    >>> reach_documents(["a.@A$B$"]).unreached
    [Unreached(cell=(0, 6), reason='locked', doors='B')]
    """
    given = {"held": held, "require_all": require_all, "legend": legend, "bare": bare}
    return answer(Question("keys", grid, given, budget), DocumentsResult)


def shortest_route(
    grid: Grid,
    held: str | None = None,
    *,
    collect: Literal["all", "keys", "documents", "none"] | None = None,
    legend: Legend | None = None,
    bare: bool = False,
    **budget: Unpack[Budget],
) -> RouteResult:
    """The fewest steps to collect everything, and then to reach an exit if the map has one.

    >>> shortest_route(["a.@A$"]).answer
    6
    """
    given = {"held": held, "collect": collect, "legend": legend, "bare": bare}
    return answer(Question("route", grid, given, budget), RouteResult)


def find_words(
    grid: Grid,
    words: Words,
    *,
    rules: Literal["boggle", "word-search"] | None = None,
    min_length: int | None = None,
    plain_q: bool = False,
    first_word: bool = False,
    require_all: bool = False,
    require_once: bool = False,
    forbid: Words | None = None,
    jump: int | None = None,
    diagonals: bool = False,
    straight: bool = False,
    no_revisit: bool = False,
    case_sensitive: bool = False,
    ignore_accents: bool = False,
    bare: bool = False,
    **budget: Unpack[Budget],
) -> WordsResult:
    """The listed words that are in the grid, and where.

    >>> find_words(["CAT", "OWL"], ["cow", "yak"], rules="boggle").words[0].cells
    [(0, 0), (1, 0), (1, 1)]
    """
    given = {
        "words": words, "rules": rules, "min_length": min_length, "plain_q": plain_q,
        "first_word": first_word, "require_all": require_all, "require_once": require_once,
        "forbid": forbid, "jump": jump, "diagonals": diagonals, "straight": straight,
        "no_revisit": no_revisit, "case_sensitive": case_sensitive,
        "ignore_accents": ignore_accents, "bare": bare,
    }
    return answer(Question("find", grid, given, budget), WordsResult)


def check_dungeon(
    grid: Grid,
    used_up: str | None = None,
    held: str | None = None,
    *,
    require_all: bool = False,
    legend: Legend | None = None,
    bare: bool = False,
    **budget: Unpack[Budget],
) -> DungeonResult:
    """Proves whether a player can get stuck. Each key named in `used_up` opens only one door.

    >>> check_dungeon([".Aa@A!"], used_up="a").verdict
    'soft-lock'
    """
    given = {
        "used_up": used_up, "held": held, "require_all": require_all, "legend": legend,
        "bare": bare,
    }
    return answer(Question("dungeon", grid, given, budget), DungeonResult)
