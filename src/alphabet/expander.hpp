#pragma once

#include "alphabet/layer.hpp"

namespace lexwalk::detail::alphabet {

/// Makes the next layer from a block of states. Holds one thread's scratch memory.
template <class Set>
class Expander {
 public:
  Expander(const Board& board, bool may_flood);

  /// Every state one step on from `block`, less repeats and states shown unable to reach a length
  /// of `target`. Null if there are none.
  [[nodiscard]] std::shared_ptr<const Layer<Set>> expand(const Block<Set>& block, int target);

 private:
  void make_lists(const std::vector<Run>& sources);
  void fill_lists(const std::vector<Run>& sources, const Set* sets);
  void close_gaps(bool drop_repeats);
  void mark_hopeful(int letters_needed);
  [[nodiscard]] Slice flood(std::uint32_t begin, int letters_needed);
  template <class Copy>
  void rewrite_runs(Set* out, Copy copy);

  const Board& board_;
  const SetKernels<Set>& kernels_;
  bool may_flood_;
  std::vector<Run> runs_;
  Buffer<Set> sets_;
  std::vector<std::uint32_t> list_end_;  // By place; zero between calls.
  std::vector<std::uint64_t> has_list_;  // A bit for each place; zero between calls.
  Buffer<Set> repeat_table_;
  Buffer<Slice> reached_;
  std::vector<Slice> hopeful_;
};

}  // namespace lexwalk::detail::alphabet
