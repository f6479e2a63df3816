#include "route/level.hpp"

#include <algorithm>

#include "grid/limits.hpp"
#include "lexwalk/errors.hpp"
#include "text/format.hpp"

namespace lexwalk::detail::route {

Level::Level(const MapData& map, const RouteOptions& options)
    : map_(map), held_(parse_keys(options.held)) {
  const MapLetters letters = map.letters();
  const KeySet new_keys = letters.keys & ~held_;
  const KeySet key_goals = options.collect == Collect::documents ? 0 : new_keys;
  const std::string_view tiles = map.text();
  const std::size_t documents =
      options.collect == Collect::keys ? 0 : std::ranges::count(tiles, '$');
  if (documents + std::popcount(key_goals) > max_route_goals) {
    throw LimitError(formatted("the map has {} things to collect, past the limit of {}",
                               documents + std::popcount(key_goals), max_route_goals));
  }
  for (std::size_t at = 0; documents_.size() < documents; ++at) {
    at = tiles.find('$', at);
    documents_.push_back(static_cast<Spot>(at));
  }
  goal_count_ = static_cast<int>(documents);
  for_each_bit(key_goals,
               [&](int letter) { key_goals_[letter] = std::uint64_t{1} << goal_count_++; });
  wanted_ = {goal_count_ == 0 ? 0 : UINT64_MAX >> (64 - goal_count_),
             key_goals | (new_keys & letters.doors)};

  for (const Cell start : map.starts()) starts_.push_back(static_cast<Spot>(map.index(start)));
  if (starts_.empty()) starts_.push_back(outside());
}

Loot Level::loot_at(Spot spot) const {
  const char here = tile(spot);
  if (is_key(here)) return {key_goals_[here - 'a'], key_bit(here) & wanted_.keys};
  if (here != '$' || documents_.empty()) return {};
  return {std::uint64_t{1} << (std::ranges::lower_bound(documents_, spot) - documents_.begin()), 0};
}

std::optional<Cell> Level::cell_at(Spot spot) const {
  return spot == outside() ? std::nullopt : std::optional(map_.cell_at(spot));
}

}  // namespace lexwalk::detail::route
