#pragma once

#include "formats/source.hpp"
#include "lexwalk/find.hpp"
#include "machine/meter.hpp"

namespace lexwalk::detail {

[[nodiscard]] WordList read_word_lines(Source& source, const FindRules& rules, Meter& meter);

}  // namespace lexwalk::detail
