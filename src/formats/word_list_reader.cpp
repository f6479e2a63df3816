#include "formats/word_list_reader.hpp"

#include <algorithm>

#include "find/word_list_builder.hpp"
#include "formats/list_form.hpp"
#include "formats/list_line.hpp"
#include "formats/literal_words.hpp"
#include "grid/limits.hpp"
#include "text/format.hpp"

namespace lexwalk::detail {
namespace {

/// Builds a list from its entries. The limit on letters is more than the usual memory holds, so
/// while the list may yet prove too long it only counts: the user then learns which is the cause.
class ListCollector {
 public:
  ListCollector(std::optional<std::uint64_t> file_size, const FindRules& rules, Meter& meter)
      : may_be_too_long_(file_size.value_or(max_list_letters) >= max_list_letters) {
    builder_.emplace(rules, meter);
  }

  void add(const Line& entry) {
    if (!may_be_too_long_) return builder_->add(entry.text, entry.number);
    letters_ += entry.text.size() - std::ranges::count_if(entry.text, continues_code_point);
    find::require_list_limit(letters_, entry.number);
    try {
      if (builder_) builder_->add(entry.text, entry.number);
    } catch (const Interrupted& interrupted) {
      if (interrupted.stop != Stop::memory_limit) throw;
      only_count();
    }
  }

  void only_count() { builder_.reset(); }

  [[nodiscard]] WordList finish() && {
    if (!builder_) throw Interrupted{Stop::memory_limit};
    return std::move(*builder_).finish();
  }

 private:
  bool may_be_too_long_;
  std::uint64_t letters_ = 0;
  std::optional<find::WordListBuilder> builder_;
};

/// Counts the entries that look like more than a word.
class PhraseCount {
 public:
  /// A word search skips spaces, so there it takes a sentence.
  explicit PhraseCount(Game game) : least_spaces_(game == Game::word_search ? 3 : 1) {}

  [[nodiscard]] std::size_t entries() const { return entries_; }

  void add(const Line& entry) {
    const std::string_view text = without_padding(entry.text);
    entries_ += text.empty() ? 0 : 1;
    if (std::ranges::count(text, ' ') < least_spaces_ || is_list_comment(text) || phrases_++ != 0)
      return;
    first_ = InputError(excerpt(text), entry.number);
  }

  void warn_if_many(const ReadOptions& options) const {
    const std::size_t one_in = least_spaces_ == 1 ? 10 : 2;
    if (!options.on_warning || !first_ || phrases_ < (entries_ + one_in - 1) / one_in) return;
    options.on_warning(
        InputError(formatted("{} of {} entries, such as {}, {}; --first-word takes the first word "
                             "of each line, and commas part several",
                             phrases_, entries_, first_->reason(),
                             least_spaces_ == 1 ? "have a space and can never be spelled"
                                                : "look like sentences"),
                   first_->line()));
  }

 private:
  std::ptrdiff_t least_spaces_;
  std::size_t entries_ = 0;
  std::size_t phrases_ = 0;
  std::optional<InputError> first_;
};

void read_entries(LineReader& lines, const FindRules& rules, const ReadOptions& options,
                  Meter& meter, const AddEntry& add) {
  // Quotes alone are left to the forms by line, which know of columns.
  const std::optional<LiteralStart> start = find_literal(lines, meter);
  if (start && (start->is_bracketed || start->is_named) &&
      for_each_literal_word(lines, *start, options, meter, add))
    return;
  for_each_entry(lines, survey_list(lines, rules, options, meter), meter, add);
}

}  // namespace

WordList read_words(Source& source, const FindRules& rules, const ReadOptions& options,
                    Meter& meter) {
  LineReader lines(source, meter);
  if (const std::optional<Line> first = lines.next()) {
    refuse_code_fence(*first);
    lines.unread();
  }
  if (source.size().value_or(0) >= max_list_letters) {
    const LineReader::Bookmark start(lines);
    ListCollector counter(source.size(), rules, meter);
    counter.only_count();
    read_entries(lines, rules, {.first_word = options.first_word}, meter,
                 [&](const Line& entry) { counter.add(entry); });
    start.go_back();
  }
  ListCollector collector(source.size(), rules, meter);
  PhraseCount phrases(rules.game);
  read_entries(lines, rules, options, meter, [&](const Line& entry) {
    collector.add(entry);
    phrases.add(entry);
  });
  lines.shrink();
  WordList list = std::move(collector).finish();
  if (list.size() == 0 && (rules.min_length == 0 || phrases.entries() == 0))
    throw InputError("expected a word on each line, but the list is empty", 1);
  phrases.warn_if_many(options);
  return list;
}

}  // namespace lexwalk::detail
