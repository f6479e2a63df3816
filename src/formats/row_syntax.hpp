#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>

#include "formats/legend.hpp"
#include "formats/line_reader.hpp"

namespace lexwalk::detail {

/// The whole numbers of a size or count line. Those too large for 64 bits are capped.
struct Numbers {
  std::array<std::uint64_t, 3> values{};
  std::size_t count = 0;  ///< 0 if the line has anything else, or more than three.
  bool are_single_digits = true;
};

/// How one cleaned line falls into cells.
class RowSyntax {
 public:
  RowSyntax(const Legend& legend, bool qu_cells);

  [[nodiscard]] bool space_is_cell() const { return !is_blank(' '); }
  [[nodiscard]] std::string_view trimmed(std::string_view text) const;
  /// Whether a line has separators and nothing else, as a spreadsheet's empty row has.
  [[nodiscard]] bool is_all_separators(std::string_view text) const;
  [[nodiscard]] bool is_parted(std::string_view text) const;

  /// Calls `visit` with each cell of a trimmed line and returns how many there were.
  /// Throws `InputError` if a parted row has a cell that is empty or has several letters.
  std::size_t split(const Line& line, const std::function<void(std::string_view)>& visit) const;

 private:
  enum class Kind : std::uint8_t { cell, blank, delimiter };

  [[nodiscard]] Kind kind(char byte) const { return kinds_[static_cast<unsigned char>(byte)]; }
  [[nodiscard]] bool is_blank(char byte) const { return kind(byte) == Kind::blank; }
  [[nodiscard]] std::string_view take_parted_cell(std::string_view& rest, std::size_t line) const;

  std::array<Kind, 256> kinds_{};
  bool qu_cells_;
};

[[nodiscard]] Numbers read_numbers(std::string_view text);

/// Drops the spaces and separators that a spreadsheet leaves around a short line.
[[nodiscard]] std::string_view without_padding(std::string_view text);

/// Whether `text` is printable ASCII with no separator in it: a cell for each byte.
[[nodiscard]] bool is_plain(std::string_view text);

}  // namespace lexwalk::detail
