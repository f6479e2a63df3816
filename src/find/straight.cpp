#include <unordered_map>
#include <utility>

#include "find/searches.hpp"
#include "find/speller.hpp"

namespace lexwalk::detail::find {
namespace {

constexpr std::size_t most_repeats_listed = 9;

class StraightSearch {
 public:
  explicit StraightSearch(const Task& task)
      : task_(task), speller_(task.grid, task.list, task.meter), account_(task.meter) {}

  void run() {
    const GridData& grid = task_.grid;
    for (std::size_t index = 0; index < grid.cell_count(); ++index) {
      if (index % 4096 == 0) task_.meter.check({.fraction = share(index, grid.cell_count())});
      const Cell start = grid.cell_at(index);
      const std::uint32_t first = step(0, start);
      if (first == 0) continue;
      note(first, {start, {}, 1});
      task_.moves.for_each(start, [&](Cell second) {
        const Cell move = moved(second, start, -1);
        std::uint32_t node = first;
        for (int length = 2; (node = step(node, moved(start, move, length - 1))) != 0; ++length) {
          note(node, {start, move, length});
        }
      });
    }
  }

 private:
  struct Place {
    Cell start;
    Cell move;
    int length;
  };
  struct Seen {
    std::size_t entry = 0;  ///< In the result's words.
    bool is_palindrome = false;
  };

  std::uint32_t step(std::uint32_t node, Cell cell) {
    account_.tick();
    return task_.grid.contains(cell) ? speller_.step(node, task_.grid.at(cell)) : 0;
  }

  std::vector<Cell> cells_of(const Place& place) {
    account_.tick(place.length);
    std::vector<Cell> cells = task_.room_for_cells(place.length);
    for (int at = 0; at < place.length; ++at) cells.push_back(moved(place.start, place.move, at));
    return cells;
  }

  bool reads_the_same_backwards(std::uint32_t word_node, const Place& place) {
    std::uint32_t node = 0;
    for (int at = place.length; at-- > 0;) {
      node = step(node, moved(place.start, place.move, at));
      if (node == 0) break;
    }
    return node == word_node;
  }

  void note(std::uint32_t node, const Place& place) {
    if (task_.list.nodes[node].worth == 0) return;
    const auto [seen, is_new] = seen_.try_emplace(node);
    if (is_new) {
      constexpr std::size_t table_entry_bytes = 64;
      account_.add(table_entry_bytes);
      if (!task_.wants_cells()) return task_.add_word(node);
      seen->second = {task_.result.words.size(), reads_the_same_backwards(node, place)};
      task_.add_word(node, cells_of(place));
    } else if (task_.wants_cells()) {
      note_repeat(node, seen->second, place);
    }
  }

  void note_repeat(std::uint32_t node, const Seen& seen, const Place& place) {
    // Starts come in reading order, so a palindrome read backwards has been met from its other end.
    // Where cells spell several letters, one place of a word may be a palindrome and another not.
    if (place.move < Cell{} &&
        (speller_.has_long_cells() ? reads_the_same_backwards(node, place) : seen.is_palindrome))
      return;
    FoundWord& word = task_.result.words[seen.entry];
    if (word.repeats.size() < most_repeats_listed) {
      task_.meter.make_room(word.repeats);
      word.repeats.push_back(cells_of(place));
    }
    ++word.repeat_count;
  }

  const Task& task_;
  Speller speller_;
  Account account_;
  std::unordered_map<std::uint32_t, Seen> seen_;
};

}  // namespace

void search_straight(const Task& task) { StraightSearch(task).run(); }

}  // namespace lexwalk::detail::find
