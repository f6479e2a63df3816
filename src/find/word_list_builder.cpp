#include "find/word_list_builder.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "grid/limits.hpp"
#include "lexwalk/errors.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::find {
namespace {

unsigned boggle_points(std::size_t letters) {
  constexpr std::array<unsigned, 9> points{0, 1, 1, 1, 1, 2, 3, 5, 11};
  return points[std::min<std::size_t>(letters, 8)];
}

/// What `Node::worth` holds for a word of this length.
std::uint32_t worth_of(std::size_t letters, const FindRules& rules) {
  if (rules.game != Game::boggle) return 1;
  return rules.min_length == 0 && letters < 3 ? 0 : boggle_points(letters) + 1;
}

bool is_gap(char byte) { return byte == ' ' || byte == '\t' || byte == '-'; }

bool is_gap(std::string_view grapheme) {
  return grapheme.size() == 1 ? is_gap(grapheme[0]) : grapheme == "\u2010" || grapheme == "\u2011";
}

}  // namespace

void require_list_limit(std::uint64_t letters, std::size_t line) {
  if (letters < max_list_letters) return;
  throw LimitError("the word list is past the limit of 2^28 letters", line);
}

void WordListBuilder::add(std::string_view word, std::size_t line) {
  account_.tick(word.size() + 1);
  const bool is_ascii = is_printable_ascii(word);
  if (!is_ascii) word = cleaner_.clean(word, line);
  while (word.starts_with(' ') || word.starts_with('\t')) word.remove_prefix(1);
  while (word.ends_with(' ') || word.ends_with('\t')) word.remove_suffix(1);
  if (word.size() > max_word_letters) static_cast<void>(split_word(word, line));

  const std::size_t begin = spellings_.size();
  account_.make_room(spellings_, word.size());
  is_accented_ = false;
  is_ascii ? spell_ascii(word) : spell(word, line);
  require_list_limit(spellings_.size(), line);
  const std::size_t letters = spellings_.size() - begin;
  if (letters == 0 || letters < data_.rules.min_length) return spellings_.resize(begin);
  if (data_.joins_qu()) spellings_.resize(begin + join_qu({&spellings_[begin], letters}));

  account_.make_room(entries_);
  account_.make_room(data_.words);
  account_.make_room(data_.text, word.size());
  entries_.push_back({static_cast<std::uint32_t>(begin),
                      static_cast<std::uint32_t>(spellings_.size() - begin),
                      static_cast<std::uint32_t>(entries_.size()), worth_of(letters, data_.rules)});
  data_.words.emplace_back(data_.text.size(), word.size());
  data_.text += word;
  data_.longest_word = std::max(data_.longest_word, letters);
  data_.accented_words += is_accented_ ? 1 : 0;
}

void WordListBuilder::spell_ascii(std::string_view word) {
  const bool skips_gaps = data_.rules.game == Game::word_search;
  for (const char& byte : word) {
    if (!skips_gaps || !is_gap(byte)) spellings_.push_back(data_.letters.add({&byte, 1}, account_));
  }
}

void WordListBuilder::spell(std::string_view word, std::size_t line) {
  while (!word.empty()) {
    const std::string_view grapheme = take_letter(word, line);
    if (grapheme.size() == 1) {
      spell_ascii(grapheme);
    } else if (data_.rules.game != Game::word_search || !is_gap(grapheme)) {
      const Reading& reading = reading_of(grapheme);
      spellings_.insert(spellings_.end(), reading.letters.begin(), reading.letters.end());
      is_accented_ = is_accented_ || reading.is_accented;
    }
  }
}

const WordListBuilder::Reading& WordListBuilder::reading_of(std::string_view grapheme) {
  const auto [known, is_new] = readings_.try_emplace(std::string(grapheme));
  Reading& reading = known->second;
  if (!is_new) return reading;
  account_.add(entry_bytes(grapheme) + sizeof(reading));
  const std::string plain = without_accents(grapheme);
  reading.is_accented = plain != comparison_key(grapheme, LetterCase::sensitive);
  for (std::string_view rest = data_.rules.ignore_accents ? plain : grapheme; !rest.empty();)
    reading.letters.push_back(data_.letters.add(take_grapheme(rest), account_));
  return reading;
}

WordList WordListBuilder::finish() && {
  number_symbols();
  build_trie();
  return std::move(data_).finish();
}

void WordListBuilder::number_symbols() {
  const auto for_each_letter = [&](auto visit) {
    constexpr std::size_t piece = 65536;
    for (std::size_t at = 0; at < spellings_.size(); at += piece) {
      account_.tick(piece);
      std::ranges::for_each(
          std::span(spellings_).subspan(at, std::min(piece, spellings_.size() - at)), visit);
    }
  };
  account_.add(data_.letters.size() * (sizeof(std::size_t) + 3 * sizeof(Letter)));
  std::vector<std::size_t> uses(data_.letters.size());
  for_each_letter([&](Letter letter) { ++uses[letter]; });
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
  for_each_letter([&](Letter& letter) { letter = data_.symbols[letter]; });
  data_.symbols[hole] = no_symbol;  // A space in a word is no match for it.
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
  account_.add(entries_.size() / 8);
  std::vector<bool> is_first(entries_.size());
  std::vector<Pending> pending;
  const auto add_node = [&](Symbol symbol, std::uint32_t depth, std::span<Entry> entries) {
    account_.make_room(pending);
    account_.make_room(data_.nodes);
    account_.make_room(data_.details);
    pending.push_back({static_cast<std::uint32_t>(data_.nodes.size()), depth, entries});
    data_.nodes.push_back({});
    data_.details.push_back({.symbol = symbol, .child_count = 0, .word = 0});
  };
  add_node(0, 0, entries_);
  while (!pending.empty()) {
    const Pending parent = pending.back();
    pending.pop_back();
    account_.tick();
    // Words that end here sort first, and the one listed first leads them.
    const auto next_symbol = [&](const Entry& entry) {
      return entry.length == parent.depth ? 0 : spellings_[entry.begin + parent.depth] + 1;
    };
    const auto order = [&](const Entry& entry) {
      account_.tick();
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
        add_node(shared - 1, parent.depth + 1, {begin, end});
      }
      begin = end;
    }
  }
  drop_repeats(is_first);
}

void WordListBuilder::drop_repeats(const std::vector<bool>& is_first) {
  account_.add(is_first.size() * sizeof(std::uint32_t));
  std::vector<std::uint32_t> new_index(is_first.size() + 1);
  std::uint32_t kept = 0;
  for (std::size_t number = 0; number < is_first.size(); ++number) {
    account_.tick();
    new_index[number] = kept;
    if (is_first[number]) data_.words[kept++] = data_.words[number];
  }
  data_.words.resize(kept);
  if (kept == is_first.size()) return;
  for (auto& detail : data_.details) {
    account_.tick();
    detail.word = new_index[detail.word];
  }
}

}  // namespace lexwalk::detail::find
