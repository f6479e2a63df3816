#include <cmath>

#include "commands.hpp"
#include "explain/explain.hpp"
#include "explain/json.hpp"
#include "grid/grid_data.hpp"
#include "session.hpp"
#include "text/format.hpp"

namespace lexwalk::app {
namespace {

void answer_word(const Arguments& arguments, const WordCase& problem, Reply& reply) {
  WordOptions options{.moves = arguments.moves,
                      .modulus = arguments.modulus,
                      .find_walk = arguments.wants_witness(),
                      .breakdown = arguments.wants_picture(),
                      .budget = reply.budget()};
  if (!arguments.jump_given) options.moves.jump = problem.jump;
  const WordResult result = count_walks(problem.grid, problem.word, options);
  if (result.stop != Stop::none) {
    reply.cut_short(result.stop,
                    result.exact
                        ? "the count is " + result.answer + ", but its witness is unfinished"
                        : detail::formatted("there are at least {} and at most 10^{:.0f} walks",
                                            result.answer, std::ceil(result.log10_upper_bound)));
  }
  reply.give([&] { return result.answer + '\n'; }, [&] { return detail::to_json(result); },
             [&](auto viewport) {
               return detail::explain::word_scene(problem.grid, problem.word, options, result,
                                                  viewport);
             },
             8);
}

}  // namespace

Status run_word(const Arguments& arguments) {
  return answer_cases(arguments, "a grid (ROWS COLUMNS JUMP, the rows, then the word)",
                      [&](detail::CaseReader& reader) -> std::optional<Case> {
                        std::optional<WordCase> problem = reader.next_word_case();
                        if (!problem) return std::nullopt;
                        const std::size_t cells = detail::GridData::of(problem->grid).cell_count();
                        // An exact count takes up to about two bytes for each cell and letter.
                        const bool is_large = cells >= 65536 || cells * problem->word.size() >
                                                                    Pipeline::bytes_per_thread / 16;
                        return Case{[&arguments, own = std::move(*problem)](Reply& reply) {
                                      answer_word(arguments, own, reply);
                                    },
                                    cells, is_large};
                      });
}

}  // namespace lexwalk::app
