#include "formats/rows.hpp"

#include "grid/grid_data.hpp"
#include "grid/limits.hpp"
#include "grid/map_data.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail {
namespace {

/// Takes cells as letters.
struct GridCells {
  const Scanner& scanner;
  GridData data{scanner.options().letter_case};

  [[nodiscard]] bool is_clean(std::string_view text) const {
    return is_plain(text) &&
           !(scanner.options().qu_cells && text.find("Qu") != std::string_view::npos);
  }
  void add_clean(std::string_view text) { data.append_ascii(text); }
  void add(std::string_view cell, std::size_t /*line*/) { data.append(cell); }
};

/// Takes cells as tiles.
struct MapCells {
  const Scanner& scanner;
  MapData data{};

  [[nodiscard]] bool is_clean(std::string_view text) const {
    return scanner.legend().is_empty() && are_tiles(text);
  }
  void add_clean(std::string_view text) { data.append(text); }
  void add(std::string_view cell, std::size_t line) {
    data.tiles.push_back(scanner.legend().tile(cell, line));
  }
};

template <class Cells>
class RowReader {
 public:
  RowReader(Scanner& scanner, const std::optional<Size>& size)
      : scanner_(scanner),
        size_(size),
        cells_{scanner},
        charge_(scanner.meter(), 0),
        pacer_(scanner.meter()) {}

  auto read() && {
    if (!size_) scanner_.check_bare_size();
    if (size_) data().columns = static_cast<int>(size_->columns());
    if (!size_ && scanner_.syntax().space_is_cell()) {
      read_unpadded_rows();
    } else {
      while ((!size_ || row_count() < size_->rows()) && read_row()) make_room();
    }
    if (size_ && row_count() < size_->rows()) {
      throw InputError(
          formatted("expected {} rows, as line {} says, found the end of the input after {}",
                    size_->rows(), size_->line, row_count()),
          scanner_.lines().lines_read());
    }
    if (row_count() == 0) throw InputError("expected a grid, but the input is empty", 1);
    return std::move(data()).finish();
  }

 private:
  auto& data() { return cells_.data; }
  std::size_t row_count() { return data().rows; }

  bool read_row() {
    const std::size_t width = data().columns;
    if (width != 0 && rows_may_be_clean_ && read_clean_rows(width)) return true;
    const std::optional<Line> line = scanner_.next_row(row_count() == 0);
    if (line) add_row(*line, width);
    return line.has_value();
  }

  bool read_clean_rows(std::size_t width) {
    const std::size_t most = (size_ ? size_->rows() : max_cells / width) - row_count();
    const std::string_view rows = scanner_.lines().take_rows(
        width, most,
        [&](std::string_view text) { return rows_may_be_clean_ = cells_.is_clean(text); });
    cells_.add_clean(rows);
    data().rows += static_cast<int>(rows.size() / width);
    return !rows.empty();
  }

  /// A `width` of 0 allows any.
  void add_row(const Line& line, std::size_t width) {
    std::size_t found = line.text.size();
    if (cells_.is_clean(line.text)) {
      require_cell_limit(1, found, line.number);
      cells_.add_clean(line.text);
    } else {
      found = scanner_.syntax().split(line, [&](std::string_view cell) {
        pacer_.tick();
        cells_.add(cell, line.number);
      });
    }
    for (; found < width && scanner_.syntax().space_is_cell(); ++found)
      cells_.add(" ", line.number);
    if (width != 0 && found != width) {
      throw InputError(
          formatted("expected a row of {} cells, as on line {}, found {} in {}{}", width,
                    size_ ? size_->line : first_line_, found, excerpt(line.text),
                    size_ ? bare_hint(size_->numbers, line.text) : ""),
          line.number);
    }
    if (row_count() == 0) first_line_ = line.number;
    data().add_row(found, line.number);
  }

  /// Editors strip trailing spaces, so where they are tiles the width is that of the longest row.
  void read_unpadded_rows() {
    std::vector<std::pair<std::string, std::size_t>> lines;
    std::size_t width = 0;
    std::size_t rows = 0;
    while (const std::optional<Line> line = scanner_.next_row(false)) {
      charge_.add(line->text.size() + sizeof(lines[0]));
      lines.emplace_back(line->text, line->number);
      if (line->text.empty()) continue;
      rows = lines.size();
      width =
          std::max(width, scanner_.syntax().split(*line, [&](std::string_view) { pacer_.tick(); }));
      require_cell_limit(rows, width, line->number);
    }
    for (std::size_t row = 0; row < rows; ++row) {
      pacer_.tick(width);
      add_row({lines[row].first, lines[row].second}, width);
      make_room();
    }
  }

  /// Memory for all the rows is taken only once one has shown that the size line may be true.
  void make_room() {
    if (data().cell_count() <= cells_charged_) return;
    const std::size_t cells = size_ ? size_->rows() * size_->columns() : data().cell_count();
    charge_.add(cells - cells_charged_);
    cells_charged_ = cells;
    if (size_) data().reserve(cells);
  }

  Scanner& scanner_;
  const std::optional<Size>& size_;
  Cells cells_;
  ScopedCharge charge_;
  Pacer pacer_;
  std::size_t cells_charged_ = 0;
  std::size_t first_line_ = 0;
  bool rows_may_be_clean_ = true;
};

}  // namespace

Grid read_grid_rows(Scanner& scanner, const std::optional<Size>& size) {
  return RowReader<GridCells>(scanner, size).read();
}

Map read_map_rows(Scanner& scanner, const std::optional<Size>& size) {
  return RowReader<MapCells>(scanner, size).read();
}

}  // namespace lexwalk::detail
