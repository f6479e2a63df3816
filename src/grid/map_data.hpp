#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grid/shape.hpp"
#include "grid/tiles.hpp"
#include "lexwalk/map.hpp"
#include "machine/buffer.hpp"

namespace lexwalk::detail {

/// Bit 0 is key `a` or door `A`.
using KeySet = std::uint32_t;
inline constexpr int key_letters = 26;
inline constexpr KeySet all_keys = (KeySet{1} << key_letters) - 1;

[[nodiscard]] constexpr KeySet key_bit(char key_or_door) {
  return KeySet{1} << ((key_or_door | 0x20) - 'a');
}
[[nodiscard]] constexpr bool can_enter(char tile, KeySet keys) {
  return !is_wall(tile) && (!is_door(tile) || (keys & key_bit(tile)) != 0);
}

[[nodiscard]] bool are_tiles(std::string_view text);
/// Throws `InputError` unless `grapheme` is a tile.
void require_tile(std::string_view grapheme, std::size_t line);

/// Reads letters of either case, which separators may part, or `0` for none.
[[nodiscard]] KeySet parse_keys(std::string_view text, std::size_t line = 0);
[[nodiscard]] std::string key_names(KeySet keys);
[[nodiscard]] std::string door_names(KeySet doors);

/// Calls `visit` with the place of each set bit, lowest first.
template <class Bits, class Visit>
void for_each_bit(Bits bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

struct MapLetters {
  KeySet keys = 0;
  KeySet doors = 0;
};

/// What a `Map` holds. A finished one has `vector_slack` bytes after its last tile.
struct MapData : Shape {
  [[nodiscard]] static const MapData& of(const Map& map) { return *map.data_; }
  [[nodiscard]] Map finish() &&;

  [[nodiscard]] char at(Cell cell) const { return tiles[index(cell)]; }
  [[nodiscard]] std::string_view text() const { return {tiles.data(), cell_count()}; }
  /// In reading order.
  [[nodiscard]] std::vector<Cell> starts() const;
  [[nodiscard]] MapLetters letters() const;

  void reserve(std::size_t cells) { tiles.reserve(cells + vector_slack); }
  void append(std::string_view checked_tiles);

  Buffer<char> tiles;
};

}  // namespace lexwalk::detail
