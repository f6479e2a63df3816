#include <set>

#include "explain/parts.hpp"
#include "grid/map_data.hpp"
#include "text/format.hpp"

namespace lexwalk::detail::explain {
namespace {

/// Draws the routes in the order of their turns, and numbers the things picked up.
class RoutePainter {
 public:
  RoutePainter(const Map& map, const RouteOptions& options, Panel& panel)
      : map_(map), options_(options), panel_(panel), keys_(parse_keys(options.held)) {}

  /// Returns a phrase for each thing picked up.
  std::vector<std::string> paint(const RouteResult& result) && {
    std::vector<std::size_t> walked(result.routes.size());
    for (std::size_t walker = 0; walker < result.routes.size(); ++walker)
      mark(result.routes[walker][0], walker);
    for (const Turn& turn : result.turns) {
      const auto& route = result.routes[turn.walker];
      for (std::size_t left = turn.steps; left > 0; --left) {
        const std::size_t at = ++walked[turn.walker];
        ++steps_;
        mark(route[at], turn.walker);
        step(route[at - 1], route[at]);
      }
    }
    return std::move(pickups_);
  }

 private:
  void mark(const std::optional<Cell>& cell, std::size_t walker) {
    if (Tile* const tile = cell ? panel_.find(*cell) : nullptr) tile->paint = draw::hue(walker);
  }

  void step(const std::optional<Cell>& from, const std::optional<Cell>& to) {
    if (!to) return;
    if (!from) pickups_.push_back("in at " + name_of(*to) + ";");
    if (from) panel_.add_arrow(*from, *to);
    Tile* const tile = panel_.find(*to);
    const char here = map_.tile(*to);
    if (tile != nullptr && here == '.') tile->glyph = "+";
    const bool is_new_key = is_key(here) && (keys_ & key_bit(here)) == 0;
    const bool is_new_document =
        here == '$' && options_.collect != Collect::keys && documents_.insert(*to).second;
    if (!is_new_key && !is_new_document) return;
    if (is_new_key) keys_ |= key_bit(here);
    if (tile != nullptr) tile->label = Label(steps_);
    pickups_.push_back(formatted("{} {} at step {};", here, name_of(*to), steps_));
  }

  const Map& map_;
  const RouteOptions& options_;
  Panel& panel_;
  KeySet keys_;
  std::set<Cell> documents_;
  std::size_t steps_ = 0;
  std::vector<std::string> pickups_;
};

Scene no_route_scene(const Map& map, const RouteOptions& options, const LevelAudit& audit,
                     Viewport viewport) {
  std::string lost_goals;
  for (const LostKey& lost : audit.lost_keys) {
    if (options.collect != Collect::documents && lost.trouble != KeyTrouble::not_on_map)
      lost_goals += lost.key;
  }
  const std::vector<UnreachedDocument> none;
  const auto& documents = options.collect == Collect::keys ? none : audit.unreached;
  Scene scene{"No route collects everything: -1"};
  Panel& panel = scene.panels.emplace_back(
      map_panel(map, viewport, documents.empty() ? Cell{} : documents.front().cell));
  const auto flag = [](Tile& tile) { tile = {tile.glyph, Label("!"), Paint::alert}; };
  for (const UnreachedDocument& document : documents) {
    if (Tile* const tile = panel.find(document.cell)) flag(*tile);
  }
  for (Tile& tile : panel.tiles) {
    if (lost_goals.find(tile.glyph) != std::string::npos) flag(tile);
  }
  panel.legend.push_back(
      {{documents.empty() ? "a" : "$", Label("!"), Paint::alert}, "out of reach"});
  add_reasons(scene, documents, audit.lost_keys, lost_goals);
  return scene;
}

}  // namespace

Scene route_scene(const Map& map, const RouteOptions& options, const RouteResult& result,
                  const LevelAudit& audit, const Canvas& canvas) {
  const Viewport viewport =
      canvas.viewport(2 + static_cast<int>(std::to_string(result.answer).size()));
  if (result.answer < 0 && result.exact) return no_route_scene(map, options, audit, viewport);
  if (result.answer < 0) return {"Inexact: no route was found before the budget ran out"};
  const std::string steps = counted(result.answer, "step");
  Scene scene{result.exact
                  ? "Shortest route: " + steps
                  : formatted("Inexact: the best route so far has {}, and none has fewer than {}",
                              steps, result.lower_bound)};
  Panel& panel =
      scene.panels.emplace_back(map_panel(map, viewport, result.routes[0].back().value_or(Cell{})));
  std::vector<std::string> pickups = RoutePainter(map, options, panel).paint(result);
  for (std::size_t walker = 0;
       walker < std::min<std::size_t>(result.routes.size(), draw::hue_count); ++walker) {
    const auto& route = result.routes[walker];
    const std::optional<Cell>& start = route.front();
    panel.legend.push_back({{"+", {}, draw::hue(walker)},
                            formatted("the route from {}: {}", start ? name_of(*start) : "outside",
                                      counted(route.size() - 1, "step"))});
  }
  panel.legend.push_back({{"a", Label(7), draw::hue(0)}, "picked up at that step"});
  if (!pickups.empty()) pickups.back().pop_back();
  add_list(scene, "In order:", pickups);
  return scene;
}

}  // namespace lexwalk::detail::explain
