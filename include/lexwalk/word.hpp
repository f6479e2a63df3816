#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexwalk/budget.hpp"
#include "lexwalk/grid.hpp"
#include "lexwalk/moves.hpp"
#include "lexwalk/report.hpp"

namespace lexwalk {

struct WordOptions {
  MoveRules moves{};
  /// Give the answer modulo this number, from 1 to 2^63.
  std::optional<std::uint64_t> modulus{};
  /// Fill in `walk`. This takes up to a bit for each cell and letter of the word.
  bool find_walk = true;
  /// Fill in `prefix_counts` and `ends`. Both count exactly, whatever the modulus.
  bool breakdown = false;
  Budget budget{};
};

/// A cell on which walks end. Their number can be too large for any built-in type.
struct WalkEnd {
  Cell cell;
  double log10_walks = 0;
};

struct WordResult {
  /// In decimal. If it is not exact: the walks counted so far, with no modulus applied.
  std::string answer = "0";
  bool exact = true;
  /// Can be set beside an exact answer, if the budget ran out while looking for `walk`.
  Stop stop = Stop::none;
  /// There are at most ten to this power walks.
  double log10_upper_bound = 0;
  /// One walk that spells the word, or empty if there is none.
  std::vector<Cell> walk;
  /// Entry i is the number of walks that spell the first i + 1 letters, in decimal.
  std::vector<std::string> prefix_counts;
  /// In reading order.
  std::vector<WalkEnd> ends;
};

/// Counts the walks whose cells spell `word`.
///
/// Takes O(cells × letters) additions whatever the jump. Straight walks take time for each jump
/// length, and walks with no revisit are exponential at worst.
/// Throws `LimitError` past 100,000 letters, and `InputError` on an empty word or a bad option.
[[nodiscard]] WordResult count_walks(const Grid& grid, std::string_view word,
                                     const WordOptions& options = {});

/// Checks, without searching, that `walk` spells `word` and keeps the rules.
[[nodiscard]] bool verify(const Grid& grid, std::string_view word, const MoveRules& moves,
                          const std::vector<Cell>& walk);

/// Solves as `count_walks` does, and presents the result.
[[nodiscard]] Report report_walks(const Grid& grid, std::string_view word,
                                  const WordOptions& options, const ReportOptions& wanted);

}  // namespace lexwalk
