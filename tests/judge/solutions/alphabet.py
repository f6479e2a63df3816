"""A right solution: a search that skips a state that it has just seen."""


def main():
    rows, columns = map(int, input().split())
    stride = columns + 1
    bits = []
    for _ in range(rows):
        bits += [1 << (ord(letter) - 65) for letter in input()] + [-1]
    bits += [-1] * stride
    last_used = [0] * len(bits)
    best = 0
    todo = [(0, bits[0], 1)]
    while todo:
        cell, used, length = todo.pop()
        best = max(best, length)
        for side in (cell + 1, cell - 1, cell + stride, cell - stride):
            if not used & bits[side] and last_used[side] != used:
                last_used[side] = used
                todo.append((side, used | bits[side], length + 1))
    print(best)


main()
