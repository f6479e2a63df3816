#include <array>
#include <utility>

#include "grid/kernels.hpp"
#include "grid/map_data.hpp"
#include "lexwalk/errors.hpp"
#include "machine/isa.hpp"
#include "text/unicode.hpp"

namespace lexwalk {
namespace detail {
namespace {

std::string letter_names(KeySet letters, char first) {
  std::string names;
  for_each_bit(letters, [&](int letter) { names += static_cast<char>(first + letter); });
  return names;
}

}  // namespace

bool are_tiles(std::string_view text) {
  return active_kernels<grid::Kernels>().are_tiles(text.data(), text.size());
}

void require_tile(std::string_view grapheme, std::size_t line) {
  if (grapheme.size() == 1 && is_tile(grapheme[0])) return;
  throw InputError("expected a tile (* # . $ @ A-Z a-z), found " + excerpt(grapheme) +
                       "; a legend can give it a meaning",
                   line);
}

KeySet parse_keys(std::string_view text, std::size_t line) {
  KeySet keys = 0;
  if (text == "0") return keys;
  for (const char letter : text) {
    if (is_key(letter) || is_door(letter)) {
      keys |= key_bit(letter);
    } else if (std::string_view(" \t,;").find(letter) == std::string_view::npos) {
      throw InputError("expected the held keys (letters, or 0 for none), found " + excerpt(text),
                       line);
    }
  }
  return keys;
}

std::string key_names(KeySet keys) { return letter_names(keys, 'a'); }
std::string door_names(KeySet doors) { return letter_names(doors, 'A'); }

Map MapData::finish() && {
  tiles.resize(cell_count() + vector_slack, '*');
  return Map(std::make_shared<const MapData>(std::move(*this)));
}

std::vector<Cell> MapData::starts() const {
  std::vector<Cell> cells;
  for (auto at = text().find('@'); at != std::string_view::npos; at = text().find('@', at + 1)) {
    cells.push_back(cell_at(at));
  }
  return cells;
}

MapLetters MapData::letters() const {
  std::array<bool, 128> is_present{};
  for (const char tile : text()) is_present[tile] = true;
  MapLetters found;
  for (int letter = 0; letter < key_letters; ++letter) {
    found.keys |= static_cast<KeySet>(is_present['a' + letter]) << letter;
    found.doors |= static_cast<KeySet>(is_present['A' + letter]) << letter;
  }
  return found;
}

void MapData::append(std::string_view checked_tiles) {
  const std::size_t old_size = tiles.size();
  tiles.resize(old_size + checked_tiles.size());
  checked_tiles.copy(tiles.data() + old_size, checked_tiles.size());
}

}  // namespace detail

Map::Map(std::shared_ptr<const detail::MapData> data) : data_(std::move(data)) {}

Map Map::from_rows(const std::vector<std::string>& rows) {
  if (rows.empty()) throw InputError("expected a map, found no rows");
  detail::MapData data;
  for (const std::string& row : rows) {
    const std::size_t line = data.rows + 1U;
    for (std::string_view rest = row; !rest.empty();) {
      detail::require_tile(detail::take_grapheme(rest), line);
    }
    data.add_row(row.size(), line);
    data.append(row);
  }
  return std::move(data).finish();
}

int Map::rows() const { return data_->rows; }
int Map::columns() const { return data_->columns; }
bool Map::contains(Cell cell) const { return data_->contains(cell); }

char Map::tile(Cell cell) const {
  data_->require(cell);
  return data_->at(cell);
}

}  // namespace lexwalk
