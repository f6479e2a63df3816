#include <algorithm>

#include "grid/map_data.hpp"
#include "lexwalk/keys.hpp"

namespace lexwalk {
namespace {

using namespace detail;

class Replay {
 public:
  Replay(const MapData& map, KeySet held)
      : map_(map),
        held_(held),
        outside_is_open_(map.starts().empty()),
        is_reached_(map.cell_count()) {}

  /// Whether `round` is exactly what the keys held so far add.
  bool play(const Round& round) {
    KeySet keys = 0;
    KeySet doors = 0;
    std::size_t documents = 0;
    for (const Cell cell : round.cells) {
      if (!map_.contains(cell) || !can_add(cell)) return false;
      is_reached_[map_.index(cell)] = true;
      const char tile = map_.at(cell);
      keys |= is_key(tile) ? key_bit(tile) : 0;
      doors |= is_door(tile) ? key_bit(tile) : 0;
      documents += tile == '$' ? 1 : 0;
    }
    const bool is_right = is_complete() && round.keys == key_names(keys & ~held_) &&
                          round.doors == door_names(doors) && round.documents == documents;
    held_ |= keys;
    return is_right;
  }

  [[nodiscard]] bool is_complete() const {
    for (std::size_t index = 0; index < map_.cell_count(); ++index) {
      if (can_add(map_.cell_at(index))) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] bool can_add(Cell cell) const {
    if (is_reached_[map_.index(cell)] || !can_enter(map_.at(cell), held_)) return false;
    bool has_way_in = outside_is_open_ ? map_.on_border(cell) : map_.at(cell) == '@';
    map_.for_each_side(
        cell, [&](Cell side) { has_way_in = has_way_in || is_reached_[map_.index(side)]; });
    return has_way_in;
  }

  const MapData& map_;
  KeySet held_;
  bool outside_is_open_;
  std::vector<bool> is_reached_;
};

}  // namespace

bool verify(const Map& map, const KeysOptions& options, const KeysResult& result) {
  Replay replay(MapData::of(map), parse_keys(options.held));
  std::size_t documents = 0;
  for (const Round& round : result.rounds) {
    if (!replay.play(round)) return false;
    documents += round.documents;
  }
  return replay.is_complete() && documents == result.answer;
}

}  // namespace lexwalk
