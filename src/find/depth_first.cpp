#include <utility>

#include "find/searches.hpp"

namespace lexwalk::detail::find {
namespace {

/// Remembers (node, cell) pairs already searched, which is sound only where walks may revisit.
/// It grows as far as the budget allows and then forgets, which costs time and no answer.
class SeenPairs {
 public:
  explicit SeenPairs(Meter& meter) : meter_(meter), charge_(meter, 0) {}

  bool check_and_add(std::uint32_t node, std::size_t cell) {
    const std::size_t bytes = slots_.size() * sizeof(slots_[0]);
    if (added_ > slots_.size() && bytes < (64U << 20) && 4 * bytes < meter_.spare_bytes()) {
      charge_.add(bytes);
      slots_.assign(2 * slots_.size(), 0);
      added_ = 0;
    }
    const std::uint64_t pair = std::uint64_t{node} << 32 | cell;
    std::uint64_t& slot =
        slots_[pair * 0x9E3779B97F4A7C15U >> (std::countl_zero(slots_.size()) + 1)];
    if (std::exchange(slot, pair) == pair) return true;
    ++added_;
    return false;
  }

 private:
  Meter& meter_;
  ScopedCharge charge_;
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(256);
  std::size_t added_ = 0;
};

/// Walks the grid and the trie together. It keeps its own stack, since words can be very long.
class DepthFirst {
 public:
  explicit DepthFirst(const Task& task)
      : task_(task),
        list_(task.list),
        no_revisit_(list_.rules.moves.no_revisit),
        symbols_(task.symbols()),
        charge_(task.meter, (task.grid.cell_count() + 2 * list_.nodes.size()) / 8),
        is_used_(task.grid.cell_count()),
        is_found_(list_.nodes.size()),
        is_exhausted_(list_.nodes.size()),
        seen_(task.meter) {}

  void run() {
    std::size_t steps = 0;
    for (std::size_t start = 0; start < task_.grid.cell_count(); ++start) {
      enter(0, task_.grid.cell_at(start));
      for (Cell next;;) {
        if (++steps % 65536 == 0)
          task_.meter.check({.fraction = share(start, task_.grid.cell_count())});
        if (stack_.empty()) break;
        Frame& top = stack_.back();
        const bool goes_on =
            list_.nodes[top.node].children != 0 && task_.moves.advance(top.cursor, next);
        goes_on ? enter(top.node, next) : leave();
      }
    }
  }

 private:
  struct Frame {
    Moves::Cursor cursor;
    std::uint32_t node;
    std::size_t words_before;
  };

  void enter(std::uint32_t parent, Cell cell) {
    const std::size_t index = task_.grid.index(cell);
    const std::uint32_t node = list_.child(parent, symbols_[task_.grid.at(index)]);
    if (node == 0 || is_exhausted_[node]) return;
    if (no_revisit_ ? is_used_[index] : seen_.check_and_add(node, index)) return;
    is_used_[index] = true;
    stack_.push_back({{cell}, node, words_found_});
    if (list_.nodes[node].worth == 0 || is_found_[node]) return;
    is_found_[node] = true;
    ++words_found_;
    if (FoundWord* word = task_.add_word(node); word != nullptr && task_.options.find_cells) {
      task_.meter.make_room(word->cells, stack_.size());
      for (const Frame& frame : stack_) word->cells.push_back(frame.cursor.from);
    }
  }

  /// Once every word below a node is found, no walk need go there again.
  void leave() {
    const Frame frame = stack_.back();
    stack_.pop_back();
    is_used_[task_.grid.index(frame.cursor.from)] = false;
    if (words_found_ == frame.words_before) return;
    const auto children = is_exhausted_.begin() + list_.nodes[frame.node].first_child;
    is_exhausted_[frame.node] =
        std::all_of(children, children + list_.details[frame.node].child_count, std::identity());
  }

  const Task& task_;
  const WordListData& list_;
  bool no_revisit_;
  std::vector<Symbol> symbols_;
  ScopedCharge charge_;
  std::vector<bool> is_used_;
  std::vector<bool> is_found_;
  std::vector<bool> is_exhausted_;
  SeenPairs seen_;
  std::vector<Frame> stack_;
  std::size_t words_found_ = 0;
};

}  // namespace

void search_depth_first(const Task& task) { DepthFirst(task).run(); }

}  // namespace lexwalk::detail::find
