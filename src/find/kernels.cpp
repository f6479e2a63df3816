#include "find/kernels.hpp"

#include "machine/simd.hpp"

namespace lexwalk::detail::find {
namespace {

constexpr std::uint32_t lanes = simd::lanes<std::uint32_t>;

// Breadth first and without a branch on the data: a depth-first search spends its time on
// mispredictions and waits for one trie node at a time, while here many loads are in flight.
std::uint32_t* walk_board(const Node* trie, const SmallBoard& board, std::uint32_t* hits) {
  struct Walk {
    Node node;
    std::uint64_t used_cells;
  };
  Walk walks[small_board_walks];
  // Walk n is the one that step n makes: its parent's number times 64, plus the cell stepped on.
  std::uint32_t steps[small_board_walks + 2 * small_board_cells];
  std::uint32_t* steps_end = steps + 1;

  simd::Vector<std::uint32_t> lane_numbers{};
  for (std::uint32_t lane = 0; lane < lanes; ++lane) lane_numbers[lane] = lane;
  const std::size_t cell_count = board.cell_count;
  const auto queue_steps = [&](std::uint32_t walk, std::uint32_t children, std::uint64_t cells) {
    for (std::uint32_t first = 0; first < cell_count; first += lanes, cells >>= lanes) {
      const auto is_dead_end = (simd::load(board.symbol_bits + first) & children) == 0;
      const auto chosen = ~simd::top_bits<std::uint32_t>(is_dead_end) & cells & ((1U << lanes) - 1);
      steps_end = simd::store_chosen(steps_end, lane_numbers + (walk * 64 + first), chosen);
    }
  };

  walks[0] = {trie[0], 0};
  queue_steps(0, trie[0].children, ~std::uint64_t{0});
  for (std::uint32_t walk = 1; steps + walk != steps_end; ++walk) {
    if (steps_end > steps + small_board_walks) return nullptr;
    const Walk& parent = walks[steps[walk] / 64];
    const std::uint32_t cell = steps[walk] % 64;
    const std::uint32_t index =
        parent.node.first_child +
        __builtin_popcount(parent.node.children & (board.symbol_bits[cell] - 1));
    const Node node = trie[index];
    const std::uint64_t used_cells = parent.used_cells | std::uint64_t{1} << cell;
    walks[walk] = {node, used_cells};
    *hits = index;
    hits += node.worth != 0 ? 1 : 0;
    queue_steps(walk, node.children, board.moves_from[cell] & ~used_cells);
  }
  return hits;
}

}  // namespace

const Kernels Kernels::LEXWALK_KERNEL{walk_board};

}  // namespace lexwalk::detail::find
