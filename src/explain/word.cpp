#include <algorithm>
#include <cmath>

#include "explain/parts.hpp"
#include "grid/letters.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::explain {
namespace {

constexpr std::size_t most_table_rows = 120;

bool exceeds(std::string_view count, std::string_view limit) {
  return std::pair(count.size(), count) > std::pair(limit.size(), limit);
}

std::string shortened(const std::string& count) {
  if (count.size() <= 24) return count;
  return formatted("{}.{}e{}", count[0], count.substr(1, 5), count.size() - 1);
}

double log10_of(const std::string& count) {
  const std::size_t leading = std::min<std::size_t>(count.size(), 9);
  return std::log10(std::stod(count.substr(0, leading))) +
         static_cast<double>(count.size() - leading);
}

/// A count of at most three digits in full, and a larger one as in "4e12".
std::string heat_label(double log10_walks) {
  const double nudged = log10_walks + 1e-9;  // Keeps a round number from showing as one less.
  const auto power = nudged < 3 ? 0 : static_cast<long>(nudged);
  const std::string leading =
      std::to_string(static_cast<int>(std::pow(10, nudged - static_cast<double>(power))));
  return power == 0 ? leading : leading + "e" + std::to_string(power);
}

Panel heat_panel(const Grid& grid, const std::vector<WalkEnd>& ends, Viewport viewport) {
  const auto [coldest, hottest] = std::ranges::minmax(ends, {}, &WalkEnd::log10_walks);
  Panel panel = grid_panel("Where walks end", grid, viewport, hottest.cell);
  const double range = hottest.log10_walks - coldest.log10_walks;
  const auto tile_for = [&, least = coldest.log10_walks](const WalkEnd& end) {
    const double warmth = range == 0 ? 0.5 : (end.log10_walks - least) / range;
    return Tile{grid.letter(end.cell), Label(heat_label(end.log10_walks)),
                draw::heat(std::lround(warmth * (draw::heat_count - 1)))};
  };
  for (const WalkEnd& end : ends) {
    if (Tile* const tile = panel.find(end.cell)) *tile = tile_for(end);
  }
  if (range != 0)
    panel.legend.push_back({tile_for(coldest), "the fewest walks that end on a cell"});
  panel.legend.push_back(
      {tile_for(hottest), range != 0 ? "the most" : "the walks that end on a cell"});
  if (hottest.log10_walks >= 3) panel.legend.back().meaning += "; 4e5 means 400000 to 499999";
  return panel;
}

void add_prefix_table(Scene& scene, std::string_view word, const std::vector<std::string>& counts) {
  const std::vector<std::string_view> letters = split_word(word);
  double tallest = 0;
  std::size_t width = 5;
  for (const std::string& count : counts) {
    tallest = std::max(tallest, log10_of(count));
    width = std::max(width, shortened(count).size());
  }
  scene.notes.push_back(formatted("Prefix  Letter  {:>{}}  (bars on a log scale)", "Walks", width));
  const std::size_t rows =
      std::min<std::size_t>(counts.size(), std::ranges::find(counts, "0") - counts.begin() + 1);
  for (std::size_t row = 0; row < rows; ++row) {
    if (rows > most_table_rows && row == most_table_rows / 2) {
      row = rows - most_table_rows / 2;
      scene.notes.emplace_back("   ...");
    }
    const std::string bar =
        counts[row] == "0"
            ? "every walk has died"
            : std::string(1 + std::lround(23 * log10_of(counts[row]) / std::max(tallest, 1.0)),
                          '#');
    scene.notes.push_back(formatted("{:>6}  {}{:{}}{:>{}}  {}", row + 1, letters[row], "",
                                    std::max(1, 8 - text_width(letters[row])),
                                    shortened(counts[row]), width, bar));
  }
}

void add_overflow_notes(Scene& scene, const std::vector<std::string>& counts) {
  constexpr std::array<std::pair<int, std::string_view>, 2> limits{
      {{32, "2147483647"}, {64, "9223372036854775807"}}};
  for (const auto& limit : limits) {
    const auto too_large = [&](const std::string& count) { return exceeds(count, limit.second); };
    const auto first = std::ranges::find_if(counts, too_large);
    if (first == counts.end()) {
      scene.notes.push_back(formatted("Every count fits in a signed {}-bit integer.", limit.first));
      return;
    }
    scene.notes.push_back(formatted("The count overflows a signed {}-bit integer at letter {}{}.",
                                    limit.first, first - counts.begin() + 1,
                                    too_large(counts.back()) ? "" : ", though the answer fits"));
  }
}

std::string title_for(std::string_view word, const WordOptions& options, const WordResult& result) {
  if (!result.exact)
    return formatted("Inexact: at least {} walks spell {}", result.answer, excerpt(word));
  const std::string modulo = options.modulus ? formatted(" (modulo {})", *options.modulus) : "";
  return formatted("Walks that spell {}: {}{}", excerpt(word), result.answer, modulo);
}

}  // namespace

Scene word_scene(const Grid& grid, std::string_view word, const WordOptions& options,
                 const WordResult& result, const Canvas& canvas) {
  const Viewport viewport = canvas.viewport(8);
  Scene scene{title_for(word, options, result)};
  const bool has_walk = !result.walk.empty();
  Panel& panel = scene.panels.emplace_back(
      grid_panel(has_walk ? "One walk" : "", grid, viewport, has_walk ? result.walk[0] : Cell{}));
  add_walk(panel, result.walk);
  if (has_walk) {
    panel.legend.push_back(
        {{grid.letter(result.walk[0]), Label(1), Paint::marked}, "on the walk, with its steps"});
    add_list(scene, "Walk:", names_of(result.walk));
    scene.notes.emplace_back();
  }
  if (result.stop != Stop::none) {
    scene.notes.emplace_back("The budget ran out, so this explanation is inexact and incomplete.");
    return scene;
  }
  if (!result.ends.empty()) scene.panels.push_back(heat_panel(grid, result.ends, viewport));
  add_prefix_table(scene, word, result.prefix_counts);
  scene.notes.emplace_back();
  add_overflow_notes(scene, result.prefix_counts);
  return scene;
}

}  // namespace lexwalk::detail::explain
