#include "formats/word_list_reader.hpp"

#include "find/word_list_builder.hpp"
#include "formats/line_reader.hpp"
#include "lexwalk/errors.hpp"

namespace lexwalk::detail {

WordList read_word_lines(Source& source, const FindRules& rules, Meter& meter) {
  LineReader lines(source, meter);
  find::WordListBuilder builder(rules, meter);
  while (const std::optional<Line> line = lines.next()) builder.add(line->text, line->number);
  WordList list = std::move(builder).finish();
  if (list.size() == 0) throw InputError("expected a word on each line, but the list is empty", 1);
  return list;
}

}  // namespace lexwalk::detail
