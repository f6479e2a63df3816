version: str

def ask(
    solver: str,
    text: str,
    options: list[tuple[str, str]],
    files: dict[str, str],
    seconds: float | None,
    mebibytes: int | None,
    threads: int,
    wants_svg: bool,
    is_main_thread: bool,
    /,
) -> tuple[str, list[str], list[str]]:
    """Gives the JSON or the SVG of the only case in `text`, its failures and its warnings."""
