#include "explain/parts.hpp"

#include "text/format.hpp"

namespace lexwalk::detail::explain {
namespace {

Cell focus_of(const KeysResult& result, const LevelAudit& audit) {
  if (!audit.unreached.empty()) return audit.unreached.front().cell;
  const bool has_cells = !result.rounds.empty() && !result.rounds.back().cells.empty();
  return has_cells ? result.rounds.back().cells.front() : Cell{};
}

void paint_rounds(Panel& panel, const KeysResult& result, const LevelAudit& audit) {
  for (std::size_t round = 0; round < result.rounds.size(); ++round) {
    const Tile sample{".", Label(round + 1), draw::hue(round)};
    for (const Cell cell : result.rounds[round].cells) {
      if (Tile* const tile = panel.find(cell)) *tile = {tile->glyph, sample.label, sample.paint};
    }
    const Round& adds = result.rounds[round];
    panel.legend.push_back({sample, formatted("round {}: {}; doors opened: {}; new keys: {}",
                                              round + 1, counted(adds.documents, "document"),
                                              spaced(adds.doors), spaced(adds.keys))});
  }
  const Tile unreached{"$", Label("!"), Paint::alert};
  for (const UnreachedDocument& document : audit.unreached) {
    if (Tile* const tile = panel.find(document.cell)) *tile = unreached;
  }
  if (!audit.unreached.empty()) panel.legend.push_back({unreached, "a document out of reach"});
  panel.legend.push_back({{"."}, "no number: never reached"});
}

}  // namespace

Scene keys_scene(const Map& map, std::string_view held, const KeysResult& result,
                 const LevelAudit& audit, const Canvas& canvas) {
  const Viewport viewport = canvas.viewport(result.rounds.size() < 10 ? 3 : 4);
  Scene scene{formatted("{} within reach: {} of {}",
                        result.exact ? "Documents" : "Inexact: at least these documents are",
                        result.answer, result.documents_on_map)};
  paint_rounds(scene.panels.emplace_back(map_panel(map, viewport, focus_of(result, audit))), result,
               audit);
  scene.notes.push_back("Held at the start: " + spaced(held));
  if (!result.exact || !audit.exact) {
    scene.notes.emplace_back("The budget ran out, so this explanation is inexact and incomplete.");
    return scene;
  }
  scene.notes.push_back("Essential keys: " + spaced(audit.essential_keys));
  scene.notes.push_back("Keys that open nothing: " + spaced(audit.keys_without_door));
  scene.notes.push_back("Doors with no key: " + spaced(audit.doors_without_key));
  if (!audit.unreached.empty()) scene.notes.emplace_back();
  add_reasons(scene, audit.unreached, audit.lost_keys, "");
  return scene;
}

}  // namespace lexwalk::detail::explain
