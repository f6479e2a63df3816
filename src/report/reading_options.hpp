#pragma once

#include <optional>

#include "lexwalk/moves.hpp"
#include "lexwalk/read.hpp"
#include "report/option.hpp"

// The options that several solvers share.
namespace lexwalk::detail {

/// For every solver that reads a grid of letters.
[[nodiscard]] Options grid_options(ReadOptions& read);
/// For every solver that reads a map.
[[nodiscard]] Options map_options(ReadOptions& read);
/// `jump` is apart from `moves`, since a file may give one too.
[[nodiscard]] Options move_options(std::optional<std::uint64_t>& jump, MoveRules& moves);

}  // namespace lexwalk::detail
