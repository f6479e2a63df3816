#include <algorithm>
#include <bit>
#include <deque>

#include "contest/mistake.hpp"
#include "contest/problem.hpp"
#include "grid/map_data.hpp"
#include "lexwalk/alphabet.hpp"

namespace lexwalk::detail::contest {
namespace for_alphabet {
namespace {

/// A search that marks something for good, and so misses paths.
class Sweep {
 public:
  enum class Marks { letters, cells, cells_even_if_refused, lengths };
  static constexpr int variants = 3 * Variant::side_orders;

  Sweep(const Board& board, Variant variant, Marks marks)
      : board_(board),
        marks_(marks),
        sides_(variant.take_sides()),
        mark_(shape_of(board).cell_count()) {
    const Head start = *step(0, {});
    const int order = variant.take(3);
    order == 0 ? recurse(start) : work_through(start, order == 1);
  }

  int longest = 0;
  std::vector<Cell> entered;
  /// The cells that a mark closed to a path which had not used their letter.
  std::vector<Cell> shut_out;

 private:
  struct Head {
    Cell cell;
    KeySet on_path;
  };

  std::optional<Head> step(KeySet on_path, Cell to) {
    if (!shape_of(board_).contains(to)) return std::nullopt;
    const KeySet letter = key_bit(at(board_, to));
    int& mark = mark_[shape_of(board_).index(to)];
    const int new_mark = marks_ == Marks::lengths ? std::popcount(on_path | letter) : 1;
    if ((on_path & letter) != 0) {
      if (marks_ == Marks::cells_even_if_refused) mark = new_mark;
      return std::nullopt;
    }
    if (marks_ == Marks::letters ? (letters_met_ & letter) != 0 : mark >= new_mark) {
      shut_out.push_back(to);
      return std::nullopt;
    }
    mark = new_mark;
    letters_met_ |= letter;
    entered.push_back(to);
    longest = std::max(longest, std::popcount(on_path | letter));
    return Head{to, on_path | letter};
  }

  void recurse(Head head) {
    for (const Cell side : sides_) {
      if (const auto next = step(head.on_path, moved(head.cell, side))) recurse(*next);
    }
  }

  void work_through(Head start, bool newest_first) {
    for (std::deque<Head> todo{start}; !todo.empty();) {
      const Head head = newest_first ? todo.back() : todo.front();
      newest_first ? todo.pop_back() : todo.pop_front();
      for (const Cell side : sides_) {
        if (const auto next = step(head.on_path, moved(head.cell, side))) todo.push_back(*next);
      }
    }
  }

  const Board& board_;
  Marks marks_;
  std::array<Cell, 4> sides_;
  std::vector<int> mark_;
  KeySet letters_met_ = 0;
};

std::vector<Cell> best_path(const Board& board) {
  return longest_path(Grid::from_rows(board.rows), {.budget = {.threads = 1}}).path;
}

std::int64_t right_answer(const Board& board) { return alphabet_problem.capped_answer(board); }

/// A sound search under other rules, which gives up on a board that is too hard.
Forecast longest_with(const Board& board, std::span<const Cell> steps, KeySet used_at_start) {
  const Shape shape = shape_of(board);
  std::vector<KeySet> last_used(shape.cell_count());
  int steps_left = 200'000;
  const std::function<int(Cell, KeySet)> longest = [&](Cell cell, KeySet used) {
    int best = 0;
    for (const Cell step : steps) {
      const Cell to = moved(cell, step);
      if (!shape.contains(to) || (used & key_bit(at(board, to))) != 0 || --steps_left < 0) continue;
      const KeySet now_used = used | key_bit(at(board, to));
      if (std::exchange(last_used[shape.index(to)], now_used) != now_used)
        best = std::max(best, longest(to, now_used));
    }
    return best + 1;
  };
  const int length = longest({}, used_at_start);
  return steps_left < 0 ? any_answer() : exactly(length);
}

Forecast zero_on_one_cell(const Board& board, Variant variant) {
  const std::int64_t right = right_answer(board);
  const bool bites = variant.take_flag() ? shape_of(board).cell_count() == 1 : right == 1;
  return exactly(bites ? 0 : right, {Cell{}});
}

Forecast swept(const Board& board, Variant variant, Sweep::Marks marks) {
  Sweep sweep(board, variant, marks);
  const std::vector<Cell> path = best_path(board);
  const auto needed = std::ranges::find_first_of(path, sweep.shut_out);
  return exactly(sweep.longest,
                 needed == path.end() ? std::move(sweep.shut_out) : std::vector{*needed});
}

Forecast never_unmarks(const Board& board, Variant variant) {
  return swept(board, variant, Sweep::Marks::letters);
}

Forecast cell_visited_once(const Board& board, Variant variant) {
  const auto marks =
      variant.take_flag() ? Sweep::Marks::cells_even_if_refused : Sweep::Marks::cells;
  return swept(board, variant, marks);
}

Forecast prunes_by_length(const Board& board, Variant variant) {
  return swept(board, variant, Sweep::Marks::lengths);
}

Forecast counts_reachable_letters(const Board& board, Variant variant) {
  // A flood that no letter stops reaches every cell.
  std::vector<Cell> reached;
  if (variant.take_flag()) {
    for (std::size_t index = 0; index < shape_of(board).cell_count(); ++index)
      reached.push_back(shape_of(board).cell_at(index));
  } else {
    reached = Sweep(board, variant, Sweep::Marks::letters).entered;
  }
  KeySet on_path = 0;
  for (const Cell cell : best_path(board)) on_path |= key_bit(at(board, cell));
  KeySet counted = 0;
  std::vector<Cell> off_path;
  for (const Cell cell : reached) {
    const KeySet letter = key_bit(at(board, cell));
    if (((counted | on_path) & letter) == 0) off_path.push_back(cell);
    counted |= letter;
  }
  return exactly(std::popcount(counted), off_path);
}

Forecast off_by_one(const Board& board, Variant variant) {
  return exactly(right_answer(board) + (variant.take_flag() ? 1 : -1), {Cell{}});
}

Forecast first_letter_unmarked(const Board& board, Variant /*variant*/) {
  Forecast forecast = longest_with(board, std::span(directions).first(4), 0);
  forecast.cells = {Cell{}};
  return forecast;
}

Forecast diagonal_steps(const Board& board, Variant /*variant*/) {
  return longest_with(board, directions, key_bit(board.rows[0][0]));
}

Forecast misses_a_direction(const Board& board, Variant variant) {
  // Each side alone, or left and up together.
  const int missed = variant.take(5);
  std::vector<Cell> steps;
  for (int side = 0; side < 4; ++side) {
    if (missed == 4 ? side < 2 : side != missed) steps.push_back(directions[side]);
  }
  Forecast forecast = longest_with(board, steps, key_bit(board.rows[0][0]));
  const std::vector<Cell> path = best_path(board);
  for (std::size_t next = 1; next < path.size(); ++next) {
    if (std::ranges::count(steps, moved(path[next], path[next - 1], -1)) == 0)
      forecast.cells.push_back(path[next]);
  }
  return forecast;
}

Forecast starts_anywhere(const Board& board, Variant /*variant*/) {
  if (shape_of(board).cell_count() > 100) return any_answer();
  const AlphabetResult best =
      longest_path(Grid::from_rows(board.rows), {.any_start = true, .budget = {.threads = 1}});
  return exactly(std::ssize(best.path), {best.path.front()});
}

/// On small boards, one unsound shortcut often gives the same answer as another. These have so many
/// paths that each shortcut, in each order of search, leaves a trace of its own.
std::vector<Input> boards_of_many_paths(Random& random) {
  std::vector<Input> inputs;
  for (int round = 0; round < 8; ++round) {
    for (const std::string_view family : {"crowded", "random", "crowded", "decoys"}) {
      const int size = family == "crowded" ? 4 + round % 4 : 8;
      inputs.push_back(
          generate(alphabet_problem, family_named(alphabet_problem, family), random.next(), size));
    }
  }
  return inputs;
}

std::vector<Mistake> mistakes() {
  return {
      {.name = "zero-on-one-cell",
       .fault =
           {"It prints 0 when the piece has no move, although the piece covers its first cell.",
            "말이 움직일 수 없을 때 0을 출력하지만, 말은 이미 첫 칸을 지나고 있습니다."},
       .remedy = {"Start the best length at 1, or update it on entering a cell instead of after a "
                  "step.",
                  "최댓값을 1에서 시작하거나, 이동한 뒤가 아니라 칸에 들어설 때 갱신하세요."},
       .model = board_by_board(zero_on_one_cell),
       .variants = 2,
       .cells_are = "the start, which counts too"},
      {.name = "never-unmarks",
       .fault =
           {"It leaves a letter marked as used after backing out of it, so later paths cannot "
            "take that letter.",
            "되돌아 나온 뒤에도 알파벳을 사용한 것으로 남겨 두어, 이후의 경로가 그 알파벳을 쓰지 "
            "못합니다."},
       .remedy =
           {"Unmark the letter when the recursive call returns, or give each path its own set.",
            "재귀 호출이 끝나면 표시를 지우거나, 경로마다 알파벳 집합을 따로 두세요."},
       .model = board_by_board(never_unmarks),
       .variants = Sweep::variants,
       .cells_are = "refused, because another path had used its letter",
       .probes = boards_of_many_paths},
      {.name = "cell-visited-once",
       .fault =
           {"It never enters a cell that an earlier path entered, although a later path may "
            "get further from there.",
            "앞선 경로가 지난 칸에는 다시 들어가지 않지만, 나중 경로는 그 칸에서 더 멀리 갈 수도 "
            "있습니다."},
       .remedy = {"Drop the table of visited cells, or skip a cell only if it is reached with the "
                  "same set of letters.",
                  "칸 방문 배열을 없애거나, 같은 알파벳 집합으로 도착했을 때만 건너뛰세요."},
       .model = board_by_board(cell_visited_once),
       .variants = 2 * Sweep::variants,
       .cells_are = "refused, because another path had been there",
       .probes = boards_of_many_paths},
      {.name = "counts-reachable-letters",
       .fault =
           {"It counts the different letters within reach, although they do not all lie on one "
            "path.",
            "닿을 수 있는 서로 다른 알파벳의 수를 세지만, 그것들이 모두 한 경로 위에 있지는 "
            "않습니다."},
       .remedy = {"Follow one path at a time with backtracking, and keep the greatest length.",
                  "백트래킹으로 한 번에 한 경로씩 따라가며 가장 긴 길이를 기록하세요."},
       .model = board_by_board(counts_reachable_letters),
       .variants = 2 * Sweep::variants,
       .cells_are = "counted, but not on the path",
       .probes = boards_of_many_paths},
      {.name = "prunes-by-length",
       .fault = {"It skips a cell that an equal or longer path has reached, although the path that "
                 "it drops may have better letters left.",
                 "길이가 같거나 더 긴 경로가 도착했던 칸은 건너뛰지만, 버려진 경로에 더 유리한 "
                 "알파벳이 남아 "
                 "있을 수 있습니다."},
       .remedy = {"Skip a cell only if it is reached with the same set of letters.",
                  "같은 알파벳 집합으로 도착했을 때만 그 칸을 건너뛰세요."},
       .model = board_by_board(prunes_by_length),
       .variants = Sweep::variants,
       .cells_are = "refused, because a path as long had been there",
       .probes = boards_of_many_paths},
      {.name = "off-by-one",
       .fault = {"Every answer is off by exactly one.", "모든 답이 정확히 1만큼 어긋납니다."},
       .remedy = {"Count the cells of the path, with the first one counted once.",
                  "경로의 칸 수를 세되, 첫 칸도 한 번만 포함하세요."},
       .model = board_by_board(off_by_one),
       .variants = 2,
       .cells_are = "the start, which counts once"},
      {.name = "first-letter-unmarked",
       .fault =
           {"It does not mark the first cell's letter, so a path can stand on that letter twice.",
            "첫 칸의 알파벳을 표시하지 않아, 경로가 그 알파벳을 두 번 지날 수 있습니다."},
       .remedy = {"Mark the top-left letter as used before the search starts.",
                  "탐색을 시작하기 전에 왼쪽 위 칸의 알파벳을 사용한 것으로 표시하세요."},
       .model = board_by_board(first_letter_unmarked),
       .cells_are = "its letter is used again"},
      {.name = "diagonal-steps",
       .fault = {"It lets the piece step diagonally.", "말이 대각선으로도 움직입니다."},
       .remedy = {"Step only up, down, left and right.", "상하좌우로만 움직이세요."},
       .model = board_by_board(diagonal_steps)},
      {.name = "misses-a-direction",
       .fault = {"It does not step in all four directions.",
                 "네 방향 가운데 가지 않는 방향이 있습니다."},
       .remedy =
           {"Check that the table of directions, and the loop over it, have up, down, left and "
            "right.",
            "방향 배열과 그 반복문에 상하좌우가 모두 들어 있는지 확인하세요."},
       .model = board_by_board(misses_a_direction),
       .variants = 5,
       .cells_are = "entered by a step that it never takes"},
      {.name = "starts-anywhere",
       .fault = {"It tries every cell as the start.", "모든 칸을 출발점으로 삼습니다."},
       .remedy = {"Start only from the top-left cell.", "왼쪽 위 칸에서만 출발하세요."},
       .model = board_by_board(starts_anywhere),
       .cells_are = "where its longer path starts"},
      mixes_rows_and_columns(alphabet_problem, "crowded"),
      table_too_small(alphabet_problem, "far-edge"),
  };
}

}  // namespace
}  // namespace for_alphabet

std::vector<Mistake> alphabet_mistakes() { return for_alphabet::mistakes(); }

}  // namespace lexwalk::detail::contest
