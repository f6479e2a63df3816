#pragma once

#include "judge/trial.hpp"
#include "machine/team.hpp"

namespace lexwalk::detail::judge {

/// Makes a failing trial's input smaller while it stays legal and gets the same verdict, until no
/// edit helps or `call_off` says so. `shakes` is how many random edits to try in a dead end.
[[nodiscard]] Trial shrink(const Solution& solution, Trial failure, int shakes, Team& team,
                           const std::function<bool()>& call_off);

}  // namespace lexwalk::detail::judge
