#include "explain/out_of_reach.hpp"
#include "text/format.hpp"

namespace lexwalk::detail::explain {
namespace {

Paint paint_of_round(std::size_t round) { return round == 0 ? Paint::floor : draw::hue(round - 1); }

Cell first_cell_of(const Round& round) {
  return round.cells.empty() ? Cell{} : round.cells.front();
}

template <class Change>
void for_each_tile(Panel& panel, const Round& round, const Meter& meter, Change change) {
  Pacer pacer(meter);
  for (const Cell cell : round.cells) {
    pacer.tick();
    if (Tile* const tile = panel.find(cell)) change(*tile);
  }
}

/// A door has the number of the round that it opens, so the rounds need no colour.
void paint_rounds(Panel& panel, const KeysResult& result, const Meter& meter) {
  for (std::size_t round = 0; round < result.rounds.size(); ++round) {
    for_each_tile(panel, result.rounds[round], meter, [&](Tile& tile) {
      tile.paint = paint_of_round(round);
      tile.is_used = is_door(tile.glyph[0]);
      if (tile.is_used && round != 0) tile.label = Label(round + 1);
    });
  }
}

std::string round_story(const Round& round) {
  return formatted("{}; doors opened: {}; new keys: {}", counted(round.documents, "document"),
                   spaced(round.doors), spaced(round.keys));
}

Note list_of_rounds(const KeysResult& result) {
  Note list("Rounds", Note::Layout::columns);
  for (std::size_t round = 0; round < result.rounds.size(); ++round) {
    list.entries.push_back({formatted("round {}: {}", round + 1, round_story(result.rounds[round])),
                            Tile{".", Label(round + 1), paint_of_round(round)}});
  }
  return list;
}

/// The steps are the start, each round, and the end.
void add_round_step(Scene& scene, const MapData& map, std::string_view held,
                    const KeysResult& result, const MissedGoals& missed, const Canvas& canvas) {
  const std::size_t step = canvas.step.value_or(0);
  const std::size_t rounds = std::min(step, result.rounds.size());
  const bool is_end = step > rounds;
  const Cell focus = is_end || result.rounds.empty()
                         ? missed.focus(map)
                         : first_cell_of(result.rounds[std::max<std::size_t>(rounds, 1) - 1]);
  Panel& panel = scene.panels.emplace_back(level_panel(map, focus, canvas));
  for (std::size_t round = 0; round < rounds; ++round) {
    const bool is_past = round + 1 < step;
    for_each_tile(panel, result.rounds[round], canvas.meter, [&](Tile& tile) {
      const char glyph = tile.glyph[0];
      tile.paint = is_past ? Paint::floor : Paint::visited;
      tile.is_used = is_door(glyph) || (is_past && (is_key(glyph) || glyph == document_tile));
    });
  }
  add_level_legend(panel, canvas);
  panel.legend.push_back({"new in this round", Tile{".", {}, Paint::visited}});
  if (is_end) {
    mark_missed(panel, map, missed, canvas.meter);
    scene.caption = formatted("{}: {} of {} reached",
                              result.exact ? "No more doors open" : "The budget ran out",
                              result.answer, counted(result.documents_on_map, "document"));
  } else if (step == 0) {
    scene.caption = formatted("The start, {}with {}", map.has(start_tile) ? "" : "outside, ",
                              held.empty() ? "no keys" : "keys " + spaced(held));
  } else {
    scene.caption = formatted("Round {}: {}", step, round_story(result.rounds[step - 1]));
  }
}

}  // namespace

Scene keys_scene(const Map& map, std::string_view held, const KeysResult& result,
                 const LevelAudit& audit, const Canvas& canvas) {
  const MapData& data = MapData::of(map);
  Scene scene{formatted("{} within reach: {} of {}",
                        result.exact ? "Documents" : "Inexact: at least these documents are",
                        result.answer, result.documents_on_map)};
  if (result.exits_on_map != 0)
    scene.title += formatted("; exits: {} of {}", result.exits, result.exits_on_map);
  scene.step_count = result.rounds.size() + 2;
  const MissedGoals missed{audit.unreached, audit.unreached_exits, 0, audit.lost_keys};
  if (canvas.step) {
    add_round_step(scene, data, held, result, missed, canvas);
    return scene;
  }
  const bool misses_something = !missed.documents.empty() || !missed.exits.empty();
  const Cell focus = misses_something || result.rounds.empty()
                         ? missed.focus(data)
                         : first_cell_of(result.rounds.back());
  Panel& panel = scene.panels.emplace_back(level_panel(data, focus, canvas));
  paint_rounds(panel, result, canvas.meter);
  mark_missed(panel, data, missed, canvas.meter);
  add_level_legend(panel, canvas);

  const bool is_whole = result.exact && audit.exact;
  if (is_whole && misses_something) {
    add_reasons(scene, missed);
    scene.notes.emplace_back();
  }
  if (!result.rounds.empty()) {
    scene.notes.push_back(list_of_rounds(result));
    scene.notes.emplace_back();
  }
  scene.notes.emplace_back("Held at the start: " + spaced(held));
  if (!is_whole) {
    scene.notes.emplace_back("The budget ran out, so this explanation is inexact and incomplete.");
    return scene;
  }
  scene.notes.emplace_back("Essential keys: " + spaced(audit.essential_keys));
  scene.notes.emplace_back("Keys that open nothing: " + spaced(audit.keys_without_door));
  scene.notes.emplace_back("Doors with no key: " + spaced(audit.doors_without_key));
  return scene;
}

}  // namespace lexwalk::detail::explain
