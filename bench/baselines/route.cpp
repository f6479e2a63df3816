// A breadth-first search over (cell, keys) on one bare map with a wall all round and up to four
// starts. Another walker takes over only when a key has been picked up, which loses no route and
// spares the search every interleaving of steps.
#include <array>
#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

struct State {
  std::array<std::uint16_t, 4> cells{};
  std::uint32_t keys = 0;
  std::uint32_t mover = 0;

  bool operator==(const State&) const = default;
};

struct Hash {
  std::size_t operator()(const State& state) const noexcept {
    std::size_t hash = state.keys * 4 + state.mover;
    for (const std::uint16_t cell : state.cells) hash = hash * 8191 + cell;
    return hash;
  }
};

/// About 2 GB.
constexpr std::size_t most_states = 40'000'000;

std::string fewest_steps(const std::string& tiles, int stride, State start, std::uint32_t walkers,
                         std::uint32_t all_keys) {
  std::unordered_set<State, Hash> seen;
  std::vector<State> next;
  const auto visit = [&](const State& state) {
    if (seen.insert(state).second) next.push_back(state);
  };
  const auto visit_with_any_mover = [&](State state) {
    for (state.mover = 0; state.mover < walkers; ++state.mover) visit(state);
  };
  visit_with_any_mover(start);
  for (int steps = 0; !next.empty(); ++steps) {
    if (seen.size() > most_states) return "unfinished";
    std::vector<State> now;
    now.swap(next);
    for (const State& state : now) {
      if (state.keys == all_keys) return std::to_string(steps);
      for (const int step : {1, -1, stride, -stride}) {
        State moved = state;
        const char tile = tiles[moved.cells[state.mover] += step];
        if (tile == '#' || (tile >= 'A' && tile <= 'Z' && (state.keys >> (tile - 'A') & 1) == 0))
          continue;
        if (tile >= 'a') moved.keys |= 1U << (tile - 'a');
        moved.keys == state.keys ? visit(moved) : visit_with_any_mover(moved);
      }
    }
  }
  return "-1";
}

}  // namespace

int main() {
  std::string tiles;
  int stride = 0;
  for (std::string row; std::cin >> row; tiles += row) stride = static_cast<int>(row.size());
  State start;
  std::uint32_t walkers = 0;
  std::uint32_t all_keys = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
    if (tiles[cell] == '@') start.cells[walkers++ % 4] = cell;
    if (tiles[cell] >= 'a') all_keys |= 1U << (tiles[cell] - 'a');
  }
  std::cout << fewest_steps(tiles, stride, start, walkers, all_keys) << '\n';
}
