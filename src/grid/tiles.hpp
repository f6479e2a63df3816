#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// What each character of a map means. Readers, solvers and pictures all ask here.
namespace lexwalk::detail {

enum class TileKind : std::uint8_t { unknown, wall, floor, document, start, door, key };

struct TileMeaning {
  TileKind kind;
  std::string_view characters;
  /// What a legend may call the first of the characters, if anything.
  std::string_view name;
};

inline constexpr auto tile_meanings = std::to_array<TileMeaning>({
    {TileKind::wall, "*#", "wall"},
    {TileKind::floor, ".", "floor"},
    {TileKind::document, "$", "document"},
    {TileKind::start, "@", "start"},
    {TileKind::door, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""},
    {TileKind::key, "abcdefghijklmnopqrstuvwxyz", ""},
});

inline constexpr auto tile_kinds = [] {
  std::array<TileKind, 256> kinds{};
  for (const TileMeaning& meaning : tile_meanings) {
    for (const char tile : meaning.characters) kinds[tile] = meaning.kind;
  }
  return kinds;
}();

[[nodiscard]] constexpr TileKind kind_of(char tile) {
  return tile_kinds[static_cast<unsigned char>(tile)];
}
[[nodiscard]] constexpr bool is_tile(char tile) { return kind_of(tile) != TileKind::unknown; }
[[nodiscard]] constexpr bool is_wall(char tile) { return kind_of(tile) == TileKind::wall; }
[[nodiscard]] constexpr bool is_key(char tile) { return kind_of(tile) == TileKind::key; }
[[nodiscard]] constexpr bool is_door(char tile) { return kind_of(tile) == TileKind::door; }

}  // namespace lexwalk::detail
