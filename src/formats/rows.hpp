#pragma once

#include "formats/scanner.hpp"

namespace lexwalk::detail {

// Each reads the rows that `size` announces or, with no size, all the rest of the input.
[[nodiscard]] Grid read_grid_rows(Scanner& scanner, const std::optional<Size>& size);
[[nodiscard]] Map read_map_rows(Scanner& scanner, const std::optional<Size>& size);

}  // namespace lexwalk::detail
