#include <algorithm>
#include <cmath>
#include <set>

#include "draw/palette.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::draw {
namespace {

// Lengths are in pixels.
constexpr int cell_side = 44;
constexpr int margin = 20;
constexpr int ruler = 30;
constexpr int line_height = 20;
constexpr double character_width = 8.5;
constexpr int widest_picture = 1400;
constexpr std::size_t most_lines = 150;

constexpr std::string_view style_sheet =
    "text{font:14px 'DejaVu Sans Mono',Menlo,Consolas,monospace;fill:#14171c;white-space:pre}"
    ".title{font-size:17px;font-weight:bold}"
    ".glyph{font-size:19px;font-weight:bold;text-anchor:middle}"
    ".label{font-size:11px}"
    ".ruler{font-size:11px;fill:#5b6472;text-anchor:middle}"
    ".arrow{fill:none;stroke:#a31545;stroke-width:2.2;marker-end:url(#head)}";

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char byte : text) {
    switch (byte) {
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '&': safe += "&amp;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += byte;
    }
  }
  return safe;
}

class SvgWriter {
 public:
  std::string write(const Scene& scene) && {
    int y = margin + 14;
    add_text(margin, y, scene.title, "title", 1.25);
    y += line_height / 2;
    y = add_panels(scene.panels, y);
    for (std::size_t line = 0; line < std::min(scene.notes.size(), most_lines); ++line) {
      add_text(margin, y += line_height, scene.notes[line]);
    }
    if (scene.notes.size() > most_lines) {
      add_text(margin, y += line_height,
               formatted("... and {} more lines, which --explain prints",
                         scene.notes.size() - most_lines));
    }
    return document(scene.title, right_ + margin, y + margin);
  }

 private:
  /// Small panels stand side by side. Returns the y below the last.
  int add_panels(const std::vector<Panel>& panels, int top) {
    int left = margin;
    int bottom = top;
    for (const Panel& panel : panels) {
      if (left + panel.shape.columns * cell_side > widest_picture * 3 / 4) {
        left = margin;
        top = bottom;
      }
      bottom = std::max(bottom, add_panel(panel, left, top));
      left = right_ + 2 * margin;
    }
    return bottom;
  }

  int add_panel(const Panel& panel, int left, int y) {
    if (!panel.caption.empty()) add_text(left, y += line_height, panel.caption);
    const int grid_left = left + ruler;
    const int grid_top = y + ruler - 6;
    right_ = std::max(right_, grid_left + panel.shape.columns * cell_side);
    add(R"svg(<g transform="translate({} {})">)svg", grid_left, grid_top);
    for (int column = 0; column < panel.shape.columns; ++column) {
      add(R"(<text class="ruler" x="{}" y="-6">{}</text>)", column * cell_side + cell_side / 2,
          panel.origin.column + column + 1);
    }
    for (int row = 0; row < panel.shape.rows; ++row) {
      add(R"(<text class="ruler" x="{}" y="{}">{}</text>)", -ruler / 2 - 2,
          row * cell_side + cell_side / 2 + 4, panel.origin.row + row + 1);
      for (int column = 0; column < panel.shape.columns; ++column) {
        add_tile(panel.tiles[panel.shape.index({row, column})], column * cell_side,
                 row * cell_side);
      }
    }
    const std::set arrows(panel.arrows.begin(), panel.arrows.end());
    for (const auto& [from, to] : arrows) add_arrow(from, to, arrows.contains({to, from}));
    body_ += "</g>\n";

    y = grid_top + panel.shape.rows * cell_side + 12;
    for (const LegendEntry& entry : panel.legend) {
      add(R"svg(<g transform="translate({} {}) scale(0.7)">)svg", grid_left, y);
      add_tile(entry.sample, 0, 0);
      body_ += "</g>\n";
      add_text(grid_left + cell_side, y + line_height, entry.meaning);
      y += cell_side * 3 / 4;
    }
    return y;
  }

  void add_tile(const Tile& tile, int x, int y) {
    const Colours& colours = colours_of(tile.paint);
    add(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="{3}" stroke="{4}"/>)", x, y,
        cell_side, colours.ground, tile.paint == Paint::wall ? colours.ground : "#b9c0cb");
    add(R"(<text class="glyph" x="{}" y="{}" style="fill:{}">{}</text>)", x + cell_side / 2,
        y + cell_side / 2 + 8, colours.ink, escaped(tile.glyph));
    if (tile.label.text().empty()) return;
    add(R"(<text class="label" x="{}" y="{}" style="fill:{}">{}</text>)", x + 3, y + 12,
        colours.ink, escaped(tile.label.text()));
  }

  /// An arrow stops short of the glyphs, and keeps to its right if it must pass its reverse.
  /// A jump bows out past the cells it skips.
  void add_arrow(Cell from, Cell to, bool has_reverse) {
    const double length = std::hypot(to.column - from.column, to.row - from.row);
    const double across = (to.column - from.column) / length;
    const double down = (to.row - from.row) / length;
    const bool is_jump = length > 1.5;
    const auto point = [&](double along, double aside) {
      return formatted("{:.0f} {:.0f}",
                       (from.column + 0.5) * cell_side + across * along - down * aside,
                       (from.row + 0.5) * cell_side + down * along + across * aside);
    };
    const double aside = is_jump ? 9 : 4 * static_cast<double>(has_reverse);
    add(R"(<path class="arrow" d="M{} Q{} {}"/>)", point(12, aside),
        point(length * cell_side / 2, is_jump ? 30 : aside), point(length * cell_side - 14, aside));
  }

  void add_text(int x, int y, std::string_view text, std::string_view kind = "note",
                double scale = 1) {
    add(R"(<text class="{}" x="{}" y="{}">{}</text>)", kind, x, y, escaped(text));
    right_ = std::max(right_, x + static_cast<int>(text_width(text) * character_width * scale));
  }

  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    body_ += formatted(format, std::forward<Values>(values)...);
    body_ += '\n';
  }

  /// The picture brings its own ground, so the page behind it does not matter.
  [[nodiscard]] std::string document(std::string_view title, int width, int height) const {
    const double scale = std::min(1.0, static_cast<double>(widest_picture) / width);
    return formatted(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{2:.0f}" height="{3:.0f}" viewBox="0 0 {0} {1}">
<title>{4}</title>
<style>{5}</style>
<marker id="head" viewBox="0 0 6 6" refX="4" refY="3" markerWidth="3.5" markerHeight="3.5" orient="auto"><path d="M0 0L6 3L0 6z" fill="#a31545"/></marker>
<rect width="{0}" height="{1}" rx="10" fill="#f4f6f9" stroke="#b9c0cb"/>
{6}</svg>
)",
        width, height, width * scale, height * scale, escaped(title), style_sheet, body_);
  }

  std::string body_;
  int right_ = 0;
};

}  // namespace

std::string to_svg(const Scene& scene, Meter& meter) {
  std::string svg = SvgWriter().write(scene);
  meter.charge(svg.size());
  return svg;
}

}  // namespace lexwalk::detail::draw
