#include "formats/scanner.hpp"

#include <algorithm>

#include "grid/limits.hpp"
#include "grid/shape.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail {
namespace {

constexpr std::size_t most_title_lines = 12;
constexpr std::size_t longest_title = 1000;

struct HeldLine {
  std::string text;
  std::size_t number = 0;
};

/// The cells in a line, or 0 if it cannot be a row.
std::size_t width_of(std::string_view text, const RowSyntax& syntax) {
  try {
    return syntax.split({text}, [](std::string_view) {});
  } catch (const InputError&) {
    return 0;
  }
}

/// Whether the lines above a line of numbers are better taken for rows than for a title.
bool look_like_rows(const std::vector<HeldLine>& above, std::string_view numbers,
                    const RowSyntax& syntax) {
  const std::size_t width = width_of(above.front().text, syntax);
  const auto is_as_wide = [&](const HeldLine& line) {
    return width_of(line.text, syntax) == width;
  };
  if (width == 0 || !std::ranges::all_of(above, is_as_wide)) return false;
  return above.size() > 1 ||
         (syntax.is_parted(above.front().text) && width_of(numbers, syntax) == width);
}

}  // namespace

Scanner::Scanner(Source& source, const ReadOptions& options, Meter& meter)
    : source_(source),
      options_(options),
      meter_(meter),
      legend_(options.legend),
      syntax_(legend_, options.qu_cells),
      lines_(source, meter) {}

std::optional<Line> Scanner::next_line(bool may_wait) {
  std::optional<Line> line = lines_.next(may_wait);
  if (!line) return line;
  if (!is_printable_ascii(line->text)) {
    clean_ = cleaned(line->text, line->number);
    line->text = clean_;
  }
  line->text = syntax_.trimmed(line->text);
  return line;
}

std::optional<Line> Scanner::next(bool may_wait) {
  while (const std::optional<Line> line = next_line(may_wait)) {
    if (!without_padding(line->text).empty()) return line;
  }
  return std::nullopt;
}

std::optional<Line> Scanner::next_row(bool is_first) {
  if (syntax_.space_is_cell()) return next_line(true);
  std::size_t empty_row_line = 0;
  while (const std::optional<Line> line = next_line(true)) {
    if (syntax_.is_all_separators(line->text)) {
      if (!line->text.empty()) empty_row_line = line->number;
    } else if (empty_row_line != 0 && !is_first) {
      throw InputError("expected a row, found only empty cells", empty_row_line);
    } else {
      return line;
    }
  }
  return std::nullopt;
}

bool Scanner::find_header(bool count_allowed) {
  std::vector<HeldLine> seen;  // Blank lines too, since a legend can make rows of them.
  std::vector<HeldLine> above;
  const auto put_back_from = [&](std::size_t first) {
    for (std::size_t at = seen.size(); at-- > first;)
      lines_.put_back({seen[at].text, seen[at].number});
  };
  check_endless_first_line();
  std::optional<std::size_t> count_line;
  while (above.size() <= most_title_lines && seen.size() < 1000) {
    const std::optional<Line> line = next_line(true);
    if (!line) break;
    if (line->text.empty() && seen.empty()) continue;
    seen.push_back({std::string(line->text), line->number});
    if (syntax_.is_all_separators(line->text) || without_padding(line->text).empty()) continue;
    if (options_.bare || line->text.size() > longest_title) break;
    const Numbers numbers = read_numbers(line->text);
    if (numbers.count >= 2) {
      const std::size_t header = count_line.value_or(seen.size() - 1);
      if (count_line) above.pop_back();
      if (!above.empty() && look_like_rows(above, line->text, syntax_)) break;
      for (const HeldLine& title : above)
        warn("skipped the title " + excerpt(title.text), title.number);
      put_back_from(header);
      return true;
    }
    count_line =
        count_allowed && numbers.count == 1 ? std::optional(seen.size() - 1) : std::nullopt;
    above.push_back(seen.back());
  }
  put_back_from(0);
  return false;
}

std::optional<Size> Scanner::next_size(std::size_t most_numbers) {
  const std::optional<Line> line = next();
  if (!line) return std::nullopt;
  const Size size{read_numbers(line->text), line->number};
  if (size.numbers.count < 2 || size.numbers.count > most_numbers) {
    throw InputError(formatted("expected a size line ({}), found {}{}",
                               most_numbers == 2 ? "ROWS COLUMNS" : "ROWS COLUMNS JUMP",
                               excerpt(line->text), bare_hint(size.numbers, line->text)),
                     size.line);
  }
  if (size.rows() == 0 || size.columns() == 0) {
    throw InputError("expected at least one row and one column, found " + excerpt(line->text) +
                         bare_hint(size.numbers, line->text),
                     size.line);
  }
  require_cell_limit(size.rows(), size.columns(), size.line);
  return size;
}

void Scanner::check_case_ends(const Size& size) {
  const std::optional<Line> line = next(false);
  if (!line) return;
  if (read_numbers(line->text).count < 2) {
    throw InputError(
        formatted("expected the end of the case, whose size on line {} gives {} "
                  "rows, found {}{}",
                  size.line, size.rows(), excerpt(line->text), bare_hint(size.numbers, line->text)),
        line->number);
  }
  lines_.put_back(*line);
}

/// A first line too long for a title is a bare row, and may be too long to read.
void Scanner::check_endless_first_line() {
  if (source_.size().value_or(0) <= max_cells) return;
  std::string start(4 * longest_title, '\0');
  start.resize(source_.read_at(0, start.data(), start.size()));
  if (is_plain(start)) check_bare_size();
}

void Scanner::check_bare_size() {
  if (source_.size().value_or(0) <= max_cells) return;
  // Each of these bytes is a cell of its own, except the U of a Boggle die.
  const auto is_cell = [](char byte) {
    return byte > ' ' && byte <= '~' && byte != ',' && byte != ';';
  };
  std::string chunk(1U << 16, '\0');
  std::uint64_t cells = 0;
  for (std::uint64_t offset = 0; cells <= max_cells * (options_.qu_cells ? 2 : 1);) {
    meter_.check();
    const std::size_t count = source_.read_at(offset, chunk.data(), chunk.size());
    if (count == 0) return;
    cells += std::ranges::count_if(std::string_view(chunk).substr(0, count), is_cell);
    offset += count;
  }
  throw LimitError(formatted("the grid is past the limit of 2^28 ({}) cells", max_cells));
}

void Scanner::warn(const std::string& reason, std::size_t line) const {
  if (options_.on_warning) options_.on_warning(InputError(reason, line));
}

std::string bare_hint(const Numbers& size, std::string_view found) {
  const bool is_digits = found.find_first_not_of("0123456789 \t,;") == std::string_view::npos;
  return size.count >= 2 && size.are_single_digits && is_digits
             ? "; if the first line is a row of digits, give --bare"
             : "";
}

}  // namespace lexwalk::detail
