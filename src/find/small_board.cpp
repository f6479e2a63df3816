#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "find/searches.hpp"
#include "machine/isa.hpp"

namespace lexwalk::detail::find {
namespace {

/// A cell that spells several letters counts as rare: the kernel can take neither.
Symbol only_symbol(const Task& task, Letter letter) {
  if (letter < ascii_letters) return task.list.symbols[letter];
  const std::vector<Symbol> symbols = task.list.symbols_of(task.grid.letters.spelling(letter));
  return symbols.size() == 1 ? symbols[0] : first_rare_symbol;
}

}  // namespace

bool search_small_board(const Task& task) {
  const GridData& grid = task.grid;
  const MoveRules& rules = task.list.rules.moves;
  if (task.wants_cells() || rules.straight || !rules.no_revisit ||
      grid.cell_count() > small_board_cells) {
    return false;
  }
  SmallBoard board{};
  for (Cell cell; cell.row < grid.rows; ++cell.row) {
    for (cell.column = 0; cell.column < grid.columns; ++cell.column) {
      const Symbol symbol = only_symbol(task, grid.at(cell));
      if (symbol != no_symbol && symbol >= first_rare_symbol) return false;
      std::uint64_t moves = 0;
      task.moves.for_each(cell, [&](Cell to) { moves |= std::uint64_t{1} << grid.index(to); });
      board.symbol_bits[board.cell_count] = symbol == no_symbol ? 0 : 1U << symbol;
      board.moves_from[board.cell_count++] = moves;
    }
  }

  std::array<std::uint32_t, small_board_walks> hits;
  const std::uint32_t* const end =
      active_kernels<Kernels>().walk_small_board(task.list.nodes.data(), board, hits.data());
  if (end == nullptr) return false;

  // A word can lie in several places, and counts once.
  const std::span<const std::uint32_t> found(hits.data(), end - hits.data());
  std::array<std::uint32_t, 4 * small_board_walks> counted;
  const std::size_t size = std::bit_ceil(4 * found.size());
  std::fill_n(counted.begin(), size, 0);
  for (const std::uint32_t node : found) {
    std::size_t slot = node * 0x9E3779B1U >> 16;
    while (counted[slot &= size - 1] != 0 && counted[slot] != node) ++slot;
    if (std::exchange(counted[slot], node) == 0) task.add_word(node);
  }
  return true;
}

}  // namespace lexwalk::detail::find
