#include <algorithm>

#include "draw/palette.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::draw {
namespace {

int glyph_width(std::string_view glyph) {
  return glyph.size() == 1 ? 1 : std::max(1, text_width(glyph));
}

int width_of(const Tile& tile) {
  return glyph_width(tile.glyph) + static_cast<int>(tile.label.text().size());
}

class TextWriter {
 public:
  explicit TextWriter(bool use_colour) : use_colour_(use_colour) {}

  std::string write(const Scene& scene) && {
    text_ = use_colour_ ? "\x1b[1m" + scene.title + "\x1b[0m\n" : scene.title + "\n";
    for (const Panel& panel : scene.panels) write(panel);
    if (!scene.notes.empty()) text_ += '\n';
    for (const std::string& note : scene.notes) text_.append(note).append("\n");
    return std::move(text_);
  }

 private:
  void write(const Panel& panel) {
    text_ += '\n';
    if (!panel.caption.empty()) text_.append(panel.caption).append("\n");
    int cell_width = 0;
    for (const Tile& tile : panel.tiles) cell_width = std::max(cell_width, width_of(tile) + 1);
    const std::size_t indent = std::to_string(panel.origin.row + panel.shape.rows).size() + 1;
    text_.reserve(text_.size() +
                  (panel.shape.rows + 1U) *
                      (indent + 2 + static_cast<std::size_t>(panel.shape.columns) * cell_width));
    write_ruler(panel, indent, cell_width);
    for (int row = 0; row < panel.shape.rows; ++row) {
      set_style("2");
      text_ += formatted("{:>{}} ", panel.origin.row + row + 1, indent);
      for (int column = 0; column < panel.shape.columns; ++column) {
        write(panel.tiles[panel.shape.index({row, column})], cell_width);
      }
      end_line();
    }
    if (!panel.legend.empty()) text_ += '\n';
    for (const LegendEntry& entry : panel.legend) {
      text_.append(indent + 1, ' ');
      write(entry.sample, std::max(cell_width, width_of(entry.sample) + 1));
      set_style("0");
      text_.append(" ").append(entry.meaning).append("\n");
    }
  }

  /// Numbers as many columns as there is room for.
  void write_ruler(const Panel& panel, std::size_t indent, int cell_width) {
    const auto digits = std::ssize(std::to_string(panel.origin.column + panel.shape.columns));
    const int every = digits < cell_width ? 1 : 5;
    set_style("2");
    const std::size_t left = text_.size() + indent + 1;
    for (int column = 0; column < panel.shape.columns; ++column) {
      const int number = panel.origin.column + column + 1;
      if (number % every != 0) continue;
      text_.resize(left + static_cast<std::size_t>(column) * cell_width, ' ');
      text_ += std::to_string(number);
    }
    end_line();
  }

  void write(const Tile& tile, int width) {
    set_style(colours_of(tile.paint).terminal);
    const std::size_t at = text_.size();
    // A wall fills its cell, so that walls join up. A lone accent gets a space to sit on.
    const std::size_t lead = tile.glyph.size() > 1 && text_width(tile.glyph) == 0 ? 1 : 0;
    text_.append(lead + tile.glyph.size() + width - glyph_width(tile.glyph),
                 tile.paint == Paint::wall ? tile.glyph[0] : ' ');
    std::ranges::copy(tile.label.text(), std::ranges::copy(tile.glyph, &text_[at + lead]).out);
  }

  void set_style(std::string_view style) {
    if (!use_colour_ || style == style_) return;
    text_.append("\x1b[").append(style).append("m");
    style_ = style;
  }

  void end_line() {
    set_style("0");
    text_.resize(text_.find_last_not_of(' ') + 1);
    text_ += '\n';
  }

  bool use_colour_;
  std::string_view style_ = "0";
  std::string text_;
};

}  // namespace

std::string to_terminal(const Scene& scene, bool use_colour, Meter& meter) {
  std::string text = TextWriter(use_colour).write(scene);
  meter.charge(text.size());
  return text;
}

}  // namespace lexwalk::detail::draw
