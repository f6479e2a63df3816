#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lexwalk/budget.hpp"
#include "lexwalk/map.hpp"
#include "lexwalk/report.hpp"

namespace lexwalk {

struct KeysOptions {
  /// The keys held at the start, in any order or case.
  std::string held{};
  /// Fill in `Round::cells`, at eight bytes a cell.
  bool list_cells = true;
  Budget budget{};
};

/// The first round is what the held keys reach. Each later one is what the keys found so far add.
struct Round {
  std::string keys;   ///< Sorted letters of the keys first found in this round.
  std::string doors;  ///< Sorted capitals of the doors crossed in this round.
  std::size_t documents = 0;
  /// Each is a start, or touches the open outside or a cell listed before it.
  std::vector<Cell> cells;
};

struct KeysResult {
  /// The documents within reach. If it is not exact: those reached so far.
  std::size_t answer = 0;
  bool exact = true;
  Stop stop = Stop::none;
  std::size_t documents_on_map = 0;
  /// If it is not exact, the last round may be unfinished.
  std::vector<Round> rounds;
  /// The exits within reach and on the map. Both are 0 if it is not exact.
  std::size_t exits{};
  std::size_t exits_on_map{};
};

/// Counts the documents that can be reached, in time linear in the cells.
/// Throws `InputError` if `options.held` has anything but letters, or the map has a one-way tile
/// or stairs.
[[nodiscard]] KeysResult reach_documents(const Map& map, const KeysOptions& options = {});

/// Checks, without searching, that the listed cells can be visited in their order, that each
/// finished round leaves nothing out, and that the counts are right. Needs `options.list_cells`.
[[nodiscard]] bool verify(const Map& map, const KeysOptions& options, const KeysResult& result);

/// Solves as `reach_documents` does, and presents the result with the level's audit.
[[nodiscard]] Report report_documents(const Map& map, const KeysOptions& options,
                                      const ReportOptions& wanted);

}  // namespace lexwalk
