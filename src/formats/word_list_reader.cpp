#include "formats/word_list_reader.hpp"

#include <algorithm>

#include "find/word_list_builder.hpp"
#include "formats/line_reader.hpp"
#include "grid/limits.hpp"
#include "lexwalk/errors.hpp"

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

}  // namespace

WordList read_word_lines(Source& source, const FindRules& rules, Meter& meter) {
  LineReader lines(source, meter);
  const auto add_all = [&](ListCollector& collector) {
    while (const std::optional<Line> line = lines.next()) collector.add(*line);
  };
  if (source.size().value_or(0) >= max_list_letters) {
    const LineReader::Bookmark start(lines);
    ListCollector counter(source.size(), rules, meter);
    counter.only_count();
    add_all(counter);
    start.go_back();
  }
  ListCollector collector(source.size(), rules, meter);
  add_all(collector);
  WordList list = std::move(collector).finish();
  if (list.size() == 0) throw InputError("expected a word on each line, but the list is empty", 1);
  return list;
}

}  // namespace lexwalk::detail
