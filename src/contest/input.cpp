#include "contest/input.hpp"

#include <algorithm>
#include <array>

#include "lexwalk/lexwalk.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::contest {
namespace {

constexpr std::array<Limits, 3> all_limits{{
    {"alphabet", "1987", 1, 20, 1, 2, 256},
    {"word", "2186", 1, 100, 1, 2, 128},
    {"keys", "9328", 2, 100, 100, 1, 256},
}};

std::string walks_on(const Board& board) {
  const WordOptions options{.moves = {.jump = static_cast<std::uint64_t>(board.jump)},
                            .find_walk = false};
  return count_walks(Grid::from_rows(board.rows), board.letters, options).answer;
}

std::string answer_to(Problem problem, const Board& board) {
  if (problem == Problem::word) return walks_on(board);
  if (problem == Problem::alphabet) {
    return std::to_string(longest_path(Grid::from_rows(board.rows),
                                       {.repeatable_path = false, .budget = {.threads = 1}})
                              .answer);
  }
  return std::to_string(
      reach_documents(Map::from_rows(board.rows), {.held = board.letters, .list_cells = false})
          .answer);
}

}  // namespace

const Limits& limits_of(Problem problem) {
  return all_limits.at(static_cast<std::size_t>(problem));
}

Problem problem_named(std::string_view name) {
  for (const Problem problem : {Problem::alphabet, Problem::word, Problem::keys}) {
    if (name == limits_of(problem).name || name == limits_of(problem).number) return problem;
  }
  throw InputError("expected a problem (alphabet, word, keys, 1987, 2186 or 9328), found " +
                   excerpt(name));
}

std::string Input::text() const {
  std::string text = problem == Problem::keys ? formatted("{}\n", boards.size()) : "";
  for (const Board& board : boards) {
    text += formatted("{} {}", board.height(), board.width());
    text += problem == Problem::word ? formatted(" {}\n", board.jump) : "\n";
    for (const std::string& row : board.rows) text.append(row) += '\n';
    if (problem == Problem::keys && board.letters.empty()) text += '0';
    if (problem != Problem::alphabet) text.append(board.letters) += '\n';
  }
  return text;
}

std::string Input::answers() const {
  std::string text;
  for (const Board& board : boards) text.append(answer_to(problem, board)) += '\n';
  return text;
}

std::uint64_t capped_walks(const Board& board) {
  const std::string walks = walks_on(board);
  return walks.size() > 10 ? most_walks + 1
                           : std::min<std::uint64_t>(std::stoull(walks), most_walks + 1);
}

}  // namespace lexwalk::detail::contest
