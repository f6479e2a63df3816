"""Turns Python's values into the text that the core reads. The core judges what they say."""

import json
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, SupportsIndex


class Array(Protocol):
    """Such as NumPy's."""

    def tolist(self) -> Any: ...


Grid = str | Iterable[str] | Iterable[Iterable[str | SupportsIndex]] | Array
"""Text in any form that the command line reads, rows, or rows of cells or tile numbers."""
Legend = str | Mapping[str, str] | Mapping[int, str] | Mapping[str | int, str]
"""As in `"space=floor,+=A"` or `{17: "wall", -1: "floor"}`."""
Words = str | Iterable[str]
"""The words, or the text of a list in any form that the command line reads."""


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected a str, found {type(value).__name__}")
    if not value.isascii():
        value.encode()  # Refuses a lone surrogate.
    return value


def _flag(value: Any) -> str:
    if value is not True:
        raise TypeError(f"expected a bool, found {type(value).__name__}")
    return ""


def _number(value: Any) -> str:
    return str(operator.index(value))


def _start(value: Any) -> str:
    if isinstance(value, str):
        if value != "any":
            raise ValueError(f'expected (row, column) or "any", found {value!r}')
        return value
    row, column = map(operator.index, value)
    if row < 0 or column < 0:
        raise ValueError(f"expected a row and a column from 0, found {value!r}")
    return f"{row + 1},{column + 1}"


def _cell_name(cell: Any) -> str:
    """As the core reads that cell in an array."""
    if isinstance(cell, bool | float):
        return json.dumps(cell).removesuffix(".0")
    return str(cell)


def _legend(value: Any) -> str:
    if not isinstance(value, Mapping):
        return _text(value)
    return _text(",".join(f"{_cell_name(cell)}={_text(tile)}" for cell, tile in value.items()))


def _plain_cell(value: Any) -> Any:
    """For what `json` cannot write by itself."""
    return value.tolist() if hasattr(value, "tolist") else operator.index(value)


def _rows(grid: Any) -> Any:
    if isinstance(grid, bytes | bytearray | Mapping | set):
        raise TypeError(f"expected text or rows, found {type(grid).__name__}")
    return grid.tolist() if hasattr(grid, "tolist") else list(grid)


def grid_text(grid: Any) -> tuple[str, bool]:
    """The text, and whether that is rows alone."""
    if isinstance(grid, str):
        return _text(grid), False
    rows = grid if type(grid) is list else _rows(grid)
    try:
        return _text("\n".join(rows)), True
    except TypeError:
        # A row on each line lets an error give the row's number.
        lines = (json.dumps(list(row), default=_plain_cell) for row in rows)
        return "[" + ",\n".join(lines) + "]", False


def list_text(words: Any) -> str:
    if isinstance(words, str):
        return _text(words)
    return "[" + ",\n".join([json.encoder.encode_basestring(_text(word)) for word in words]) + "]"


def _option(keyword: str, to_text: Callable[[Any], str]) -> tuple[str, Callable[[Any], str]]:
    return "--mod" if keyword == "modulus" else "--" + keyword.replace("_", "-"), to_text


OPTIONS = {
    keyword: _option(keyword, to_text)
    for to_text, keywords in (
        (_text, "word held collect rules used_up"),
        (_number, "jump modulus min_length"),
        (_start, "start"),
        (_legend, "legend"),
        (list_text, "words forbid"),
        (_flag, "bare case_sensitive ignore_accents diagonals straight no_revisit"),
        (_flag, "plain_q first_word require_all require_once"),
    )
    for keyword in keywords.split()
}
"""For each keyword, the core's option and how its value is written."""

_KEYWORDS = {option: keyword for keyword, (option, _) in OPTIONS.items()}


def with_keywords(message: str) -> str:
    """Puts Python's keywords for the options that a message of the core names."""
    return re.sub(r"--[a-z-]+", lambda option: _KEYWORDS.get(option[0], option[0]), message)
