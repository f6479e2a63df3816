#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "grid/shape.hpp"
#include "machine/meter.hpp"

namespace lexwalk::detail::draw {

/// What a tile means. Each back end has its own colours for them. No scene relies on colour: a
/// painted tile also has a label, a glyph or an arrow that says the same.
enum class Paint : std::uint8_t {
  plain,
  wall,
  marked,
  alert,
  first_hue = 4,    ///< Six that are easy to tell apart.
  first_heat = 10,  ///< Five from pale to dark.
};
inline constexpr std::size_t hue_count = 6;
inline constexpr std::size_t heat_count = 5;
inline constexpr std::size_t paint_count = 15;

[[nodiscard]] Paint hue(std::size_t number);
[[nodiscard]] Paint heat(std::size_t level);

/// A few ASCII characters beside a glyph. Anything longer is cut to end in `+`.
class Label {
 public:
  Label() = default;
  Label(std::string_view text);  // NOLINT(google-explicit-constructor): reads as a string
  explicit Label(std::size_t number);

  [[nodiscard]] std::string_view text() const { return {characters_.data(), size_}; }

 private:
  std::array<char, 6> characters_{};
  std::uint8_t size_ = 0;
};

struct Tile {
  std::string_view glyph;  ///< Points into the grid or map, which must outlive the scene.
  Label label{};
  Paint paint = Paint::plain;
};

struct LegendEntry {
  Tile sample;
  std::string meaning;
};

/// The most cells that a back end can show.
using Viewport = Shape;
/// The contest's largest grid, which is always shown whole unless a terminal is too narrow.
inline constexpr Viewport full_viewport{100, 100};

/// A view of a grid, cropped around a focus if the grid is too large.
struct Panel {
  Panel(std::string caption_text, Shape whole_grid, Viewport viewport, Cell focus);

  /// The tile for a cell of the grid, or null if it is cropped away.
  [[nodiscard]] Tile* find(Cell cell) {
    const Cell inside = moved(cell, origin, -1);
    return shape.contains(inside) ? &tiles[shape.index(inside)] : nullptr;
  }

  template <class TileFor>
  void fill(TileFor tile_for) {
    tiles.reserve(shape.cell_count());
    for (int row = 0; row < shape.rows; ++row) {
      for (int column = 0; column < shape.columns; ++column)
        tiles.push_back(tile_for(moved(origin, {row, column})));
    }
  }

  /// Adds an arrow if both ends are in view.
  void add_arrow(Cell from, Cell to);

  std::string caption;  ///< Says so if the grid is cropped.
  Shape shape;
  Cell origin;
  std::vector<Tile> tiles;
  std::vector<std::pair<Cell, Cell>> arrows;  ///< Counted from `origin`.
  std::vector<LegendEntry> legend;
};

/// All text in a scene is printable UTF-8.
struct Scene {
  std::string title;
  std::vector<Panel> panels{};
  std::vector<std::string> notes{};
  /// In how many steps the explanation can unfold.
  std::size_t step_count = 0;
};

[[nodiscard]] std::string to_terminal(const Scene& scene, bool use_colour, Meter& meter);
[[nodiscard]] std::string to_svg(const Scene& scene, Meter& meter);

}  // namespace lexwalk::detail::draw
