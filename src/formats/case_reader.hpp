#pragma once

#include "formats/scanner.hpp"

namespace lexwalk::detail {

/// Reads the cases of one file, one at a time and without waiting for input past the case.
class CaseReader {
 public:
  CaseReader(Source& source, const ReadOptions& options, Meter& meter)
      : scanner_(source, options, meter) {}

  // Use one of the three for a whole file. Each gives nothing once the cases have ended.
  [[nodiscard]] std::optional<Grid> next_grid();
  [[nodiscard]] std::optional<WordCase> next_word_case();
  [[nodiscard]] std::optional<MapCase> next_map_case();

  /// Whether another case has at least begun to arrive.
  [[nodiscard]] bool has_case_at_hand() const { return has_case_at_hand_; }
  /// Whether the file's count line has been met.
  [[nodiscard]] bool has_all_counted_cases() const {
    return promised_ && *promised_ == cases_begun_;
  }
  /// Where the latest case begins.
  [[nodiscard]] std::size_t case_line() const { return case_line_; }

 private:
  bool begin_case(std::size_t most_size_numbers);
  bool begin_bare_case();
  void read_count_line();
  template <class Kind>
  [[nodiscard]] auto read_table();
  [[nodiscard]] Grid read_grid();
  [[nodiscard]] std::optional<Line> last_line(const char* expected, bool is_optional,
                                              const Grid* grid);
  [[nodiscard]] std::string read_word(const Grid& grid);
  void end_case();
  void look_for_next_case();
  void require_end(bool may_wait);

  Scanner scanner_;
  bool is_bare_ = false;
  bool has_case_at_hand_ = false;
  std::size_t cases_begun_ = 0;
  std::size_t case_line_ = 0;
  std::optional<Size> size_;
  std::optional<std::uint64_t> promised_;
};

}  // namespace lexwalk::detail
