#include "formats/literal_rows.hpp"

#include <algorithm>
#include <utility>

#include "formats/literal.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail {
namespace {

[[noreturn]] void refuse_format(const std::string& found, std::size_t line) {
  throw InputError(
      "expected rows, found " + found + "; from a level editor, export the tile layer as CSV",
      line);
}

/// The first value decides whether values are rows or cells.
class RowVisitor final : public LiteralVisitor {
 public:
  RowVisitor(Scanner& scanner, Table& table)
      : syntax_(scanner.syntax()), table_(table), cleaner_(scanner.meter()) {}

  void open(bool is_object, std::size_t line) override {
    if (is_object) refuse_format("a JSON object", line);
    ++depth_;
    values_in_array_ = 0;
  }

  void close() override {
    end_row_of_cells();
    // The outermost array is the whole grid, unless it holds cells: then it is one row.
    const std::size_t depth = depth_--;
    if (!first_ || (are_cells_ && first_->depth == 1)) return;
    is_complete_ = is_complete_ || depth == 1 || depth + 1 == first_->depth;
  }

  void value(const Value& value) override {
    if (!first_) {
      first_ = {value.kind, {}, value.line, value.depth};
      are_cells_ = is_cell(value);
    }
    if (is_complete_ || value.depth != first_->depth) {
      throw InputError("expected the end of the grid, found " + excerpt(value.text) +
                           "; for several, part their arrays with blank lines and give --split",
                       value.line);
    }
    if (are_cells_) return add_cell(value);
    if (value.kind != Kind::string || (value.depth > 1 && values_in_array_++ != 0)) {
      throw InputError("expected a row in quotes, or an array of single cells, found " +
                           excerpt(value.text) +
                           (syntax_.is_map() ? "; --legend can name longer cells" : ""),
                       value.line);
    }
    add_rows(value);
  }

  void finish() {
    end_row_of_cells();
    // Each string of `["a", "b"]` is a row. To Boggle it is all one, and it may make a square.
    const bool is_column =
        are_cells_ && first_->kind == Kind::string && first_->depth == 1 && table_.rows() == 1;
    if (is_column && !syntax_.is_boggle()) std::swap(table_.shape().rows, table_.shape().columns);
  }

 private:
  bool is_cell(const Value& value) {
    if (value.kind != Kind::string || value.text.empty()) return true;
    if (value.text.find('\n') != std::string_view::npos) return false;
    const std::string_view text = cleaner_.clean(value.text, value.line);
    if (text.empty()) return true;
    // Two letters are a die only in an array of arrays.
    return value.depth > 1 || syntax_.is_map() ? syntax_.is_cell(text, value.line)
                                               : syntax_.width_of(text) == 1;
  }

  void add_cell(const Value& value) {
    if (value.depth <= 1 && value.line != line_) end_row_of_cells();
    line_ = value.line;
    const std::string_view text = syntax_.trimmed(cleaner_.clean(value.text, line_));
    table_.add_cell(syntax_.cell_of(text, line_), line_);
  }

  void end_row_of_cells() {
    if (table_.has_open_row()) table_.end_row({{}, line_});
  }

  void add_rows(const Value& value) {
    std::string_view rest = value.text;
    do {
      const std::string_view text = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(text.size() + 1, rest.size()));
      const Line row{syntax_.trimmed(cleaner_.clean(text, value.line)), value.line};
      table_.add_cells(row);
      if (syntax_.space_is_cell()) table_.pad_row(row.number);
      table_.end_row(row);
    } while (!rest.empty());
  }

  const RowSyntax& syntax_;
  Table& table_;
  Cleaner cleaner_;
  std::optional<Value> first_;
  bool are_cells_ = false;
  bool is_complete_ = false;
  std::size_t depth_ = 0;
  std::size_t values_in_array_ = 0;
  std::size_t line_ = 0;
};

/// Quotes and brackets are letters too, so a rectangle of characters is a grid if it is no literal.
bool is_rectangle(Scanner& scanner) {
  std::size_t width = 0;
  while (const std::optional<Line> line = scanner.next_row(width == 0)) {
    const std::size_t own = scanner.syntax().width_of(line->text);
    if (scanner.syntax().is_parted(line->text) || own == 0 || (width != 0 && own != width))
      return false;
    width = own;
  }
  return true;
}

}  // namespace

bool read_literal_rows(Scanner& scanner, const LiteralStart& start, Table& table) {
  const LineReader::Bookmark bookmark(scanner.lines());
  RowVisitor visitor(scanner, table);
  const LiteralEnd end =
      parse_literal(scanner.lines(), start, scanner.splits(), visitor, scanner.meter());
  if (end.fault) {
    bookmark.go_back();
    if (!end.is_something_else && !is_rectangle(scanner)) throw InputError(*end.fault);
    bookmark.go_back();
    return false;
  }
  visitor.finish();
  if (end.skipped) {
    scanner.warn(end.skipped->reason(), end.skipped->line());
    while (scanner.splits() && scanner.next_row(false)) {
    }
  }
  return true;
}

void refuse_project_file(const Line& first) {
  const std::string_view text = first.text.substr(0, longest_prose);
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (text.starts_with("<?xml") || text.starts_with("<!DOCTYPE") ||
      (text.starts_with('<') && has(" ") && has("=\"")))
    refuse_format("XML", first.number);
  // Godot's scenes, Unity's, and what Tiled writes for Lua and Flare.
  for (const std::string_view start :
       {"[gd_scene ", "[gd_resource ", "%YAML ", "return {", "[header]"}) {
    if (text.starts_with(start)) refuse_format("a project file", first.number);
  }
}

}  // namespace lexwalk::detail
