#include "explain/dungeon.hpp"

#include "explain/dungeon_story.hpp"
#include "explain/parts.hpp"
#include "text/format.hpp"

namespace lexwalk::detail::explain {
namespace {

std::string dungeon_title(DungeonVerdict verdict) {
  switch (verdict) {
    case DungeonVerdict::safe: return "Safe: whatever the player does, a win stays possible";
    case DungeonVerdict::soft_lock: return "Soft-lock: it can be won, but a player can get stuck";
    case DungeonVerdict::unwinnable: return "Unwinnable: no way of playing wins";
    case DungeonVerdict::unknown: break;
  }
  return "Inexact: the budget ran out before there was a verdict";
}

}  // namespace

Scene dungeon_scene(const Map& map, const DungeonOptions& options, const DungeonResult& result,
                    const Canvas& canvas) {
  Scene scene{dungeon_title(result.verdict)};
  if (!result.exact) return scene;
  const dungeon::Rules rules(MapData::of(map), options, canvas.meter);
  canvas.meter.charge(rules.map().cell_count());
  dungeon::Player player(rules);
  const std::vector<Cell>& walk = result.trap.empty() ? result.win : result.trap;
  Panel& panel = scene.panels.emplace_back(
      map_panel(map, canvas.viewport(4), walk.empty() ? Cell{} : walk.back()));
  add_walk(panel, walk);
  const std::vector<std::string> deeds = play_and_tell(rules, walk, player, canvas.meter);
  if (!deeds.empty()) add_list(scene, "On the way:", deeds);
  if (result.verdict == DungeonVerdict::safe) return scene;
  if (!result.trap.empty()) scene.notes.push_back(fatal_step_story(rules, walk, player));
  for (std::string& note :
       obstacle_story(rules, player, find_obstacle(rules, player, canvas.meter)))
    scene.notes.push_back(std::move(note));
  return scene;
}

}  // namespace lexwalk::detail::explain
