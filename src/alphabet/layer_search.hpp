#pragma once

#include "alphabet/board.hpp"
#include "machine/meter.hpp"

namespace lexwalk::detail::alphabet {

/// The path lengths that a search cares about.
struct Goal {
  int at_least = 0;  ///< States that cannot get this far may be dropped.
  int enough = 0;    ///< A path this long ends the search.
};

/// Lengthens `best` to the longest path from the board's starts, if that is within the goal.
/// With one thread, the same arguments give the same path. `best` stays valid if this throws.
void search_layers(const Board& board, Goal goal, unsigned threads, Meter& meter,
                   const std::function<Progress(int best_length)>& progress, Path& best);

}  // namespace lexwalk::detail::alphabet
