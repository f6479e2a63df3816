#include <algorithm>
#include <array>

#include "naive/naive.hpp"

namespace lexwalk::naive {
namespace {

char letter_at(const Rows& rows, Cell cell) {
  const bool is_inside = cell.row >= 0 && cell.row < std::ssize(rows) && cell.column >= 0 &&
                         cell.column < std::ssize(rows[0]);
  return is_inside ? rows[cell.row][cell.column] : '\0';
}

std::vector<Cell> all_moves(const Rows& rows, const MoveRules& rules) {
  std::vector<Cell> moves;
  const auto longest =
      static_cast<int>(std::min<std::uint64_t>(rules.jump, rows.size() + rows[0].size()));
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      if ((down == 0 && across == 0) || (down != 0 && across != 0 && !rules.diagonals)) continue;
      for (int length = 1; length <= longest; ++length)
        moves.push_back({down * length, across * length});
    }
  }
  return moves;
}

int extend_path(const Rows& rows, Cell cell, std::array<bool, 128>& is_used) {
  const char letter = letter_at(rows, cell);
  if (letter == 0 || is_used[letter]) return 0;
  is_used[letter] = true;
  int longest = 0;
  for (const Cell side : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
    longest = std::max(
        longest, extend_path(rows, {cell.row + side.row, cell.column + side.column}, is_used));
  }
  is_used[letter] = false;
  return longest + 1;
}

struct WalkLister {
  const Rows& rows;
  const std::string& word;
  const MoveRules& rules;
  std::vector<std::map<Cell, mpz_class>>& counts;
  std::vector<Cell> walk{};

  void extend(Cell cell, const std::vector<Cell>& moves) {
    if (letter_at(rows, cell) != word[walk.size()]) return;
    if (rules.no_revisit && std::ranges::count(walk, cell) != 0) return;
    ++counts[walk.size()][cell];
    if (walk.size() + 1 == word.size()) return;
    walk.push_back(cell);
    for (const Cell move : moves) {
      extend({cell.row + move.row, cell.column + move.column},
             rules.straight ? std::vector{move} : moves);
    }
    walk.pop_back();
  }
};

}  // namespace

int longest_path(const Rows& rows, Cell start) {
  std::array<bool, 128> is_used{};
  return extend_path(rows, start, is_used);
}

std::vector<std::map<Cell, mpz_class>> walks_by_prefix(const Rows& rows, const std::string& word,
                                                       const MoveRules& rules) {
  const std::vector<Cell> moves = all_moves(rows, rules);
  const bool depends_on_history = rules.straight || rules.no_revisit;
  std::vector<std::map<Cell, mpz_class>> counts(word.size());
  const std::string listed = depends_on_history ? word : word.substr(0, 1);
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[0]); ++column)
      WalkLister{rows, listed, rules, counts}.extend({row, column}, moves);
  }
  for (std::size_t position = listed.size(); position < word.size(); ++position) {
    for (const auto& [from, walks] : counts[position - 1]) {
      for (const Cell move : moves) {
        const Cell to{from.row + move.row, from.column + move.column};
        if (letter_at(rows, to) == word[position]) counts[position][to] += walks;
      }
    }
  }
  return counts;
}

mpz_class total(const std::map<Cell, mpz_class>& ends) {
  mpz_class sum;
  for (const auto& end : ends) sum += end.second;
  return sum;
}

}  // namespace lexwalk::naive
