#include "commands.hpp"
#include "explain/explain.hpp"
#include "explain/json.hpp"
#include "grid/grid_data.hpp"
#include "session.hpp"
#include "text/format.hpp"

namespace lexwalk::app {
namespace {

void answer_alphabet(const Arguments& arguments, const Grid& grid, Reply& reply) {
  const AlphabetResult result = longest_path(grid, {.start = arguments.start,
                                                    .any_start = arguments.any_start,
                                                    .repeatable_path = arguments.wants_witness(),
                                                    .budget = reply.budget()});
  if (!result.exact) {
    reply.cut_short(
        result.stop,
        detail::formatted("the best path so far has length {}, and the upper bound is {}",
                          result.answer, result.upper_bound));
  }
  reply.give([&] { return std::to_string(result.answer) + '\n'; },
             [&] { return detail::to_json(result); },
             [&](auto viewport) { return detail::explain::alphabet_scene(grid, result, viewport); },
             detail::GridData::of(grid).letters.size() > detail::ascii_letters ? 5 : 4);
}

}  // namespace

Status run_alphabet(const Arguments& arguments) {
  return answer_cases(
      arguments, "a board (ROWS COLUMNS, then the rows)",
      [&](detail::CaseReader& reader) -> std::optional<Case> {
        const std::optional<Grid> grid = reader.next_grid();
        if (!grid) return std::nullopt;
        const auto& data = detail::GridData::of(*grid);
        // With many letters, one board can take longer than all the others together.
        const bool is_large = data.cell_count() > 1'000'000 ||
                              (data.cell_count() > 100 && data.distinct_letters().size() > 32);
        return Case{
            [&arguments, board = *grid](Reply& reply) { answer_alphabet(arguments, board, reply); },
            data.cell_count(), is_large};
      });
}

}  // namespace lexwalk::app
