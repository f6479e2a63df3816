#include "commands.hpp"
#include "explain/explain.hpp"
#include "explain/json.hpp"
#include "grid/map_data.hpp"
#include "session.hpp"
#include "text/format.hpp"

namespace lexwalk::app {
namespace {

void answer_keys(const Arguments& arguments, const MapCase& level, Reply& reply) {
  KeysOptions options{
      .held = level.held, .list_cells = arguments.wants_picture(), .budget = reply.budget()};
  const KeysResult result = reach_documents(level.map, options);
  LevelAudit audit;
  if (result.exact && arguments.wants_witness()) {
    options.budget.time_limit = budget_now(arguments).time_limit;
    for (const Round& round : result.rounds)
      options.budget.memory_bytes -= round.cells.size() * sizeof(Cell);
    audit = audit_level(level.map, options);
  }
  if (!result.exact) {
    reply.cut_short(result.stop,
                    detail::formatted("at least {} and at most {} documents can be reached",
                                      result.answer, result.documents_on_map));
  } else if (!audit.exact) {
    reply.cut_short(audit.stop,
                    detail::formatted("{} documents can be reached, but the audit is unfinished",
                                      result.answer));
  } else if (arguments.require_all && result.answer != result.documents_on_map) {
    reply.fail(detail::formatted("{} of {} documents cannot be reached",
                                 result.documents_on_map - result.answer, result.documents_on_map));
  }
  reply.give([&] { return std::to_string(result.answer) + '\n'; },
             [&] { return detail::to_json(result, audit); },
             [&](auto viewport) {
               return detail::explain::keys_scene(level.map, level.held, result, audit, viewport);
             },
             result.rounds.size() < 10 ? 3 : 4);
}

}  // namespace

Status run_keys(const Arguments& arguments) {
  return answer_cases(arguments,
                      "maps (their number, then for each ROWS COLUMNS, the rows and the held keys)",
                      [&](detail::CaseReader& reader) -> std::optional<Case> {
                        std::optional<MapCase> level = reader.next_map_case();
                        if (!level) return std::nullopt;
                        const std::size_t cells = detail::MapData::of(level->map).cell_count();
                        return Case{[&arguments, own = std::move(*level)](Reply& reply) {
                                      answer_keys(arguments, own, reply);
                                    },
                                    cells, cells > Pipeline::bytes_per_thread / 64};
                      });
}

}  // namespace lexwalk::app
