#pragma once

#include <cstdint>

namespace lexwalk {

/// How a walk may go from one letter to the next.
struct MoveRules {
  /// A move covers 1 to `jump` cells, passing over what lies between.
  std::uint64_t jump = 1;
  /// Eight directions instead of four.
  bool diagonals = false;
  /// Every move repeats the first, in direction and length.
  bool straight = false;
  /// No cell is used twice.
  bool no_revisit = false;
};

}  // namespace lexwalk
