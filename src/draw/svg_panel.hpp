#pragma once

#include "draw/svg_pen.hpp"

// What an SVG shows inside a panel's grid.
namespace lexwalk::detail::draw {

/// The side of a cell in a panel's own units.
inline constexpr double cell_side = 40;
/// A mark with more cells than this has frames.
inline constexpr std::size_t most_rings = 6;

[[nodiscard]] inline Point corner_of(Cell cell) {
  return {cell.column * cell_side, cell.row * cell_side};
}
[[nodiscard]] inline Point centre_of(Cell cell) {
  return corner_of(cell) + Point{cell_side / 2, cell_side / 2};
}

/// Draws the grid with its corner at `corner`, and cells `side` wide.
void draw_panel(Pen& pen, const Panel& panel, Point corner, double side);
/// The same for a legend's sample.
void draw_sample(Pen& pen, const Panel& panel, Point corner, double side);

// The layers, in the panel's own units. `boldness` is 1, or more where the cells are so small that
// lines and badges must not shrink with them.
/// Lights the inside of the last mark's rings, where they are much larger than a cell.
void draw_spotlights(Pen& pen, const Panel& panel, double boldness);
void draw_figures(Pen& pen, const Panel& panel, double boldness);
void draw_walkers(Pen& pen, const Panel& panel, double boldness);
void draw_trails(Pen& pen, const Panel& panel, double boldness);
void draw_arrows(Pen& pen, const Panel& panel, double boldness);
void draw_capsules(Pen& pen, const Panel& panel);
void draw_marks(Pen& pen, const Panel& panel, double boldness);

/// Where cells are small and things are few, a thing with no other beside it is drawn larger than
/// its cell. `figure_scale` and `draw_figures` take the boldness that this gives.
[[nodiscard]] double figure_boldness(const Panel& panel, double boldness);
[[nodiscard]] double figure_scale(const Panel& panel, Cell cell, double boldness);

}  // namespace lexwalk::detail::draw
