#include "keys/kernels.hpp"

#include "machine/simd.hpp"

namespace lexwalk::detail::keys {
namespace {

using Bits = std::uint64_t;
using Bytes = simd::Vector<std::uint8_t>;

constexpr Bits left_column = 0x0101010101010101;
constexpr Bits right_column = left_column << 7;

std::size_t at_most(std::size_t value, std::size_t limit) { return value < limit ? value : limit; }

/// The tiles of one block, gathered so that a vector compare gives its bits in their order.
class BlockTiles {
 public:
  BlockTiles(const Flood& flood, std::size_t block_row, std::size_t block_column) {
    const std::size_t rows = at_most(flood.rows - block_row * block_side, block_side);
    const std::size_t columns = at_most(flood.columns - block_column * block_side, block_side);
    on_map_ = left_column * ((1U << columns) - 1) >> (64 - 8 * rows);
    const char* const first = flood.tiles + (block_row * flood.columns + block_column) * block_side;
#pragma GCC unroll 4
    for (std::size_t part = 0; part < parts; ++part) {
      // Rows past the map repeat the last one, to be masked out later.
      parts_[part] = simd::gather_words([&](std::size_t word) {
        return first + at_most(part * simd::lanes<Bits> + word, rows - 1) * flood.columns;
      });
    }
  }

  [[nodiscard]] Bits on_map() const { return on_map_; }

  template <class Test>
  [[nodiscard]] Bits where(Test test) const {
    Bits bits = 0;
#pragma GCC unroll 4
    for (std::size_t part = 0; part < parts; ++part) {
      bits |= Bits{simd::top_bits<std::uint8_t>(test(parts_[part]))} << (part * simd::vector_bytes);
    }
    return bits & on_map_;
  }

 private:
  static constexpr std::size_t parts = 64 / simd::vector_bytes;
  Bytes parts_[parts];
  Bits on_map_;
};

std::size_t make_blocks(const Flood& flood, std::size_t block_row, std::size_t begin,
                        std::size_t end, bool outside_is_open) {
  const Flood map = flood;  // A copy that the stores below cannot alias.
  std::size_t documents = 0;
  for (std::size_t column = begin; column < end; ++column) {
    const BlockTiles tiles(map, block_row, column);
    const auto is_letter = [](Bytes bytes) { return simd::as<std::int8_t>(bytes) > '@'; };
    const Bits shut = tiles.where([&](Bytes bytes) {
      return (bytes == '*') | (bytes == '#') | (is_letter(bytes) & (simd::as<std::int8_t>(bytes) < 'a'));
    });
    const Block block{.open = tiles.on_map() & ~shut,
                      .reached = outside_is_open ? ~tiles.on_map() : 0,
                      .letters = tiles.where(is_letter),
                      .documents = tiles.where([](Bytes bytes) { return bytes == '$'; })};
    map.blocks[(block_row + 1) * map.stride + column + 1] = block;
    documents += __builtin_popcountll(block.documents);
  }
  return documents;
}

Bits beside(Bits cells) {
  return cells << 8 | cells >> 8 | (cells << 1 & ~left_column) | (cells >> 1 & ~right_column);
}

/// Branch-free, since whether a block needs a visit is hard to predict.
void enqueue_if(Flood& flood, std::size_t index, bool wanted) {
  const std::uint32_t marks = flood.marks[index];
  flood.queue[flood.queue_tail & flood.queue_mask] = static_cast<std::uint32_t>(index);
  flood.queue_tail += static_cast<unsigned>(wanted) & ~marks >> 31;
  flood.marks[index] = marks | static_cast<std::uint32_t>(wanted) << 31;
}

Cell corner_of(const Flood& flood, std::size_t index) {
  const auto narrow = static_cast<std::uint32_t>(index);
  const auto stride = static_cast<std::uint32_t>(flood.stride);
  return {static_cast<int>(narrow / stride - 1) * block_side,
          static_cast<int>(narrow % stride - 1) * block_side};
}

/// Picks up the keys among `cells` and knocks at the doors. Returns the doors that open.
Bits meet_letters(Flood& flood, std::size_t index, Bits cells) {
  const Cell corner = corner_of(flood, index);
  const char* const tiles = flood.tiles + corner.row * flood.columns + corner.column;
  Bits opened = 0;
  for (; cells != 0; cells &= cells - 1) {
    const int bit = __builtin_ctzll(cells);
    const char tile = tiles[bit / 8 * flood.columns + bit % 8];
    const std::uint32_t letter = 1U << ((tile & 31) - 1);
    const std::uint32_t door = tile < 'a' ? letter : 0;
    flood.found_keys |= letter ^ door;
    flood.crossed_doors |= door & flood.held_keys;
    flood.shut_doors |= door & ~flood.held_keys;
    flood.marks[index] |= door & ~flood.held_keys;
    opened |= static_cast<Bits>((door & flood.held_keys) != 0) << bit;
  }
  return opened;
}

/// Floods one block from its neighbours, and queues those that it spills into.
/// `on_step` gets the cells that each step of the flood adds.
template <class OnStep>
void visit(Flood& flood, std::size_t index, OnStep on_step) {
  Block& block = flood.blocks[index];
  const Block& left = flood.blocks[index - 1];
  const Block& right = flood.blocks[index + 1];
  const Block& above = flood.blocks[index - flood.stride];
  const Block& below = flood.blocks[index + flood.stride];
  const Bits entries = (left.reached & right_column) >> 7 | (right.reached & left_column) << 7 |
                       above.reached >> 56 | below.reached << 56;
  Bits reached = block.reached;
  while (true) {
    const Bits open = block.open;
    const auto step = [&](Bits added) {
      on_step(added & open & ~reached);
      reached |= added & open;
    };
    step(entries);
    // Several steps between tests, since the end of this loop is mispredicted most times.
    for (Bits before = ~reached; before != reached;) {
#pragma GCC unroll 4
      for (int repeat = 0; repeat < 4; ++repeat) {
        before = reached;
        step(beside(reached));
      }
    }
    const Bits met = block.letters & (reached | beside(reached) | entries);
    if (met == 0) break;
    block.letters ^= met;
    const Bits opened = meet_letters(flood, index, met);
    if (opened == 0) break;
    block.open |= opened;
  }
  block.reached = reached;
  flood.documents += __builtin_popcountll(block.documents & reached);
  block.documents &= ~reached;

  const auto spills = [](Bits edge, const Block& into) {
    return (edge & (into.open | into.letters) & ~into.reached) != 0;
  };
  enqueue_if(flood, index + 1, spills((reached & right_column) >> 7, right));
  enqueue_if(flood, index - 1, spills((reached & left_column) << 7, left));
  enqueue_if(flood, index + flood.stride, spills(reached >> 56, below));
  enqueue_if(flood, index - flood.stride, spills(reached << 56, above));
}

Cell* visit_queued(Flood& shared, std::size_t visits, Cell* cells) {
  Flood flood = shared;  // A copy that can live in registers.
  for (; visits != 0 && flood.queue_head != flood.queue_tail; --visits) {
    const std::size_t index = flood.queue[flood.queue_head++ & flood.queue_mask];
    flood.marks[index] &= ~is_queued;
    if (cells == nullptr) {
      visit(flood, index, [](Bits) {});
      continue;
    }
    visit(flood, index, [&cells, corner = corner_of(flood, index)](Bits added) {
      for (; added != 0; added &= added - 1) {
        const int bit = __builtin_ctzll(added);
        *cells++ = {corner.row + bit / 8, corner.column + bit % 8};
      }
    });
  }
  shared = flood;
  return cells;
}

void open_waiting_doors(Flood& flood, std::size_t block_count) {
  const std::uint32_t* const marks = flood.marks;
  const std::uint32_t held_keys = flood.held_keys;
  for (std::size_t index = 0; index < block_count; ++index) {
    std::uint32_t letters = marks[index] & held_keys;
    if (letters == 0) continue;
    flood.marks[index] ^= letters;
    flood.crossed_doors |= letters;
    const Cell corner = corner_of(flood, index);
    const BlockTiles tiles(flood, corner.row / block_side, corner.column / block_side);
    Block& block = flood.blocks[index];
    for (; letters != 0; letters &= letters - 1) {
      const auto door = static_cast<std::uint8_t>('A' + __builtin_ctz(letters));
      block.open |= tiles.where([&](Bytes bytes) { return bytes == door; }) & ~block.letters;
    }
    enqueue_if(flood, index, true);
  }
}

}  // namespace

const Kernels Kernels::LEXWALK_KERNEL{make_blocks, visit_queued, open_waiting_doors};

}  // namespace lexwalk::detail::keys
