#include "draw/svg_panel.hpp"

#include <algorithm>

#include "text/format.hpp"

namespace lexwalk::detail::draw {
namespace {

using Kind = Panel::Kind;

/// A run of equal tiles is one rectangle, and a paint is one element.
void draw_grounds(Pen& pen, const Panel& panel) {
  for (int row = 0; row < panel.shape.rows; ++row) {
    const Tile* const tiles = &panel.tiles[panel.shape.index({row, 0})];
    for (int column = 0, end = 0; column < panel.shape.columns; column = end) {
      while (end < panel.shape.columns && tiles[end].paint == tiles[column].paint) ++end;
      const Colour ground = colours_of(tiles[column].paint).ground;
      // The stroke hides the seams between paints.
      if (ground != colours::paper) {
        pen.shape(rectangle(corner_of({row, column}), (end - column) * cell_side, cell_side),
                  {.fill = ground, .stroke = ground, .width = 0.6});
      }
    }
  }
  pen.end_layer();
}

void draw_rules(Pen& pen, const Panel& panel, double boldness) {
  const Point size = corner_of({panel.shape.rows, panel.shape.columns});
  if (panel.kind != Kind::puzzle) {
    // On a level the rules have the walls' colour, and so show only on the floor.
    const Brush brush = panel.kind == Kind::level
                            ? Brush{.stroke = colours_of(Paint::wall).ground, .opacity = 0.16}
                            : Brush{.stroke = colours::rule};
    for (int row = 1; row < panel.shape.rows; ++row)
      pen.shape(formatted("M0 {}H{}", row * cell_side, size.x), brush);
    for (int column = 1; column < panel.shape.columns; ++column)
      pen.shape(formatted("M{} 0V{}", column * cell_side, size.y), brush);
  }
  pen.shape(rectangle({}, size.x, size.y), {.stroke = colours::rule, .width = boldness});
  pen.end_layer();
}

/// `font`, made smaller if `text` would be wider than `room`.
Font fitted(Font font, std::string_view text, double room) {
  const double width = font.width_of(text);
  if (width > room) font.size *= room / width;
  return font;
}

void draw_letters(Pen& pen, const Panel& panel) {
  const bool is_above_count = panel.kind == Kind::counts;
  const Font font{.size = is_above_count ? 14.0 : 20.0,
                  .is_bold = !is_above_count,
                  .anchor = Font::Anchor::middle};
  for (std::size_t index = 0; index < panel.tiles.size(); ++index) {
    const Tile& tile = panel.tiles[index];
    if (tile.glyph.empty() || tile.glyph == " ") continue;
    const double drop = is_above_count ? -4 : 7;
    pen.text(centre_of(panel.shape.cell_at(index)) + Point{0, drop}, tile.glyph,
             tile.glyph.size() == 1 ? font : fitted(font, tile.glyph, 30),
             colours_of(tile.paint).ink);
  }
}

void draw_label(Pen& pen, Kind kind, const Tile& tile, Point corner, double boldness) {
  const std::string_view label = tile.label.text();
  const Colour ink = colours_of(tile.paint).ink;
  if (kind == Kind::counts) {
    const Font font{.size = 16, .is_bold = true, .anchor = Font::Anchor::middle};
    pen.text(corner + Point{20, 33}, label, fitted(font, label, 36), ink);
  } else if (kind == Kind::level) {
    const double radius = 8.5 * boldness;
    const Point centre = corner + Point{cell_side - 12 + radius, 12 - radius};
    pen.shape(circle(centre, radius), {.fill = colours::ink, .stroke = colours::paper});
    const Font font =
        fitted({.size = 1.4 * radius, .is_bold = true, .anchor = Font::Anchor::middle}, label,
               1.6 * radius);
    pen.text(centre + Point{0, 0.36 * font.size}, label, font, colours::paper);
  } else {
    pen.text(corner + Point{2.5, 10.5}, label, {.size = 10}, ink);
  }
}

}  // namespace

void draw_panel(Pen& pen, const Panel& panel, Point corner, double side) {
  const double boldness = std::max(1.0, 22 / side);
  pen.begin_group(corner, side / cell_side);
  draw_grounds(pen, panel);
  draw_rules(pen, panel, boldness);
  draw_capsules(pen, panel);
  draw_trails(pen, panel, boldness);
  panel.kind == Kind::level ? draw_figures(pen, panel) : draw_letters(pen, panel);
  draw_arrows(pen, panel, panel.kind == Kind::level ? boldness : 1);
  draw_marks(pen, panel, boldness);
  draw_walkers(pen, panel, boldness);
  for (std::size_t index = 0; index < panel.tiles.size(); ++index) {
    const Tile& tile = panel.tiles[index];
    if (!tile.label.text().empty())
      draw_label(pen, panel.kind, tile, corner_of(panel.shape.cell_at(index)), boldness);
  }
  pen.end_group();
}

}  // namespace lexwalk::detail::draw
