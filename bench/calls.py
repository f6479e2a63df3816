"""Prints what a small call costs in Python over C++: python calls.py BENCH_CALLS"""

import subprocess
import sys
import timeit
from collections.abc import Callable

import lexwalk

GRID = ["ROAD", "TRIP"]
LEVEL = ["#######", "#a.@A$#", "#######"]
# The same calls as in calls.cpp, in its order.
CALLS: dict[str, Callable[[], object]] = {
    "longest_path": lambda: lexwalk.longest_path(GRID),
    "count_walks": lambda: lexwalk.count_walks(GRID, "ROAD", jump=2),
    "reach_documents": lambda: lexwalk.reach_documents(LEVEL),
    "shortest_route": lambda: lexwalk.shortest_route(LEVEL),
    "find_words": lambda: lexwalk.find_words(GRID, ["ROAD", "TRAP"]),
    "check_dungeon": lambda: lexwalk.check_dungeon(LEVEL, used_up="a"),
}


def main() -> None:
    in_cpp = subprocess.run([sys.argv[1]], capture_output=True, text=True, check=True).stdout
    print("\n| Call | C++, µs | Python, µs | More by |\n|---|---|---|---|")
    for (name, call), cpp in zip(CALLS.items(), map(float, in_cpp.split()), strict=True):
        python = sorted(timeit.repeat(call, number=1000, repeat=15))[7] * 1000
        print(f"| `{name}` | {cpp:.1f} | {python:.1f} | {python - cpp:.1f} |")


if __name__ == "__main__":
    main()
