#pragma once

#include "contest/families.hpp"

namespace lexwalk::detail::contest {

/// Names one input; `lexwalk gen` makes the same from the same three values.
struct TestId {
  const Family* family = nullptr;
  std::uint64_t seed = 0;
  int size = 0;
};

/// The inputs that a solution is tried on, in this order.
struct Plan {
  /// Tiny to small, for wrong answers that are easy to read.
  std::vector<TestId> small;
  /// More of the same, for as long as a fast solution leaves time.
  std::vector<TestId> extra;
  /// Up to the contest's limits.
  std::vector<TestId> large;
};

[[nodiscard]] Plan make_plan(Problem problem, std::uint64_t seed);

}  // namespace lexwalk::detail::contest
