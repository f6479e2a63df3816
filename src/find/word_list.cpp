#include "find/word_list_builder.hpp"

namespace lexwalk {
namespace detail {

WordListData::WordListData(const FindRules& given) : rules(given), letters(given.letter_case) {
  MoveRules& moves = rules.moves;
  moves.diagonals = moves.diagonals || rules.game != Game::none;
  moves.no_revisit = moves.no_revisit || rules.game == Game::boggle;
  moves.straight = moves.straight || rules.game == Game::word_search;
}

WordList WordListData::finish() && {
  return WordList(std::make_shared<const WordListData>(std::move(*this)));
}

std::size_t WordListData::bytes() const {
  return nodes.size() * (sizeof(find::Node) + sizeof(NodeDetail)) + text.size() +
         words.size() * sizeof(words[0]);
}

}  // namespace detail

WordList::WordList(std::shared_ptr<const detail::WordListData> data) : data_(std::move(data)) {}

WordList WordList::from_words(const std::vector<std::string>& words, const FindRules& rules) {
  const Budget budget = detail::unlimited_budget();
  detail::Meter meter(budget);
  detail::find::WordListBuilder builder(rules, meter);
  for (std::size_t index = 0; index < words.size(); ++index) builder.add(words[index], index + 1);
  return std::move(builder).finish();
}

std::size_t WordList::size() const { return data_->words.size(); }

std::string_view WordList::word(std::size_t index) const {
  const auto [begin, length] = data_->words.at(index);
  return std::string_view(data_->text).substr(begin, length);
}

}  // namespace lexwalk
