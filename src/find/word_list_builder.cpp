#include "find/word_list_builder.hpp"

#include <array>
#include <numeric>

#include "grid/limits.hpp"
#include "lexwalk/errors.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::find {
namespace {

/// In Boggle the letter Q stands for QU, so a Q with no U after it is a letter that no cell has.
constexpr Letter lone_q = 2;
constexpr std::size_t most_nodes = std::size_t{1} << 28;

std::uint32_t boggle_worth(std::size_t letters) {
  constexpr std::array<std::uint32_t, 9> points{0, 0, 0, 1, 1, 2, 3, 5, 11};
  return letters < 3 ? 0 : points[std::min<std::size_t>(letters, 8)] + 1;
}

bool is_space_or_hyphen(std::string_view grapheme) {
  return grapheme == " " || grapheme == "\t" || grapheme == "-" || grapheme == "\u2010" ||
         grapheme == "\u2011";
}

/// Joins each QU in place and returns the new length.
std::size_t join_qu(std::span<Letter> word) {
  std::size_t length = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const Letter letter = word[at];
    const bool is_q = letter == 'Q' || letter == 'q';
    const bool has_u = is_q && at + 1 < word.size() && (word[at + 1] == 'U' || word[at + 1] == 'u');
    word[length++] = is_q && !has_u ? lone_q : letter;
    at += has_u ? 1 : 0;
  }
  return length;
}

}  // namespace

void WordListBuilder::add(std::string_view word, std::size_t line) {
  std::string clean;
  if (!is_printable_ascii(word)) word = clean = cleaned(word, line);
  while (word.starts_with(' ') || word.starts_with('\t')) word.remove_prefix(1);
  while (word.ends_with(' ') || word.ends_with('\t')) word.remove_suffix(1);
  if (word.size() > max_word_letters) static_cast<void>(split_word(word, line));

  const std::size_t begin = spellings_.size();
  spell(word, line);
  const std::size_t letters = spellings_.size() - begin;
  if (letters == 0) return;
  const bool is_boggle = data_.rules.game == Game::boggle;
  if (is_boggle) spellings_.resize(begin + join_qu({&spellings_[begin], letters}));

  meter_.make_room(entries_);
  meter_.make_room(data_.words);
  meter_.make_room(data_.text, word.size());
  entries_.push_back(
      {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(spellings_.size() - begin),
       static_cast<std::uint32_t>(entries_.size()), is_boggle ? boggle_worth(letters) : 1});
  data_.words.emplace_back(data_.text.size(), word.size());
  data_.text += word;
}

void WordListBuilder::spell(std::string_view word, std::size_t line) {
  if (spellings_.size() + word.size() >= most_nodes) {
    throw LimitError("the word list is past the limit of 2^28 letters", line);
  }
  meter_.make_room(spellings_, word.size());
  const bool skips_gaps = data_.rules.game == Game::word_search;
  const bool is_ascii = is_printable_ascii(word);
  while (!word.empty()) {
    const std::string_view grapheme = is_ascii ? word.substr(0, 1) : take_grapheme(word);
    if (is_ascii) word.remove_prefix(1);
    if (!skips_gaps || !is_space_or_hyphen(grapheme))
      spellings_.push_back(data_.letters.add(grapheme));
  }
}

WordList WordListBuilder::finish() && {
  number_symbols();
  build_trie();
  return std::move(data_).finish();
}

void WordListBuilder::number_symbols() {
  std::vector<std::size_t> uses(data_.letters.size());
  for (const Letter letter : spellings_) ++uses[letter];
  std::vector<Letter> commonest(uses.size());
  std::iota(commonest.begin(), commonest.end(), 0);
  std::ranges::stable_sort(commonest, std::greater(), [&](Letter letter) { return uses[letter]; });
  std::erase_if(commonest, [&](Letter letter) { return uses[letter] == 0; });
  // Among the common symbols any order will do, and this one leaves a sorted list sorted.
  std::sort(commonest.begin(),
            commonest.begin() + std::min<std::ptrdiff_t>(std::ssize(commonest), first_rare_symbol));

  data_.symbols.assign(uses.size(), no_symbol);
  for (Symbol symbol = 0; symbol < commonest.size(); ++symbol)
    data_.symbols[commonest[symbol]] = symbol;
  for (std::uint32_t& letter : spellings_) letter = data_.symbols[letter];
  if (data_.rules.letter_case == LetterCase::ignored) {
    std::copy_n(&data_.symbols['A'], 26, &data_.symbols['a']);
  }
}

void WordListBuilder::build_trie() {
  /// A node whose children are yet to be made, with the words that begin with its prefix.
  struct Pending {
    std::uint32_t node;
    std::uint32_t depth;
    std::span<Entry> entries;
  };
  std::vector<bool> is_first(entries_.size());
  std::vector<Pending> pending{{0, 0, entries_}};
  data_.nodes.push_back({});
  data_.details.push_back({});
  Pacer pacer(meter_);
  while (!pending.empty()) {
    const Pending parent = pending.back();
    pending.pop_back();
    // Words that end here sort first, and the one listed first leads them.
    const auto next_symbol = [&](const Entry& entry) {
      return entry.length == parent.depth ? 0 : spellings_[entry.begin + parent.depth] + 1;
    };
    const auto order = [&](const Entry& entry) {
      pacer.tick();
      return std::uint64_t{next_symbol(entry)} << 32 | entry.number;
    };
    if (!std::ranges::is_sorted(parent.entries, {}, order))
      std::ranges::sort(parent.entries, {}, order);

    data_.nodes[parent.node].first_child = data_.nodes.size();
    for (auto begin = parent.entries.begin(); begin != parent.entries.end();) {
      const std::uint32_t shared = next_symbol(*begin);
      const auto end = std::find_if(begin + 1, parent.entries.end(), [&](const Entry& entry) {
        return next_symbol(entry) != shared;
      });
      if (shared == 0) {
        data_.nodes[parent.node].worth = begin->worth;
        data_.details[parent.node].word = begin->number;
        is_first[begin->number] = true;
      } else {
        data_.nodes[parent.node].children |= 1U << std::min(shared - 1, first_rare_symbol);
        ++data_.details[parent.node].child_count;
        pending.push_back(
            {static_cast<std::uint32_t>(data_.nodes.size()), parent.depth + 1, {begin, end}});
        meter_.make_room(data_.nodes);
        meter_.make_room(data_.details);
        data_.nodes.push_back({});
        data_.details.push_back({.symbol = shared - 1, .child_count = 0, .word = 0});
      }
      begin = end;
    }
  }
  drop_repeats(is_first);
}

void WordListBuilder::drop_repeats(const std::vector<bool>& is_first) {
  std::vector<std::uint32_t> new_index(is_first.size() + 1);
  std::uint32_t kept = 0;
  for (std::size_t number = 0; number < is_first.size(); ++number) {
    new_index[number] = kept;
    if (is_first[number]) data_.words[kept++] = data_.words[number];
  }
  data_.words.resize(kept);
  for (auto& detail : data_.details) detail.word = new_index[detail.word];
}

}  // namespace lexwalk::detail::find
