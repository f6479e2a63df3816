#include "formats/row_syntax.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "grid/letters.hpp"
#include "lexwalk/errors.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail {
namespace {

constexpr std::string_view separators = " \t,;";

bool is_separator(char byte) { return byte == ' ' || byte == '\t' || byte == ',' || byte == ';'; }

}  // namespace

RowSyntax::RowSyntax(const Legend& legend, bool qu_cells) : qu_cells_(qu_cells) {
  for (const char separator : separators) {
    if (legend.names(separator)) continue;
    kinds_[separator] = separator == ',' || separator == ';' ? Kind::delimiter : Kind::blank;
  }
}

std::string_view RowSyntax::trimmed(std::string_view text) const {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

bool RowSyntax::is_all_separators(std::string_view text) const {
  return std::ranges::none_of(text, [&](char byte) { return kind(byte) == Kind::cell; });
}

bool RowSyntax::is_parted(std::string_view text) const {
  return std::ranges::any_of(text, [&](char byte) { return kind(byte) != Kind::cell; });
}

std::size_t RowSyntax::split(const Line& line,
                             const std::function<void(std::string_view)>& visit) const {
  std::size_t count = 0;
  std::string_view rest = line.text;
  if (!is_parted(rest)) {
    for (; !rest.empty(); ++count) {
      const std::string_view cell = take_grapheme(rest);
      visit(cell);
      std::string_view after_u = rest;
      if (qu_cells_ && cell == "Q" && !rest.empty() && take_grapheme(after_u) == "u")
        rest = after_u;
    }
    return count;
  }
  while (true) {
    visit(take_parted_cell(rest, line.number));
    ++count;
    if (rest.empty()) return count;
    // One gap is spaces around at most one comma, semicolon or tab. A second means an empty cell.
    for (bool has_mark = false; !rest.empty() && kind(rest[0]) != Kind::cell;
         rest.remove_prefix(1)) {
      if (rest[0] != ' ' && std::exchange(has_mark, true)) break;
    }
  }
}

std::string_view RowSyntax::take_parted_cell(std::string_view& rest, std::size_t line) const {
  const auto* end = std::ranges::find_if(rest, [&](char byte) { return kind(byte) != Kind::cell; });
  const std::string_view cell(rest.begin(), end);
  rest.remove_prefix(cell.size());
  if (cell.empty()) throw InputError("expected one letter in each cell, found an empty cell", line);
  if (qu_cells_ && cell.size() == 2 && to_capital(cell[0]) == 'Q' && to_capital(cell[1]) == 'U') {
    return cell.substr(0, 1);
  }
  if (std::string_view after = cell; take_grapheme(after) != cell) {
    throw InputError("expected one letter in each cell, found " + excerpt(cell), line);
  }
  return cell;
}

Numbers read_numbers(std::string_view text) {
  Numbers numbers;
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); (next = std::find_if_not(next, end, is_separator)) != end;) {
    if (numbers.count == numbers.values.size()) return {};
    std::uint64_t& value = numbers.values[numbers.count++];
    const auto [after, error] = std::from_chars(next, end, value);
    if (error == std::errc::invalid_argument) return {};
    if (error == std::errc::result_out_of_range) value = UINT64_MAX;
    numbers.are_single_digits = numbers.are_single_digits && after == next + 1;
    next = after;
  }
  return numbers;
}

std::string_view without_padding(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  return text.substr(0, text.find_last_not_of(separators) + 1);
}

bool is_plain(std::string_view text) {
  // Written without branches, so that it compiles to vector code.
  unsigned char odd_bytes = 0;
  for (const char byte : text) {
    const bool is_graphic = static_cast<unsigned char>(byte - '!') <= '~' - '!';
    odd_bytes |= static_cast<int>(!is_graphic) | static_cast<int>(byte == ',') |
                 static_cast<int>(byte == ';');
  }
  return odd_bytes == 0;
}

}  // namespace lexwalk::detail
