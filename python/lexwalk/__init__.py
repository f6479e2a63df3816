"""Exact search on letter grids.

Each solver takes a grid as rows, as text, or as rows of cells or tile numbers, and the keywords
`time_limit`, `memory_limit` and `threads`. Its result has `svg()`, and draws itself in a notebook.
"""

from ._core import version as __version__
from ._errors import InputError, InputWarning
from ._results import (
    DocumentsResult, DungeonResult, PathResult, Result, RouteResult, WalksResult, WordsResult,
)
from ._solvers import (
    check_dungeon, count_walks, find_words, longest_path, reach_documents, shortest_route,
)

__all__ = [
    "DocumentsResult", "DungeonResult", "InputError", "InputWarning", "PathResult", "Result",
    "RouteResult", "WalksResult", "WordsResult", "__version__", "check_dungeon", "count_walks",
    "find_words", "longest_path", "reach_documents", "shortest_route",
]
