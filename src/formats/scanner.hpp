#pragma once

#include "formats/row_syntax.hpp"
#include "lexwalk/read.hpp"

namespace lexwalk::detail {

/// A size line.
struct Size {
  Numbers numbers;
  std::size_t line = 0;

  [[nodiscard]] std::size_t rows() const { return numbers.values[0]; }
  [[nodiscard]] std::size_t columns() const { return numbers.values[1]; }
};

/// The structure that the files of every problem share: an optional title, then either bare rows
/// or cases that each begin with a size line. Lines come out cleaned and trimmed.
class Scanner {
 public:
  Scanner(Source& source, const ReadOptions& options, Meter& meter);

  /// Skips any title and says whether the file has size lines. With `count_allowed`, a count line
  /// may come before the first. Throws `InputError` on an empty file.
  bool find_header(bool count_allowed);

  /// The next line that is not blank.
  std::optional<Line> next(bool may_wait = true);
  /// The same, but a blank line is a row where the legend makes the space a tile.
  std::optional<Line> next_row(bool is_first);

  /// Nothing at the end of the input. Throws on any other line, and on a size past the limits.
  std::optional<Size> next_size(std::size_t most_numbers);
  /// Throws if the input at hand goes on with anything but a size line.
  void check_case_ends(const Size& size);
  /// After `check_case_ends`: whether the size line of another case is at hand.
  [[nodiscard]] bool has_case_at_hand() const { return lines_.has_put_back(); }

  /// Throws `LimitError` if a large file, read as one bare grid, must have too many cells.
  void check_bare_size();

  void warn(const std::string& reason, std::size_t line) const;

  [[nodiscard]] const ReadOptions& options() const { return options_; }
  [[nodiscard]] const Legend& legend() const { return legend_; }
  [[nodiscard]] const RowSyntax& syntax() const { return syntax_; }
  [[nodiscard]] LineReader& lines() { return lines_; }
  [[nodiscard]] Meter& meter() const { return meter_; }

 private:
  std::optional<Line> next_line(bool may_wait);
  void check_endless_first_line();

  Source& source_;
  const ReadOptions& options_;
  Meter& meter_;
  Legend legend_;
  RowSyntax syntax_;
  LineReader lines_;
  std::string clean_;
};

/// What to add to a message if the size line might really be a row of digits.
[[nodiscard]] std::string bare_hint(const Numbers& size, std::string_view found);

}  // namespace lexwalk::detail
