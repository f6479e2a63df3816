#include "commands.hpp"
#include "explain/explain.hpp"
#include "explain/json.hpp"
#include "grid/map_data.hpp"
#include "session.hpp"
#include "text/format.hpp"

namespace lexwalk::app {
namespace {

void answer_route(const Arguments& arguments, const MapCase& level, Reply& reply) {
  const RouteOptions options{
      .collect = arguments.collect, .held = level.held, .budget = reply.budget()};
  const RouteResult result = shortest_route(level.map, options);
  LevelAudit audit;
  if (!result.exact) {
    reply.cut_short(
        result.stop,
        result.answer < 0
            ? "no route was found so far"
            : detail::formatted("the best route so far has {} steps, and the lower bound is {}",
                                result.answer, result.lower_bound));
  } else if (result.answer < 0 && arguments.wants_picture()) {
    audit = audit_level(level.map, {.held = level.held, .budget = budget_now(arguments)});
    if (!audit.exact) reply.cut_short(audit.stop, "there is no route, but the audit is unfinished");
  }
  reply.give([&] { return std::to_string(result.answer) + '\n'; },
             [&] { return detail::to_json(result); },
             [&](auto viewport) {
               return detail::explain::route_scene(level.map, options, result, audit, viewport);
             },
             2 + static_cast<int>(std::to_string(result.answer).size()));
}

}  // namespace

Status run_route(const Arguments& arguments) {
  return answer_cases(arguments, "a map (its rows)",
                      [&](detail::CaseReader& reader) -> std::optional<Case> {
                        std::optional<MapCase> level = reader.next_map_case();
                        if (!level) return std::nullopt;
                        const std::size_t cells = detail::MapData::of(level->map).cell_count();
                        // Even a small map can need the whole memory limit.
                        return Case{[&arguments, own = std::move(*level)](Reply& reply) {
                                      answer_route(arguments, own, reply);
                                    },
                                    cells, true};
                      });
}

}  // namespace lexwalk::app
