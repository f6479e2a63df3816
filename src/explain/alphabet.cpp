#include <algorithm>
#include <set>

#include "explain/parts.hpp"
#include "grid/grid_data.hpp"
#include "text/format.hpp"

namespace lexwalk::detail::explain {
namespace {

std::string spelled_by(const Grid& grid, std::span<const Cell> cells) {
  std::string spelled;
  for (const Cell cell : cells) spelled += grid.letter(cell);
  return spelled;
}

void add_path_step(Scene& scene, const Grid& grid, std::span<const Cell> path, Viewport viewport,
                   Wording say) {
  constexpr std::size_t most_letters_named = 26;
  Panel& panel = scene.panels.emplace_back(
      grid_panel(Panel::Kind::letters, "", grid, viewport, path.back(), say));
  std::set<std::string_view> used;
  for (const Cell cell : path) used.insert(grid.letter(cell));
  for (Tile& tile : panel.tiles) {
    if (used.contains(tile.glyph)) tile.paint = Paint::faded;
  }
  add_walk(panel, path);
  panel.paint(path.back(), Paint::current);
  const std::string_view first = grid.letter(path[0]);
  panel.legend = {{say("on the path"), Tile{first, {}, Paint::visited}},
                  {say("its letter is used up"), Tile{first, {}, Paint::faded}}};
  scene.caption = formatted("{}: {}{}", say.counted(path.size(), "cell"),
                            path.size() > most_letters_named ? "..." : "",
                            spelled_by(grid, path.last(std::min(path.size(), most_letters_named))));
}

}  // namespace

Scene alphabet_scene(const Grid& grid, const AlphabetResult& result, const Canvas& canvas) {
  const GridData& data = GridData::of(grid);
  const Viewport viewport = canvas.viewport(data.letters.size() > ascii_letters ? 5 : 4);
  const std::string cells = canvas.say.counted(result.answer, "cell");
  Scene scene{result.exact
                  ? canvas.say("Longest path: {}", cells)
                  : canvas.say("Inexact: the best path so far has {}, and none has more than {}",
                               cells, result.upper_bound)};
  scene.step_count = result.path.size();
  if (canvas.step) {
    add_path_step(scene, grid, std::span(result.path).first(*canvas.step + 1), viewport,
                  canvas.say);
    return scene;
  }
  Panel& panel = scene.panels.emplace_back(
      grid_panel(Panel::Kind::letters, "", grid, viewport, middle_of(result.path), canvas.say));
  add_walk(panel, result.path);
  panel.legend.push_back({canvas.say("on the path, with its step"),
                          Tile{grid.letter(result.path[0]), Label(1), Paint::visited}});

  std::vector<Letter> unused = data.distinct_letters();
  for (const Cell cell : result.path) std::erase(unused, data.at(cell));
  std::vector<std::string> left_out(std::min(unused.size(), most_items));
  for (std::size_t at = 0; at < left_out.size(); ++at)
    left_out[at] = data.letters.spelling(unused[at]);
  scene.notes.emplace_back(canvas.say("Spells: {}", spelled_by(grid, result.path)));
  add_list(scene, canvas.say("Left out:"), left_out, canvas.say, unused.size());
  return scene;
}

}  // namespace lexwalk::detail::explain
