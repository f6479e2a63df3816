#include <algorithm>

#include "explain/parts.hpp"
#include "grid/grid_data.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::explain {
namespace {

/// Past this many words, arrows would hide the grid.
constexpr std::size_t most_words_drawn = 60;
constexpr std::size_t most_words_placed = 10'000;
constexpr std::size_t most_letters_left_over = 10'000;

std::string span_of(const std::vector<Cell>& cells) {
  return name_of(cells.front()) + "-" + name_of(cells.back());
}

void draw_word(Panel& panel, const FoundWord& word, std::size_t number) {
  for (std::size_t at = 0; at < word.cells.size(); ++at) {
    if (at != 0) panel.add_arrow(word.cells[at - 1], word.cells[at]);
    Tile* const tile = panel.find(word.cells[at]);
    if (tile == nullptr) continue;
    tile->paint = draw::hue(number - 1);
    const std::string earlier(tile->label.text());
    if (at == 0)
      tile->label = Label(earlier + (earlier.empty() ? "" : ",") + std::to_string(number));
  }
}

void draw_words(Panel& panel, const Grid& grid, const FindResult& result, bool are_straight) {
  if (result.words.empty()) return;
  if (result.words.size() <= (are_straight ? most_words_drawn : 4)) {
    for (std::size_t at = 0; at < result.words.size(); ++at)
      draw_word(panel, result.words[at], at + 1);
    panel.legend.push_back({{grid.letter(result.words[0].cells[0]), Label(1), draw::hue(0)},
                            "the word with that number begins here"});
    return;
  }
  const auto& longest = *std::ranges::max_element(
      result.words, {}, [](const FoundWord& word) { return word.cells.size(); });
  add_walk(panel, longest.cells);
  panel.legend.push_back({{grid.letter(longest.cells[0]), Label(1), Paint::marked},
                          formatted("the longest word, number {}, with its steps",
                                    &longest - result.words.data() + 1)});
}

/// The letters that no word uses, in reading order, where puzzles hide a message.
std::vector<std::string> letters_left_over(const Grid& grid, const FindResult& result) {
  const GridData& data = GridData::of(grid);
  std::vector<bool> is_used(data.cell_count());
  for (const FoundWord& word : result.words) {
    for (const Cell cell : word.cells) is_used[data.index(cell)] = true;
    for (const std::vector<Cell>& repeat : word.repeats) {
      for (const Cell cell : repeat) is_used[data.index(cell)] = true;
    }
  }
  std::vector<std::string> groups;
  std::size_t letters = 0;
  for (std::size_t index = 0; index < is_used.size(); ++index) {
    if (is_used[index]) continue;
    if (letters == most_letters_left_over) {
      groups.emplace_back("(and more)");
      break;
    }
    if (letters++ % 60 == 0) groups.emplace_back();
    groups.back() += data.letters.spelling(data.at(index));
  }
  return groups;
}

void add_puzzle_notes(Scene& scene, const Grid& grid, const WordList& list,
                      const FindResult& result) {
  std::vector<std::string> repeated;
  for (const FoundWord& word : result.words) {
    if (word.repeat_count == 0) continue;
    std::vector<std::string> places(word.repeats.size());
    std::ranges::transform(word.repeats, places.begin(), span_of);
    repeated.push_back(formatted("{} ({} times, also at {}{})", printable(list.word(word.index)),
                                 word.repeat_count + 1, fmt::join(places, " "),
                                 word.repeat_count > places.size() ? " ..." : ""));
  }
  scene.notes.emplace_back();
  add_list(scene, "Missing:", missing_words(list, result));
  add_list(scene, "More than once:", repeated);
  add_list(scene, "Letters left over:", letters_left_over(grid, result));
}

}  // namespace

std::vector<std::string> missing_words(const WordList& list, const FindResult& result) {
  std::vector<std::string> missing;
  auto found = result.words.begin();
  for (std::size_t index = 0; index < list.size(); ++index) {
    if (found != result.words.end() && found->index == index) {
      ++found;
    } else {
      missing.push_back(printable(list.word(index)) + ",");
    }
  }
  if (!missing.empty()) missing.back().pop_back();
  return missing;
}

Scene find_scene(const Grid& grid, const WordList& list, Game game, const FindResult& result,
                 const Canvas& canvas) {
  const Viewport viewport = canvas.viewport(6);
  Scene scene{formatted("{}: {} of {}",
                        result.exact ? "Words found" : "Inexact: words found so far",
                        result.words.size(), list.size())};
  if (game == Game::boggle) scene.title += ", worth " + counted(result.score, "point");
  const Cell focus = result.words.empty() ? Cell{} : result.words[0].cells[0];
  draw_words(scene.panels.emplace_back(grid_panel("", grid, viewport, focus)), grid, result,
             game == Game::word_search);
  for (std::size_t at = 0; at < std::min(result.words.size(), most_words_placed); ++at) {
    const FoundWord& word = result.words[at];
    add_list(scene, formatted("{:>3}. {}:", at + 1, printable(list.word(word.index))),
             game == Game::word_search ? std::vector{span_of(word.cells)} : names_of(word.cells));
  }
  if (result.words.size() > most_words_placed)
    scene.notes.emplace_back("... and more; --json lists them all.");
  if (game == Game::word_search && result.exact) add_puzzle_notes(scene, grid, list, result);
  return scene;
}

}  // namespace lexwalk::detail::explain
