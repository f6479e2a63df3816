#include <algorithm>

#include "explain/parts.hpp"
#include "grid/grid_data.hpp"
#include "text/format.hpp"

namespace lexwalk::detail::explain {

Scene alphabet_scene(const Grid& grid, const AlphabetResult& result, const Canvas& canvas) {
  const Viewport viewport =
      canvas.viewport(GridData::of(grid).letters.size() > ascii_letters ? 5 : 4);
  const std::string cells = counted(result.answer, "cell");
  Scene scene{result.exact
                  ? "Longest path: " + cells
                  : formatted("Inexact: the best path so far has {}, and none has more than {}",
                              cells, result.upper_bound)};
  Panel& panel = scene.panels.emplace_back(grid_panel("", grid, viewport, middle_of(result.path)));
  add_walk(panel, result.path);
  panel.legend.push_back(
      {{grid.letter(result.path[0]), Label(1), Paint::marked}, "on the path, with its step"});

  const GridData& data = GridData::of(grid);
  std::vector<Letter> unused = data.distinct_letters();
  std::string spelled;
  for (const Cell cell : result.path) {
    spelled += grid.letter(cell);
    std::erase(unused, data.at(cell));
  }
  std::vector<std::string> left_out(unused.size());
  std::ranges::transform(unused, left_out.begin(),
                         [&](Letter letter) { return data.letters.spelling(letter); });
  scene.notes.push_back("Spells: " + spelled);
  add_list(scene, "Left out:", left_out);
  return scene;
}

}  // namespace lexwalk::detail::explain
