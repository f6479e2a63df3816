"""A right solution: one flood, with a waiting list for each door."""


def count_documents():
    rows, columns = map(int, input().split())
    stride = columns + 3
    floor = "." * (columns + 2) + "*"
    inside = "".join("." + input() + ".*" for _ in range(rows))
    tiles = list(floor + inside + floor + "*" * stride)
    held = set(input().upper())
    waiting = {}
    documents = 0
    todo = [0]
    for cell in todo:
        for side in (cell + 1, cell - 1, cell + stride, cell - stride):
            tile, tiles[side] = tiles[side], "*"
            if tile == "*":
                continue
            if tile.isupper() and tile not in held:
                waiting.setdefault(tile, []).append(side)
                continue
            if tile.islower():
                held.add(tile.upper())
                todo += waiting.pop(tile.upper(), [])
            documents += tile == "$"
            todo.append(side)
    return documents


for _ in range(int(input())):
    print(count_documents())
