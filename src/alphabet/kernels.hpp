#pragma once

#include <cstddef>
#include <cstdint>

namespace lexwalk::detail::alphabet {

/// The letter number of a place that no path may enter.
inline constexpr std::uint8_t wall = 64;

/// States that stand on one place: entries `begin` to `end` of an array of used-letter sets.
struct Run {
  int place = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// One bit for each of the states that are flooded together.
inline constexpr std::size_t flood_states = 512;
struct Slice {
  std::uint64_t words[flood_states / 64];
};

/// Bounds on the row, column + row and column - row of some places: a diamond with flat ends.
struct Hull {
  int top, bottom;
  int least_sum, most_sum;
  int least_difference, most_difference;
};

/// A flood of many states at once over the places whose letters they have not used.
struct Flood {
  const std::uint8_t* letters;
  int letter_count;
  int rows;
  int stride;
  /// For each place, the states that have reached it. The caller marks where they stand;
  /// the flood leaves it all zero.
  Slice* reached;
  Hull hull;  ///< Around where they stand, which is all on one chessboard colour.
  /// How many more letters a state must be able to collect: at least 2.
  int letters_needed;
  /// From 2 to `letters_needed`. With fewer, a state whose flood is still spreading passes.
  int steps;
};

template <class Set>
struct SetKernels {
  /// Appends each state to the list of each of four sides whose letter it has not used yet.
  void (*fan_out)(const Set* sets, std::size_t count, const Set* letter_bits, Set** list_ends);
  /// Copies sets, less most repeats, and returns their end. `table` has `repeat_table_size`
  /// entries.
  Set* (*drop_repeats)(const Set* sets, std::size_t count, Set* table, Set* out);
  /// Floods `flood_states` states, and marks those that have enough letters in reach.
  Slice (*flood)(const Set* sets, const Flood& flood);
  /// Copies the states of `run` whose bit in `marks` is set, and returns their end.
  Set* (*keep_marked)(const Set* sets, Run run, const Slice* marks, Set* out);
};

inline constexpr std::size_t repeat_table_size = 4096;

struct Kernels {
  SetKernels<std::uint32_t> narrow;
  SetKernels<std::uint64_t> wide;

  static const Kernels portable, avx2, avx512;
};

}  // namespace lexwalk::detail::alphabet
