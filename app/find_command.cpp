#include "commands.hpp"
#include "explain/explain.hpp"
#include "explain/json.hpp"
#include "formats/word_list_reader.hpp"
#include "grid/grid_data.hpp"
#include "input_file.hpp"
#include "session.hpp"
#include "text/format.hpp"

namespace lexwalk::app {
namespace {

WordList load_list(const Arguments& arguments) {
  const Budget budget = budget_now(arguments);
  detail::Meter meter(budget);
  try {
    InputFile input(arguments.words_file, meter);
    return detail::read_word_lines(
        input, {arguments.game, arguments.moves, arguments.read.letter_case}, meter);
  } catch (const Error& error) {
    throw InputError(place_in(arguments.words_file, error.line()) + error.reason());
  }
}

std::string missing_message(const WordList& list, const FindResult& result) {
  std::vector<std::string> missing = detail::explain::missing_words(list, result);
  constexpr std::size_t most_named = 20;
  if (missing.size() > most_named) {
    missing.resize(most_named);
    missing.emplace_back("...");
  }
  return detail::formatted("{} of {} words are missing: {}", list.size() - result.words.size(),
                           list.size(), fmt::join(missing, " "));
}

void answer_find(const Arguments& arguments, const WordList& list, const Grid& grid, Reply& reply) {
  const FindResult result = find_words(
      grid, list,
      {.list_words = !arguments.score || arguments.require_all || arguments.wants_witness(),
       .find_cells = arguments.wants_witness(),
       .budget = reply.budget()});
  if (!result.exact) {
    reply.cut_short(result.stop,
                    arguments.score
                        ? detail::formatted("the score is at least {}", result.score)
                        : detail::formatted("at least {} and at most {} words are in the grid",
                                            result.words.size(), list.size()));
  } else if (arguments.require_all && result.words.size() != list.size()) {
    reply.fail(missing_message(list, result));
  }
  const auto plain = [&] {
    if (arguments.score) return std::to_string(result.score) + '\n';
    std::string text = reply.is_first_case() ? "" : "\n";
    for (const FoundWord& word : result.words) text.append(list.word(word.index)) += '\n';
    return text;
  };
  reply.give(
      plain, [&] { return detail::to_json(result, list, arguments.game); },
      [&](auto viewport) {
        return detail::explain::find_scene(grid, list, arguments.game, result, viewport);
      },
      6);
}

}  // namespace

Status run_find(const Arguments& arguments) {
  if (arguments.score && arguments.game != Game::boggle)
    throw InputError("--score needs --rules boggle");
  if (arguments.words_file == "-" && (arguments.files.empty() || arguments.files[0] == "-")) {
    throw InputError("the grid and the word list cannot both come from standard input");
  }

  const WordList list = load_list(arguments);
  return answer_cases(arguments, "a grid (ROWS COLUMNS, then the rows)",
                      [&](detail::CaseReader& reader) -> std::optional<Case> {
                        const std::optional<Grid> grid = reader.next_grid();
                        if (!grid) return std::nullopt;
                        const std::size_t cells = detail::GridData::of(*grid).cell_count();
                        return Case{[&, board = *grid](Reply& reply) {
                                      answer_find(arguments, list, board, reply);
                                    },
                                    cells, cells > 10'000};
                      });
}

}  // namespace lexwalk::app
