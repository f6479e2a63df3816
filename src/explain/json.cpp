#include "explain/json.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace lexwalk::detail {
namespace {

template <class Items, class ToJson>
std::string array_of(const Items& items, ToJson item_to_json) {
  std::string text = "[";
  for (const auto& item : items) {
    if (text.size() > 1) text += ',';
    text += item_to_json(item);
  }
  text += ']';
  return text;
}

std::string cell_json(const std::optional<Cell>& cell) {
  return cell ? fmt::format(FMT_COMPILE("[{},{}]"), cell->row + 1, cell->column + 1) : "null";
}

std::string trouble_name(KeyTrouble trouble) {
  switch (trouble) {
    case KeyTrouble::not_on_map: return "not-on-map";
    case KeyTrouble::walled_in: return "walled-in";
    case KeyTrouble::locked_away: return "locked-away";
    case KeyTrouble::in_cycle: break;
  }
  return "in-cycle";
}

std::string round_json(const Round& round) {
  return JsonObject()
      .add_text("keys", round.keys)
      .add_number("documents", round.documents)
      .add_text("doors", round.doors)
      .text();
}

/// A map can have thousands of these, and their strings are plain capitals.
std::string unreached_json(const UnreachedDocument& document) {
  return fmt::format(FMT_COMPILE(R"({{"cell":{},"reason":"{}","doors":"{}"}})"),
                     cell_json(document.cell), document.doors.empty() ? "walled-in" : "locked",
                     document.doors);
}

std::string lost_key_json(const LostKey& lost) {
  return JsonObject()
      .add_text("key", {&lost.key, 1})
      .add_text("reason", trouble_name(lost.trouble))
      .add_text("doors", lost.doors)
      .text();
}

}  // namespace

JsonObject& JsonObject::add_json(std::string_view name, std::string_view value) {
  text_.append(text_.size() > 1 ? ",\"" : "\"").append(name).append("\":").append(value);
  return *this;
}

JsonObject& JsonObject::add_text(std::string_view name, std::string_view value) {
  // JSON leaves DEL and the C1 controls unescaped, and a terminal would obey them.
  const bool may_have_controls =
      value.find('\xC2') != std::string_view::npos || value.find('\x7F') != std::string_view::npos;
  return add_json(name, nlohmann::json(value).dump(-1, ' ', may_have_controls,
                                                   nlohmann::json::error_handler_t::replace));
}

std::string to_json(const AlphabetResult& result) {
  return JsonObject()
      .add_number("answer", result.answer)
      .add_flag("exact", result.exact)
      .add_number("upper_bound", result.upper_bound)
      .add_json("path", array_of(result.path, cell_json))
      .text();
}

std::string to_json(const WordResult& result) {
  return JsonObject()
      .add_text("answer", result.answer)
      .add_flag("exact", result.stop == Stop::none)
      .add_json("walk", array_of(result.walk, cell_json))
      .text();
}

std::string to_json(const KeysResult& result, const LevelAudit& audit) {
  return JsonObject()
      .add_number("answer", result.answer)
      .add_flag("exact", result.exact && audit.exact)
      .add_json("rounds", array_of(result.rounds, round_json))
      .add_text("essential_keys", audit.essential_keys)
      .add_json("unreached", array_of(audit.unreached, unreached_json))
      .add_json("lost_keys", array_of(audit.lost_keys, lost_key_json))
      .add_text("keys_without_door", audit.keys_without_door)
      .add_text("doors_without_key", audit.doors_without_key)
      .text();
}

std::string to_json(const RouteResult& result) {
  const auto route_json = [](const auto& route) { return array_of(route, cell_json); };
  const auto turn_json = [](const Turn& turn) {
    return JsonObject()
        .add_number("walker", turn.walker + 1)
        .add_number("steps", turn.steps)
        .text();
  };
  return JsonObject()
      .add_number("answer", result.answer)
      .add_flag("exact", result.exact)
      .add_number("lower_bound", result.lower_bound)
      .add_json("routes", array_of(result.routes, route_json))
      .add_json("turns", array_of(result.turns, turn_json))
      .text();
}

std::string to_json(const FindResult& result, const WordList& list, Game game) {
  const auto word_json = [&](const FoundWord& found) {
    return JsonObject()
        .add_text("word", list.word(found.index))
        .add_json("cells", array_of(found.cells, cell_json))
        .text();
  };
  JsonObject object;
  object.add_json("words", array_of(result.words, word_json)).add_flag("exact", result.exact);
  if (game == Game::boggle) object.add_number("score", result.score);
  return object.text();
}

}  // namespace lexwalk::detail
