// A right solution, unless its argument names a mistake to make.
#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <set>
#include <string>

namespace {

constexpr int stride = 22;
constexpr std::array<int, 4> steps{1, stride, -1, -stride};
std::array<char, std::size_t{stride} * stride> letters;  // 0 is off the board.
std::array<unsigned, std::size_t{stride} * stride> last_used;

unsigned bit_at(int cell) { return 1U << (letters[cell] - 'A'); }
bool can_enter(int cell, unsigned used) { return letters[cell] != 0 && (used & bit_at(cell)) == 0; }

int longest(int cell, unsigned used) {
  if (!can_enter(cell, used) || last_used[cell] == (used | bit_at(cell))) return 0;
  last_used[cell] = used |= bit_at(cell);
  int best = 0;
  for (const int step : steps) best = std::max(best, longest(cell + step, used));
  return best + 1;
}

int never_unmarking(int cell, unsigned& used) {
  if (!can_enter(cell, used)) return 0;
  used |= bit_at(cell);
  int best = 0;
  for (const int step : steps) best = std::max(best, never_unmarking(cell + step, used));
  return best + 1;
}

int with_a_set(int cell, std::set<char> used) {
  if (letters[cell] == 0 || !used.insert(letters[cell]).second) return 0;
  int best = 0;
  for (const int step : steps) best = std::max(best, with_a_set(cell + step, used));
  return best + 1;
}

int breadth_first(int start) {
  struct State {
    long cell;
    long length;
    unsigned used;
  };
  long best = 0;
  for (std::deque<State> queue{{start, 1, bit_at(start)}}; !queue.empty(); queue.pop_front()) {
    const State state = queue.front();
    best = state.length;
    for (const int step : steps) {
      const auto next = static_cast<int>(state.cell + step);
      if (can_enter(next, state.used)) queue.push_back({next, best + 1, state.used | bit_at(next)});
    }
  }
  return static_cast<int>(best);
}

int solve(const std::string& mistake) {
  constexpr int start = stride + 1;
  if (mistake == "letter-set") return with_a_set(start, {});
  if (mistake == "breadth-first") return breadth_first(start);
  if (mistake == "raw-index") return std::array<int, 26>{}.at(letters[start]);
  unsigned used = 0;
  const int greedy = never_unmarking(start, used);
  if (mistake == "never-unmarks") return greedy;
  return mistake == "reachable-letters" ? __builtin_popcount(used) : longest(start, 0);
}

}  // namespace

int main(int count, char** words) {
  const std::string mistake = count > 1 ? words[1] : "";
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  if (mistake == "swaps-sides") std::swap(rows, columns);
  for (int cell = 0; cell < rows * columns; ++cell)
    std::cin >> letters[(cell / columns + 1) * stride + cell % columns + 1];
  std::cout << (mistake == "zero-for-one-cell" && rows * columns == 1 ? 0 : solve(mistake)) << '\n';
}
