#pragma once

#include <lexwalk/moves.hpp>
#include <string>
#include <vector>

namespace lexwalk::naive {

/// Whether some walk spells `word`. It stops at the first that does.
bool holds_word(const std::vector<std::string>& rows, const std::string& word,
                const MoveRules& rules);

}  // namespace lexwalk::naive
