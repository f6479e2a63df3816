#pragma once

#include "draw/scene.hpp"
#include "support/grids.hpp"

namespace lexwalk::test {

using detail::draw::Scene;
using Reporter = std::function<Report(const ReportOptions&)>;

/// The scene behind the SVG. Its glyphs are good for as long as `report_on` is.
inline Scene scene_of(const Reporter& report_on) {
  Scene seen;
  report_on({.svg = true, .amend_scene = [&](const Scene& scene) { seen = scene; }});
  return seen;
}

/// Every piece of `text` that lies between the two marks.
inline std::vector<std::string> all_between(std::string_view text, std::string_view open,
                                            std::string_view close) {
  std::vector<std::string> pieces;
  for (auto at = text.find(open); at != std::string_view::npos; at = text.find(open, at)) {
    at += open.size();
    pieces.emplace_back(text.substr(at, text.find(close, at) - at));
  }
  return pieces;
}

inline std::vector<std::string> texts_in(std::string_view svg) {
  std::vector<std::string> texts = all_between(svg, "<text ", "</text>");
  for (std::string& text : texts) text.erase(0, text.find('>') + 1);
  return texts;
}

inline std::pair<int, int> size_of(std::string_view svg) {
  return {std::stoi(all_between(svg, " width=\"", "\"").at(0)),
          std::stoi(all_between(svg, " height=\"", "\"").at(0))};
}

inline Reporter path_in(const Rows& rows) {
  return [grid = Grid::from_rows(rows)](auto wanted) { return report_path(grid, {}, wanted); };
}

inline Reporter walks_in(const Rows& rows, const std::string& word, MoveRules moves = {}) {
  return [=, grid = Grid::from_rows(rows)](auto wanted) {
    return report_walks(grid, word, {.moves = moves}, wanted);
  };
}

inline Reporter documents_in(const Rows& rows) {
  return [map = Map::from_rows(rows)](auto wanted) { return report_documents(map, {}, wanted); };
}

inline Reporter route_in(const Rows& rows) {
  return [map = Map::from_rows(rows)](auto wanted) { return report_route(map, {}, wanted); };
}

inline Reporter dungeon_in(const Rows& rows) {
  return [map = Map::from_rows(rows)](auto wanted) {
    return report_dungeon(map, {.used_up = "all"}, wanted);
  };
}

inline Reporter words_in(const Rows& rows, const Rows& words, Game game,
                         const Rows& forbidden = {}) {
  PuzzleChecks checks;
  if (!forbidden.empty()) checks.forbidden = WordList::from_words(forbidden, {.game = game});
  return [checks, grid = Grid::from_rows(rows), list = WordList::from_words(words, {.game = game})](
             auto wanted) { return report_words(grid, list, {}, wanted, checks); };
}

/// One small random case for each kind of picture.
inline std::vector<Reporter> random_reporters(Random& random) {
  Rows level = random_rows(random, 4, 5, "....##$aAbB");
  const Rows from_outside = level;
  level[0][0] = '@';
  level[3][4] = '!';
  Rows dungeon = level;
  dungeon[random.between(1, 2)][2] = "<>^_"[random.between(0, 3)];
  const Rows letters = random_rows(random, 4, "ABC");
  const Rows words{"ABC", "CAB", "AABB", "CCC", "BA"};
  return {path_in(letters),
          walks_in(letters, "ABBA", rules_numbered(random.between(0, 7), 2)),
          documents_in(level),
          documents_in(from_outside),
          route_in(level),
          route_in(from_outside),
          dungeon_in(dungeon),
          words_in(letters, words, Game::none),
          words_in(letters, words, Game::boggle, {"BBC"}),
          words_in(letters, words, Game::word_search, {"BBC"})};
}

}  // namespace lexwalk::test
