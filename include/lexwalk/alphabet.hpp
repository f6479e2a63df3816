#pragma once

#include <vector>

#include "lexwalk/budget.hpp"
#include "lexwalk/grid.hpp"
#include "lexwalk/report.hpp"

namespace lexwalk {

struct AlphabetOptions {
  Cell start{};
  /// Try every cell as the start, instead of `start`.
  bool any_start = false;
  /// Return the same path at any thread count. Turning this off saves up to half of the time.
  bool repeatable_path = true;
  Budget budget{};
};

struct AlphabetResult {
  /// The cells in `path`.
  int answer = 0;
  bool exact = true;
  Stop stop = Stop::none;
  /// No path is longer. Equal to `answer` when that is exact.
  int upper_bound = 0;
  std::vector<Cell> path;
};

/// Finds a longest path of up, down, left and right steps that repeats no letter.
///
/// Exponential in the number of letters at worst. If time runs out, the result holds the best
/// path so far. A small memory budget only slows the search, as long as the grid fits in it.
/// Throws `LimitError` past 64 different letters, and `InputError` if the start is off the grid.
[[nodiscard]] AlphabetResult longest_path(const Grid& grid, const AlphabetOptions& options = {});

/// Checks, without searching, that `result.path` is legal and has `result.answer` cells.
[[nodiscard]] bool verify(const Grid& grid, const AlphabetOptions& options,
                          const AlphabetResult& result);

/// Solves as `longest_path` does, and presents the result.
[[nodiscard]] Report report_path(const Grid& grid, const AlphabetOptions& options,
                                 const ReportOptions& wanted);

}  // namespace lexwalk
