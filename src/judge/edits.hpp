#pragma once

#include <functional>
#include <tuple>

#include "contest/input.hpp"
#include "contest/random.hpp"

namespace lexwalk::detail::judge {

/// Takes a candidate, and returns true to say that no more are wanted.
using Offer = std::function<bool(contest::Input)>;

/// Orders inputs from simple to complex. A shrinker takes only smaller ones, so it ends.
[[nodiscard]] std::tuple<std::size_t, std::size_t> complexity(const contest::Input& input);

// Each offers changed copies of an input, which need not be legal, boldest first.

/// Drops maps, rows, columns and letters, and lowers the jump.
void offer_cuts(const contest::Input& input, const Offer& offer);
/// Makes tiles plainer and renames letters.
void offer_plainer_cells(const contest::Input& input, const Offer& offer);
/// Drops a row or column and changes a few cells at random, to get out of a dead end.
void offer_shaken_cuts(const contest::Input& input, contest::Random& random, int count,
                       const Offer& offer);

}  // namespace lexwalk::detail::judge
