#include "draw/scene.hpp"

#include <algorithm>

#include "text/format.hpp"

namespace lexwalk::detail::draw {

Paint hue(std::size_t number) {
  return static_cast<Paint>(static_cast<std::size_t>(Paint::first_hue) + number % hue_count);
}

Paint heat(std::size_t level) {
  return static_cast<Paint>(static_cast<std::size_t>(Paint::first_heat) + level);
}

Label::Label(std::string_view text)
    : size_(static_cast<std::uint8_t>(text.copy(characters_.data(), characters_.size()))) {
  if (text.size() > size_) characters_.back() = '+';
}

Label::Label(std::size_t number) : Label(std::to_string(number)) {}

Panel::Panel(std::string caption_text, Shape whole_grid, Viewport viewport, Cell focus)
    : caption(std::move(caption_text)),
      shape{std::min(whole_grid.rows, viewport.rows),
            std::min(whole_grid.columns, viewport.columns)},
      origin{std::clamp(focus.row - shape.rows / 2, 0, whole_grid.rows - shape.rows),
             std::clamp(focus.column - shape.columns / 2, 0, whole_grid.columns - shape.columns)} {
  if (shape.cell_count() == whole_grid.cell_count()) return;
  caption += formatted("{}cropped to rows {}-{} of {} and columns {}-{} of {})",
                       caption.empty() ? "(" : " (", origin.row + 1, origin.row + shape.rows,
                       whole_grid.rows, origin.column + 1, origin.column + shape.columns,
                       whole_grid.columns);
}

void Panel::add_arrow(Cell from, Cell to) {
  if (find(from) == nullptr || find(to) == nullptr) return;
  arrows.emplace_back(moved(from, origin, -1), moved(to, origin, -1));
}

}  // namespace lexwalk::detail::draw
