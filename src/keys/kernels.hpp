#pragma once

#include <cstddef>
#include <cstdint>

#include "lexwalk/grid.hpp"

namespace lexwalk::detail::keys {

inline constexpr int block_side = 8;

/// An 8 × 8 square of a map. Bit 8 × row + column of each word is one cell.
struct Block {
  std::uint64_t open;     ///< Cells that may be entered: no walls, and no shut doors.
  std::uint64_t unseen;   ///< Cells other than walls that the flood has not come up against.
  std::uint64_t entries;  ///< Cells that it has just come up against. Not 0 exactly while queued.
  std::uint64_t letters;  ///< Keys not yet picked up, and doors not yet knocked at.
};

/// A flood over blocks, which a ring of blocks of nothing but walls surrounds.
struct Flood {
  const char* tiles;
  std::size_t rows;
  std::size_t columns;

  Block* blocks;
  std::size_t stride;
  /// For each block: the letters of the doors that were knocked at and stayed shut.
  std::uint32_t* waiting_doors;
  std::uint64_t* document_cells;  ///< For each block.
  /// A ring buffer of blocks to visit. Its size is `queue_mask + 1`.
  std::uint32_t* queue;
  std::size_t queue_mask;
  std::size_t queue_head;
  std::size_t queue_tail;

  std::uint32_t held_keys;
  // What the flood has met. The caller resets these as it likes.
  std::uint32_t found_keys;
  std::uint32_t crossed_doors;
  std::uint32_t shut_doors;
  std::size_t documents;
};

struct Kernels {
  /// Makes blocks `begin` to `end` of one row of blocks, queues those that the open outside
  /// touches, and returns the documents in them.
  std::size_t (*read_blocks)(Flood& flood, std::size_t block_row, std::size_t begin,
                             std::size_t end, bool outside_is_open);
  /// Visits queued blocks, at most `visits` + 4 of them. Unless `cells` is null, writes each newly
  /// reached cell there, in an order in which it can be walked to, and returns the end.
  Cell* (*spread)(Flood& flood, std::size_t visits, Cell* cells);
  /// Opens the doors that were knocked at and whose keys are now held, and queues their blocks.
  void (*open_doors)(Flood& flood, std::size_t block_count);

  static const Kernels portable, avx2, avx512;
};

}  // namespace lexwalk::detail::keys
