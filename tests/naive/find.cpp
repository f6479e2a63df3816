#include "naive/find.hpp"

#include <algorithm>
#include <lexwalk/grid.hpp>
#include <set>

namespace lexwalk::naive {
namespace {

struct WordHunt {
  const std::vector<std::string>& rows;
  const std::string& word;
  const MoveRules& rules;
  std::vector<Cell> walk{};
  /// Kept only where the way to a cell does not matter.
  std::set<std::pair<std::size_t, Cell>> tried{};

  [[nodiscard]] bool is_inside(Cell cell) const {
    return cell.row >= 0 && cell.row < std::ssize(rows) && cell.column >= 0 &&
           cell.column < std::ssize(rows[0]);
  }

  bool ends_through(Cell cell) {
    if (!is_inside(cell) || rows[cell.row][cell.column] != word[walk.size()]) return false;
    if (rules.no_revisit && std::ranges::count(walk, cell) != 0) return false;
    if (!rules.no_revisit && !rules.straight && !tried.insert({walk.size(), cell}).second)
      return false;
    walk.push_back(cell);
    if (walk.size() == word.size() || goes_on_from(cell)) return true;
    walk.pop_back();
    return false;
  }

  bool goes_on_from(Cell cell) {
    if (rules.straight && walk.size() > 1) {
      return ends_through(
          {cell.row + walk[1].row - walk[0].row, cell.column + walk[1].column - walk[0].column});
    }
    for (const int down : {-1, 0, 1}) {
      for (const int across : {-1, 0, 1}) {
        if ((down == 0 && across == 0) || (down != 0 && across != 0 && !rules.diagonals)) continue;
        Cell next = cell;
        for (std::uint64_t length = 1; length <= rules.jump && is_inside(next); ++length) {
          next = {next.row + down, next.column + across};
          if (ends_through(next)) return true;
        }
      }
    }
    return false;
  }
};

}  // namespace

bool holds_word(const std::vector<std::string>& rows, const std::string& word,
                const MoveRules& rules) {
  WordHunt hunt{rows, word, rules};
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[0]); ++column) {
      if (hunt.ends_through({row, column})) return true;
    }
  }
  return false;
}

}  // namespace lexwalk::naive
