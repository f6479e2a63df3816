#include <unordered_map>

#include "find/searches.hpp"

namespace lexwalk::detail::find {
namespace {

constexpr std::size_t most_repeats_listed = 9;

class StraightSearch {
 public:
  explicit StraightSearch(const Task& task)
      : task_(task), symbols_(task.symbols()), pacer_(task.meter) {}

  void run() {
    const GridData& grid = task_.grid;
    for (std::size_t index = 0; index < grid.cell_count(); ++index) {
      if (index % 4096 == 0) task_.meter.check({.fraction = share(index, grid.cell_count())});
      const Cell start = grid.cell_at(index);
      const std::uint32_t first = step(0, start);
      if (first == 0) continue;
      note(first, start, {}, 1);
      task_.moves.for_each(start, [&](Cell second) {
        const Cell move = moved(second, start, -1);
        std::uint32_t node = first;
        for (int length = 2; (node = step(node, moved(start, move, length - 1))) != 0; ++length) {
          note(node, start, move, length);
        }
      });
    }
  }

 private:
  struct Seen {
    std::size_t entry = 0;  ///< In the result's words.
    bool is_palindrome = false;
  };

  std::uint32_t step(std::uint32_t node, Cell cell) {
    pacer_.tick();
    return task_.grid.contains(cell) ? task_.list.child(node, symbols_[task_.grid.at(cell)]) : 0;
  }

  std::vector<Cell> cells_of(Cell start, Cell move, int length) {
    std::vector<Cell> cells;
    task_.meter.make_room(cells, length);
    for (int at = 0; at < length; ++at) cells.push_back(moved(start, move, at));
    return cells;
  }

  void note(std::uint32_t node, Cell start, Cell move, int length) {
    if (task_.list.nodes[node].worth == 0) return;
    const auto [seen, is_new] = seen_.try_emplace(node, Seen{task_.result.words.size()});
    if (is_new) task_.add_word(node);
    if (!task_.options.list_words || !task_.options.find_cells) return;
    FoundWord& word = task_.result.words[seen->second.entry];
    if (is_new) {
      word.cells = cells_of(start, move, length);
      seen->second.is_palindrome = std::equal(
          word.cells.begin(), word.cells.end(), word.cells.rbegin(), [&](Cell one, Cell other) {
            return symbols_[task_.grid.at(one)] == symbols_[task_.grid.at(other)];
          });
      return;
    }
    // Starts come in reading order, so a palindrome read backwards has been met from its other end.
    if (seen->second.is_palindrome && move < Cell{}) return;
    if (word.repeat_count++ < most_repeats_listed)
      word.repeats.push_back(cells_of(start, move, length));
  }

  const Task& task_;
  std::vector<Symbol> symbols_;
  Pacer pacer_;
  std::unordered_map<std::uint32_t, Seen> seen_;
};

}  // namespace

void search_straight(const Task& task) { StraightSearch(task).run(); }

}  // namespace lexwalk::detail::find
