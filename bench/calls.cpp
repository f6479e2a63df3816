// Prints the median microseconds of each small call that bench/calls.py makes, from the rows.
#include <algorithm>
#include <array>
#include <iostream>
#include <lexwalk/lexwalk.hpp>

namespace {

template <class Call>
void time_call(Call call) {
  constexpr int calls = 1000;
  std::array<std::chrono::duration<double, std::micro>, 15> rounds{};
  for (auto& round : rounds) {
    const auto start = std::chrono::steady_clock::now();
    for (int made = 0; made < calls; ++made) call();
    round = std::chrono::steady_clock::now() - start;
  }
  std::ranges::sort(rounds);
  std::cout << rounds[rounds.size() / 2].count() / calls << '\n';
}

}  // namespace

int main() {
  using namespace lexwalk;
  const auto grid = [] { return Grid::from_rows({"ROAD", "TRIP"}); };
  const auto level = [] { return Map::from_rows({"#######", "#a.@A$#", "#######"}); };
  time_call([&] { return longest_path(grid()); });
  time_call([&] { return count_walks(grid(), "ROAD", {.moves = {.jump = 2}}); });
  time_call([&] { return reach_documents(level()); });
  time_call([&] { return shortest_route(level()); });
  time_call([&] { return find_words(grid(), WordList::from_words({"ROAD", "TRAP"})); });
  time_call([&] { return check_dungeon(level(), {.used_up = "a"}); });
}
