#pragma once

#include <deque>
#include <string>

#include "formats/source.hpp"
#include "machine/buffer.hpp"
#include "machine/meter.hpp"

namespace lexwalk::detail {

struct Line {
  std::string_view text;  ///< Valid until the reader is next used.
  std::size_t number = 0;
};

/// Splits a source at LF, CRLF or CR, holding little more than a line in memory.
class LineReader {
 public:
  LineReader(Source& source, Meter& meter);

  /// Nothing at the end of the input. Without `may_wait`, also if no whole line is at hand.
  std::optional<Line> next(bool may_wait = true);
  /// Makes `line` the next one again.
  void put_back(const Line& line) { put_back_.push_front({std::string(line.text), line.number}); }

  /// Takes up to `most` lines at hand that have exactly `width` bytes, if `are_cells` accepts them
  /// all, and returns them end to end. `are_cells` must rule out line ends. Clean rows, which are
  /// nearly all input, are thus checked in bulk and never searched for their ends.
  template <class AreCells>
  std::string_view take_rows(std::size_t width, std::size_t most, AreCells are_cells) {
    std::size_t next = begin_;
    const std::string_view rows = join_rows(width, most, next);
    if (rows.empty() || !are_cells(rows)) return {};
    begin_ = next;
    lines_read_ += rows.size() / width;
    return rows;
  }

  [[nodiscard]] bool has_put_back() const { return !put_back_.empty(); }
  [[nodiscard]] std::size_t lines_read() const { return lines_read_; }

 private:
  struct SavedLine {
    std::string text;
    std::size_t number = 0;
  };

  void fill();
  std::string_view join_rows(std::size_t width, std::size_t most, std::size_t& next);

  Source& source_;
  Meter& meter_;
  ScopedCharge charge_;
  Buffer<char> buffer_;
  Buffer<char> joined_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::size_t lines_read_ = 0;
  bool source_ended_ = false;
  bool after_return_ = false;  // An LF that comes next is the rest of a CRLF.
  std::deque<SavedLine> put_back_;
  SavedLine retaken_;
};

}  // namespace lexwalk::detail
