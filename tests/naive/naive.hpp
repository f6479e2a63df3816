#pragma once

#include <gmpxx.h>

#include <lexwalk/lexwalk.hpp>
#include <map>
#include <set>

// The plainest solvers that could work. They share no code with the real ones.
namespace lexwalk::naive {

using Rows = std::vector<std::string>;

int longest_path(const Rows& rows, Cell start);

/// For each prefix of the word, the walks that end on each cell.
std::vector<std::map<Cell, mpz_class>> walks_by_prefix(const Rows& rows, const std::string& word,
                                                       const MoveRules& rules);
mpz_class total(const std::map<Cell, mpz_class>& ends);

struct Reach {
  std::size_t documents = 0;
  /// For each round, its new keys and documents.
  std::vector<std::pair<std::string, std::size_t>> rounds;
  std::set<Cell> cells;
};
/// The key `banned` never opens anything.
Reach reach(const Rows& rows, std::string held, char banned = ' ');

long shortest_route(const Rows& rows, const std::string& held, Collect collect);

}  // namespace lexwalk::naive
