#include "alphabet/expander.hpp"

#include <bit>
#include <climits>
#include <cstring>
#include <utility>

#include "machine/isa.hpp"

namespace lexwalk::detail::alphabet {
namespace {

// These trade speed alone: no answer depends on them.
constexpr std::uint32_t fewest_states_to_flood = 128;
constexpr int fewest_letters_to_flood = 4;
/// A flood costs the cube of its steps, and a pocket with too few letters is rarely deeper.
constexpr int most_flood_steps = 16;
/// A layer's floods stop once they drop a smaller share of its states than this.
constexpr double paying_share = 0.35;

/// The parts of a layer's runs that lie between two of its states.
std::vector<Run> runs_between(const std::vector<Run>& runs, std::uint32_t begin,
                              std::uint32_t end) {
  std::vector<Run> parts(std::ranges::upper_bound(runs, begin, {}, &Run::end),
                         std::ranges::lower_bound(runs, end, {}, &Run::begin));
  parts.front().begin = begin;
  parts.back().end = std::min(parts.back().end, end);
  return parts;
}

void set_bits(Slice& slice, std::uint32_t begin, std::uint32_t end) {
  constexpr std::uint64_t ones = ~std::uint64_t{0};
  for (std::uint32_t word = begin / 64; word * 64 < end; ++word) {
    slice.words[word] = (word == begin / 64 ? ones << begin % 64 : ones) &
                        (word == end / 64 ? ~(ones << end % 64) : ones);
  }
}

std::size_t count_bits(const Slice& slice) {
  std::size_t count = 0;
  for (const std::uint64_t word : slice.words) count += std::popcount(word);
  return count;
}

}  // namespace

template <class Set>
Expander<Set>::Expander(const Board& board, bool may_flood)
    : board_(board),
      kernels_(active_kernels_for<Kernels, Set>()),
      may_flood_(may_flood),
      list_end_(board.size()),
      has_list_(board.size() / 64 + 1),
      repeat_table_(repeat_table_size) {}

template <class Set>
std::shared_ptr<const Layer<Set>> Expander<Set>::expand(const Block<Set>& block, int target) {
  const std::vector<Run> sources = runs_between(block.layer->runs, block.begin, block.end);
  const int length = block.layer->length + 1;
  const int letters_needed = target - length;
  // A flood costs several steps, and what one layer lets through a later one catches. The same
  // goes for repeats, which are rare in a large block.
  const bool sift = letters_needed % 2 == 0;
  const bool is_small = block.end - block.begin < flood_states;
  make_lists(sources);
  fill_lists(sources, block.layer->sets.data());
  close_gaps(is_small ? sift : letters_needed % 4 == 0);
  if (runs_.empty()) return nullptr;

  auto layer = std::make_shared<Layer<Set>>(Layer<Set>{block.layer, length, {}, {}});
  constexpr std::size_t slack = vector_slack / sizeof(Set);
  if (sift && may_flood_ && letters_needed >= fewest_letters_to_flood &&
      runs_.back().end >= fewest_states_to_flood) {
    mark_hopeful(letters_needed);
    std::size_t hopeful_states = 0;
    for (const Slice& slice : hopeful_) hopeful_states += count_bits(slice);
    layer->sets.resize(hopeful_states + slack);
    rewrite_runs(layer->sets.data(), [&](const Run& run, Set* out) {
      return kernels_.keep_marked(sets_.data(), run, hopeful_.data(), out);
    });
  } else {
    layer->sets.resize(runs_.back().end + slack);
    std::copy_n(sets_.data(), runs_.back().end, layer->sets.data());
  }
  layer->runs = runs_;
  return runs_.empty() ? nullptr : layer;
}

/// Gives each place beside a source an empty list, with room for every state that could arrive.
template <class Set>
void Expander<Set>::make_lists(const std::vector<Run>& sources) {
  for (const Run& source : sources) {
    for (const int side : board_.neighbours(source.place)) {
      has_list_[side / 64] |= std::uint64_t{1} << side % 64;
      list_end_[side] += board_.is_wall(side) ? 0 : source.end - source.begin;
    }
  }
  runs_.clear();
  std::uint32_t room = 0;
  const int last_word = (sources.back().place + board_.stride()) / 64;
  for (int word = (sources.front().place - board_.stride()) / 64; word <= last_word; ++word) {
    for (auto& bits = has_list_[word]; bits != 0; bits &= bits - 1) {
      const int place = word * 64 + std::countr_zero(bits);
      runs_.push_back({place, room, room});
      room += std::exchange(list_end_[place], room) + vector_slack / sizeof(Set);
    }
  }
  if (sets_.size() < room + flood_states) {
    sets_.clear();
    sets_.resize(2 * (room + flood_states));
  }
}

template <class Set>
void Expander<Set>::fill_lists(const std::vector<Run>& sources, const Set* sets) {
  for (const Run& source : sources) {
    const auto sides = board_.neighbours(source.place);
    std::array<Set, 4> letter_bits{};
    std::array<Set*, 4> ends{};
    for (std::size_t side = 0; side < 4; ++side) {
      letter_bits[side] = static_cast<Set>(board_.blocking_letters(sides[side]));
      ends[side] = &sets_[list_end_[sides[side]]];
    }
    kernels_.fan_out(sets + source.begin, source.end - source.begin, letter_bits.data(),
                     ends.data());
    for (std::size_t side = 0; side < 4; ++side) {
      list_end_[sides[side]] = static_cast<std::uint32_t>(ends[side] - sets_.data());
    }
  }
  for (Run& run : runs_) run.end = std::exchange(list_end_[run.place], 0);
}

template <class Set>
void Expander<Set>::close_gaps(bool drop_repeats) {
  rewrite_runs(sets_.data(), [&](const Run& run, Set* out) {
    const std::size_t count = run.end - run.begin;
    if (drop_repeats && count > 2) {
      return kernels_.drop_repeats(&sets_[run.begin], count, repeat_table_.data(), out);
    }
    return static_cast<Set*>(std::memmove(out, &sets_[run.begin], count * sizeof(Set))) + count;
  });
}

/// Lays the runs end to end from `out`, each as `copy` writes it, and forgets the empty ones.
template <class Set>
template <class Copy>
void Expander<Set>::rewrite_runs(Set* out, Copy copy) {
  std::size_t kept = 0;
  std::uint32_t begin = 0;
  for (const Run run : runs_) {
    const auto end = static_cast<std::uint32_t>(copy(run, out + begin) - out);
    runs_[kept] = {run.place, begin, end};
    kept += end != begin ? 1 : 0;
    begin = end;
  }
  runs_.resize(kept);
}

template <class Set>
void Expander<Set>::mark_hopeful(int letters_needed) {
  const std::uint32_t size = runs_.back().end;
  hopeful_.assign(size / flood_states + 2, Slice{});  // `keep_marked` reads a little past the end.
  std::size_t dropped = 0;
  for (std::uint32_t begin = 0; begin < size; begin += flood_states) {
    Slice& hopeful = hopeful_[begin / flood_states];
    const bool floods_pay =
        begin < 2 * flood_states || static_cast<double>(dropped) >= paying_share * begin;
    if (floods_pay) {
      hopeful = flood(begin, letters_needed);
      dropped += flood_states - count_bits(hopeful);
    } else {
      set_bits(hopeful, 0, flood_states);
    }
  }
}

template <class Set>
Slice Expander<Set>::flood(std::uint32_t begin, int letters_needed) {
  if (reached_.empty()) reached_.assign(board_.size(), Slice{});
  Hull hull{INT_MAX, INT_MIN, INT_MAX, INT_MIN, INT_MAX, INT_MIN};
  for (const Run& run : runs_between(runs_, begin, begin + flood_states)) {
    const int row = run.place / board_.stride();
    const int column = run.place % board_.stride();
    hull = {std::min(hull.top, row),
            row,
            std::min(hull.least_sum, column + row),
            std::max(hull.most_sum, column + row),
            std::min(hull.least_difference, column - row),
            std::max(hull.most_difference, column - row)};
    set_bits(reached_[run.place], run.begin - begin, run.end - begin);
  }
  return kernels_.flood(&sets_[begin], {.letters = board_.letters(),
                                        .letter_count = board_.letter_count(),
                                        .rows = board_.size() / board_.stride(),
                                        .stride = board_.stride(),
                                        .reached = reached_.data(),
                                        .hull = hull,
                                        .letters_needed = letters_needed,
                                        .steps = std::min(letters_needed, most_flood_steps)});
}

template class Expander<std::uint32_t>;
template class Expander<std::uint64_t>;

}  // namespace lexwalk::detail::alphabet
