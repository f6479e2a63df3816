#pragma once

#include "draw/scene.hpp"

namespace lexwalk::detail::draw {

/// A paint sets both the ground and the ink, so it reads on light and dark backgrounds alike.
struct Colours {
  std::string_view ground;
  std::string_view ink;
  std::string_view terminal;  ///< The same in a 256-colour terminal, as an SGR sequence.
};

inline constexpr std::array<Colours, paint_count> palette{{
    {"#ffffff", "#3d4450", "0"},
    {"#3d4450", "#8b93a1", "0;38;5;243;48;5;238"},
    {"#ffd966", "#14171c", "0;38;5;16;48;5;221"},
    {"#c62828", "#ffffff", "0;1;38;5;231;48;5;160"},
    {"#b3dcff", "#14171c", "0;38;5;16;48;5;153"},
    {"#ffd9a0", "#14171c", "0;38;5;16;48;5;222"},
    {"#b5e8c3", "#14171c", "0;38;5;16;48;5;151"},
    {"#e6c7f5", "#14171c", "0;38;5;16;48;5;183"},
    {"#f7f3a1", "#14171c", "0;38;5;16;48;5;229"},
    {"#a5e8e6", "#14171c", "0;38;5;16;48;5;116"},
    {"#dcecfb", "#14171c", "0;38;5;16;48;5;195"},
    {"#aed3f5", "#14171c", "0;38;5;16;48;5;153"},
    {"#72b0ea", "#14171c", "0;38;5;16;48;5;75"},
    {"#2a6fc0", "#ffffff", "0;38;5;231;48;5;26"},
    {"#123f7d", "#ffffff", "0;38;5;231;48;5;18"},
}};

[[nodiscard]] constexpr const Colours& colours_of(Paint paint) {
  return palette[static_cast<std::size_t>(paint)];
}

}  // namespace lexwalk::detail::draw
