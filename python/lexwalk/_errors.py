"""What lexwalk raises and warns of."""


class InputError(ValueError):
    """Text or an option that does not add up, or is past a limit.

    `line` is the line or row at fault, counted from 1, or 0 where none is.
    """

    def __init__(self, reason: str, line: int = 0) -> None:
        super().__init__(reason, line)
        self.reason = reason
        self.line = line

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}" if self.line else self.reason


class InputWarning(UserWarning):
    """Input was read in a way that could surprise."""
