#include "lexwalk/dungeon.hpp"

#include <algorithm>

#include "dungeon/approach.hpp"
#include "dungeon/walks.hpp"

namespace lexwalk {
namespace detail::dungeon {
namespace {

/// The one-way tiles from which a door bars the way to the start, and to any exit that is sure to
/// win.
std::vector<PlaceId> possible_entrances(const Layout& layout, const Meter& meter) {
  std::vector<PlaceId> places{Layout::start};
  for (PlaceId place = 0; place < layout.size(); ++place) {
    if (layout[place].role == Role::exit && layout.rules().documents_needed() == 0)
      places.push_back(place);
  }
  Flood way_out(layout, meter);
  way_out.run(places, Flood::backward, [&](PlaceId place) { return !layout[place].is_door(); });
  places.clear();
  for (PlaceId place = 0; place < layout.size(); ++place) {
    if (layout[place].role == Role::one_way && !way_out.has(place)) places.push_back(place);
  }
  return places;
}

/// Any play can go on until it is won or nothing changes any more. So a win can be lost exactly if
/// some pen can be reached, and a pen either holds the start or is entered at a one-way tile.
bool finds_pen(const Layout& layout, Search& search, Meter& meter, Plan& plan) {
  const State start(layout);
  if (search.outlook().may_be_penned(start) && search.finds(Search::Aim::pen, start)) {
    search.extend(plan, start);
    return true;
  }
  std::vector<PlaceId> entrances = possible_entrances(layout, meter);
  if (entrances.empty()) return false;
  Approach approach(layout, search, meter);
  // They take turns, so that one that is hard to clear does not hide an easy pen at another.
  for (std::uint32_t most_states = 1024; !entrances.empty();
       most_states = std::min(most_states, UINT32_MAX / 8) * 8) {
    std::vector<PlaceId> undecided;
    for (const PlaceId entrance : entrances) {
      const Approach::Outcome outcome = approach.look(entrance, most_states, plan);
      if (outcome == Approach::Outcome::penned) return true;
      if (outcome == Approach::Outcome::undecided) undecided.push_back(entrance);
    }
    entrances = std::move(undecided);
  }
  return false;
}

void check(const MapData& map, const DungeonOptions& options, Meter& meter, DungeonResult& result) {
  const Rules rules(map, options, meter);
  meter.check();
  meter.charge(map.cell_count());
  const Layout layout(rules, meter);
  Search search(layout, meter);
  const State start(layout);
  if (!search.finds(Search::Aim::win, start)) {
    result.verdict = DungeonVerdict::unwinnable;
    return;
  }
  Plan win;
  if (options.list_walks) search.extend(win, start);
  Plan trap;
  const bool has_trap = finds_pen(layout, search, meter, trap);
  result.verdict = has_trap ? DungeonVerdict::soft_lock : DungeonVerdict::safe;
  if (!options.list_walks) return;
  Walks walks(layout, search, meter);
  result.win = walks.win(win);
  if (has_trap) result.trap = walks.trap(trap);
}

}  // namespace
}  // namespace detail::dungeon

DungeonResult check_dungeon(const Map& map, const DungeonOptions& options) {
  detail::Meter meter(options.budget);
  DungeonResult result;
  result.stop = detail::run_within_budget(
      [&] { detail::dungeon::check(detail::MapData::of(map), options, meter, result); });
  result.exact = result.stop == Stop::none;
  return result;
}

}  // namespace lexwalk
