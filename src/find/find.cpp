#include "lexwalk/find.hpp"

#include "find/searches.hpp"

namespace lexwalk {
namespace detail::find {

std::vector<Symbol> Task::symbols() const {
  std::vector<Symbol> by_letter(grid.letters.size());
  for (Letter letter = 0; letter < by_letter.size(); ++letter)
    by_letter[letter] = list.symbol_of(grid, letter);
  return by_letter;
}

FoundWord* Task::add_word(std::uint32_t node) const {
  result.score += list.nodes[node].worth - 1U;
  if (!options.list_words) return nullptr;
  meter.make_room(result.words);
  FoundWord& word = result.words.emplace_back();
  word.index = list.details[node].word;
  return &word;
}

}  // namespace detail::find

FindResult find_words(const Grid& grid, const WordList& list, const FindOptions& options) {
  const auto& cells = detail::GridData::of(grid);
  const auto& words = detail::WordListData::of(list);
  detail::Meter meter(options.budget);
  FindResult result;
  const detail::find::Task task{cells, words, options, {words.rules.moves, cells}, meter, result};
  result.stop = detail::run_within_budget([&] {
    meter.charge(cells.bytes() + words.bytes());
    if (search_small_board(task)) return;
    words.rules.moves.straight ? search_straight(task) : search_depth_first(task);
  });
  result.exact = result.stop == Stop::none;
  std::ranges::sort(result.words, {}, &FoundWord::index);
  return result;
}

bool verify(const Grid& grid, const WordList& list, const FoundWord& found) {
  const auto& cells = detail::GridData::of(grid);
  const auto& words = detail::WordListData::of(list);
  if (!detail::keeps_rules(found.cells, words.rules.moves, cells)) return false;
  std::uint32_t node = 0;
  for (const Cell cell : found.cells) {
    node = words.child(node, words.symbol_of(cells, cells.at(cell)));
    if (node == 0) return false;
  }
  return words.nodes[node].worth != 0 && words.details[node].word == found.index;
}

}  // namespace lexwalk
