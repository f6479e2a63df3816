#include "keys/kernels.hpp"

#include "grid/tiles.hpp"
#include "machine/simd.hpp"

namespace lexwalk::detail::keys {
namespace {

using Bits = std::uint64_t;
using Group = simd::Vector<Bits>;
using Bytes = simd::Vector<std::uint8_t>;

constexpr Bits top_row = 0xFF;
constexpr Bits left_column = 0x0101010101010101;
constexpr Bits right_column = left_column << 7;

// What the vector compares below take for granted.
static_assert(holds_for_every_byte([](char tile) {
  if (!is_tile(tile) || is_dungeon_tile(tile)) return true;
  return is_wall(tile) == (tile == '*' || tile == '#') && is_key(tile) == (tile >= 'a') &&
         is_door(tile) == (tile >= 'A' && tile < 'a');
}));

std::size_t at_most(std::size_t value, std::size_t limit) { return value < limit ? value : limit; }

/// The tiles of one block, gathered so that a vector compare gives its bits in their order.
class BlockTiles {
 public:
  BlockTiles(const Flood& flood, std::size_t block_row, std::size_t block_column) {
    const std::size_t rows = at_most(flood.rows - block_row * block_side, block_side);
    const std::size_t columns = at_most(flood.columns - block_column * block_side, block_side);
    on_map_ = left_column * ((1U << columns) - 1) >> ((64 - 8 * rows) % 64);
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

Bits border_cells(const Flood& map, std::size_t block_row, std::size_t block_column) {
  const std::size_t last_row = map.rows - 1 - block_row * block_side;
  const std::size_t last_column = map.columns - 1 - block_column * block_side;
  return (block_row == 0 ? top_row : 0) | (last_row < block_side ? top_row << 8 * last_row : 0) |
         (block_column == 0 ? left_column : 0) |
         (last_column < block_side ? left_column << last_column : 0);
}

std::size_t make_blocks(Flood& flood, std::size_t block_row, std::size_t begin, std::size_t end,
                        bool outside_is_open) {
  const Flood map = flood;  // A copy that the stores below cannot alias.
  const std::size_t row_start = (block_row + 1) * map.stride + 1;
  std::size_t documents = 0;
  for (std::size_t column = begin; column < end; ++column) {
    const BlockTiles tiles(map, block_row, column);
    const auto from = [&](char first) {
      return tiles.where([=](Bytes bytes) {
        return simd::as<std::int8_t>(bytes) >= static_cast<std::int8_t>(first);
      });
    };
    const Bits not_walls = tiles.where([](Bytes bytes) { return (bytes != '*') & (bytes != '#'); });
    const Bits letters = from('A');
    const Bits document_cells =
        tiles.where([](Bytes bytes) { return bytes == std::uint8_t{document_tile}; });
    map.blocks[row_start + column] = {(not_walls & ~letters) | from('a'), not_walls, 0, letters};
    map.document_cells[row_start + column] = document_cells;
    documents += __builtin_popcountll(document_cells);
  }
  const bool is_inner_row = block_row != 0 && (block_row + 1) * block_side < map.rows;
  for (std::size_t column = begin; outside_is_open && column < end; ++column) {
    if (is_inner_row && column != 0) column = end - 1;
    Block& block = map.blocks[row_start + column];
    block.entries = block.unseen & border_cells(map, block_row, column);
    block.unseen ^= block.entries;
    if (block.entries != 0)
      flood.queue[flood.queue_tail++] = static_cast<std::uint32_t>(row_start + column);
  }
  return documents;
}

/// For one block, or for a vector of them.
template <class Cells>
Cells beside(Cells cells) {
  return (cells << 8 | cells >> 8) | ((cells << 1 & ~left_column) | (cells >> 1 & ~right_column));
}

/// Grows `reached` over the `allowed` cells, in each block of a group.
Group fill(Group reached, Group allowed) {
  const Group from_right = allowed & ~right_column;
  Group before;
  do {
    // Several steps between tests, since the end of this loop is hard to predict.
#pragma GCC unroll 8
    for (int step = 0; step < 4; ++step) {
      before = reached;
      // Adding carries a cell along the whole run to its right.
      const Group to_right = (from_right + (reached & from_right)) ^ from_right;
      reached = (reached | (reached >> 1 & from_right)) |
                ((to_right | reached << 8 | reached >> 8) & allowed);
    }
  } while (simd::top_bits<Bits>(before != reached) != 0);
  return reached;
}

Cell corner_of(const Flood& flood, std::size_t index) {
  const auto narrow = static_cast<std::uint32_t>(index);
  const auto stride = static_cast<std::uint32_t>(flood.stride);
  return {static_cast<int>(narrow / stride - 1) * block_side,
          static_cast<int>(narrow % stride - 1) * block_side};
}

/// Picks up the keys among `cells` and knocks at the doors. Returns the doors that open.
[[gnu::noinline]] Bits meet_letters(Flood& flood, std::size_t index, Bits cells) {
  const Cell corner = corner_of(flood, index);
  const char* const tiles = flood.tiles + corner.row * flood.columns + corner.column;
  flood.blocks[index].letters ^= cells;
  Bits opened = 0;
  for (; cells != 0; cells &= cells - 1) {
    const int bit = __builtin_ctzll(cells);
    const char tile = tiles[bit / 8 * flood.columns + bit % 8];
    const std::uint32_t letter = 1U << ((tile & 31) - 1);
    const std::uint32_t door = tile < 'a' ? letter : 0;
    flood.found_keys |= letter ^ door;
    flood.crossed_doors |= door & flood.held_keys;
    flood.shut_doors |= door & ~flood.held_keys;
    flood.waiting_doors[index] |= door & ~flood.held_keys;
    opened |= static_cast<Bits>((door & flood.held_keys) != 0) << bit;
  }
  flood.blocks[index].open |= opened;
  return opened;
}

/// On a large map the queue is long, and its blocks are scattered far beyond the cache.
constexpr std::size_t long_queue = 128;

[[gnu::always_inline]] inline void prefetch_ahead(const Flood& flood, std::size_t head) {
  const auto queued = [&](std::size_t ahead) {
    return flood.queue[(head + ahead) & flood.queue_mask];
  };
  const std::size_t later = queued(12);
  __builtin_prefetch(flood.blocks + later - flood.stride);
  __builtin_prefetch(flood.blocks + later + flood.stride);
  __builtin_prefetch(flood.blocks + later - 1);
  __builtin_prefetch(flood.blocks + later + 1);
  __builtin_prefetch(flood.document_cells + later);
  const Cell corner = corner_of(flood, queued(6));
  const Bits letters = flood.blocks[queued(6)].letters;
  const int bit = letters == 0 ? 0 : __builtin_ctzll(letters);
  const char* const tile =
      flood.tiles + (corner.row + bit / 8) * flood.columns + corner.column + bit % 8;
  __builtin_prefetch(letters == 0 ? flood.tiles : tile);
}

/// Floods the queued blocks from their entries, and queues those that they spill into. One block's
/// flood is a long chain of dependent steps, so a group of blocks is flooded at once.
/// `grow(indexes, cells, allowed)` adds to `cells` every allowed cell that is joined to them.
template <class Grow>
void visit_blocks(Flood& flood, std::size_t visits, Grow grow) {
  constexpr std::size_t group_size = simd::lanes<Bits>;
  Block* const blocks = flood.blocks;
  std::uint32_t* const queue = flood.queue;
  const std::size_t queue_mask = flood.queue_mask;
  const std::size_t stride = flood.stride;
  std::size_t head = flood.queue_head;
  std::size_t tail = flood.queue_tail;
  // Branch-free, since which blocks need a visit is hard to predict.
  const auto add_entries = [&](std::size_t index, Bits entries) {
    queue[tail & queue_mask] = static_cast<std::uint32_t>(index);
    tail += static_cast<unsigned>(blocks[index].entries == 0) & static_cast<unsigned>(entries != 0);
    blocks[index].entries |= entries;
  };
  const auto spill = [&](std::size_t index, Bits edge) {
    const Bits entries = edge & blocks[index].unseen;
    blocks[index].unseen ^= entries;
    add_entries(index, entries);
  };

  for (const std::size_t last = head + visits; head != tail && head < last;) {
    const std::size_t count = at_most(tail - head, group_size);
    std::size_t indexes[group_size];  // Block 0 is all walls, and stands in for missing ones.
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < group_size; ++lane) {
      indexes[lane] = queue[(head + lane) & queue_mask] & -static_cast<std::uint32_t>(lane < count);
    }
    const auto gather = [&](Bits Block::*field) {
      return simd::as<Bits>(
          simd::gather_words([&](std::size_t lane) { return &(blocks[indexes[lane]].*field); }));
    };
    const Group open = gather(&Block::open);
    const Group unseen = gather(&Block::unseen);
    const Group entries = gather(&Block::entries);
    const Group reached = grow(indexes, entries & open, open & (unseen | entries));
    const Group touched = ((reached | beside(reached)) & unseen) | entries;
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < group_size; ++lane) {
      blocks[indexes[lane]].unseen &= ~touched[lane];
      blocks[indexes[lane]].entries = 0;
    }
    for (std::size_t lane = 0; lane < count; ++lane, ++head) {
      if (tail - head > long_queue) prefetch_ahead(flood, head);
      const std::size_t index = indexes[lane];
      const Bits cells = reached[lane];
      flood.documents += __builtin_popcountll(flood.document_cells[index] & cells);
      spill(index + 1, cells >> 7 & left_column);
      spill(index - 1, (cells & left_column) << 7);
      spill(index + stride, cells >> 56);
      spill(index - stride, cells << 56);
      const Bits met = touched[lane] & blocks[index].letters;
      if (met != 0) add_entries(index, meet_letters(flood, index, met));
    }
  }
  flood.queue_head = head;
  flood.queue_tail = tail;
}

Cell* visit_queued(Flood& flood, std::size_t visits, Cell* cells) {
  if (cells == nullptr) {
    visit_blocks(flood, visits, [](const std::size_t*, Group entries, Group allowed) {
      return fill(entries, allowed);
    });
    return nullptr;
  }
  // A step at a time, so that each cell is listed after one that it touches.
  visit_blocks(flood, visits, [&](const std::size_t* indexes, Group entries, Group allowed) {
    Group all_reached{};
    for (std::size_t lane = 0; lane < simd::lanes<Bits>; ++lane) {
      const Cell corner = corner_of(flood, indexes[lane]);
      Bits reached = 0;
      for (Bits added = entries[lane]; added != 0;
           added = beside(reached) & allowed[lane] & ~reached) {
        reached |= added;
        for (; added != 0; added &= added - 1) {
          const int bit = __builtin_ctzll(added);
          *cells++ = {corner.row + bit / 8, corner.column + bit % 8};
        }
      }
      all_reached[lane] = reached;
    }
    return all_reached;
  });
  return cells;
}

void open_waiting_doors(Flood& flood, std::size_t block_count) {
  const std::uint32_t* const waiting = flood.waiting_doors;
  const std::uint32_t held_keys = flood.held_keys;
  for (std::size_t first = 0; first < block_count; first += simd::lanes<std::uint32_t>) {
    auto can_open = simd::top_bits<std::uint32_t>((simd::load(waiting + first) & held_keys) != 0);
    for (; can_open != 0; can_open &= can_open - 1) {
      const std::size_t index = first + __builtin_ctz(can_open);
      std::uint32_t letters = waiting[index] & held_keys;
      flood.waiting_doors[index] ^= letters;
      flood.crossed_doors |= letters;
      const Cell corner = corner_of(flood, index);
      const BlockTiles tiles(flood, corner.row / block_side, corner.column / block_side);
      Block& block = flood.blocks[index];
      for (; letters != 0; letters &= letters - 1) {
        const auto door = static_cast<std::uint8_t>('A' + __builtin_ctz(letters));
        block.entries |= tiles.where([&](Bytes bytes) { return bytes == door; }) & ~block.letters;
      }
      block.open |= block.entries;
      flood.queue[flood.queue_tail++ & flood.queue_mask] = static_cast<std::uint32_t>(index);
    }
  }
}

}  // namespace

const Kernels Kernels::LEXWALK_KERNEL{make_blocks, visit_queued, open_waiting_doors};

}  // namespace lexwalk::detail::keys
