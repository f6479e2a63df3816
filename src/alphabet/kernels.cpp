#include "alphabet/kernels.hpp"

#define LEXWALK_FULL_WIDTH
#include "machine/simd.hpp"

namespace lexwalk::detail::alphabet {
namespace {

using simd::lanes;
using Words = simd::Vector<std::uint64_t>;

/// Calls `visit` with each vector of sets, and a bit for each of its lanes that is in range.
template <class Set, class Visit>
void for_each_vector(const Set* sets, std::size_t count, Visit visit) {
  for (; count > lanes<Set>; count -= lanes<Set>, sets += lanes<Set>) {
    visit(simd::load(sets), (1U << lanes<Set>)-1);
  }
  visit(simd::load(sets), (1U << count) - 1);
}

template <class Set>
void fan_out(const Set* sets, std::size_t count, const Set* letter_bits, Set** list_ends) {
  // Local copies stay in registers; the stores below could alias the originals.
  Set* ends[4];
  simd::Vector<Set> bits[4];
  for (int side = 0; side < 4; ++side) {
    ends[side] = list_ends[side];
    bits[side] = simd::Vector<Set>{} + letter_bits[side];
  }
  for_each_vector(sets, count, [&](auto used, std::uint32_t in_range) {
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side) {
      const std::uint32_t is_free = simd::where_disjoint<Set>(used, bits[side]);
      ends[side] = simd::store_chosen(ends[side], used | bits[side], is_free & in_range);
    }
  });
  for (int side = 0; side < 4; ++side) list_ends[side] = ends[side];
}

template <class Set>
Set* keep_marked(const Set* sets, Run run, const Slice* marks, Set* out) {
  std::size_t first = run.begin;
  for_each_vector(sets + first, run.end - first, [&](auto used, std::uint32_t in_range) {
    std::uint32_t bits = 0;
    __builtin_memcpy(&bits, reinterpret_cast<const char*>(marks) + first / 8, sizeof bits);
    out = simd::store_chosen(out, used, bits >> first % 8 & in_range);
    first += lanes<Set>;
  });
  return out;
}

/// Drops a set when the table still holds an equal one. Sets are compared whole, so a collision
/// can only let a repeat through.
template <class Set>
Set* drop_repeats(const Set* sets, std::size_t count, Set* table, Set* out) {
  unsigned table_bits = 4;
  while ((1U << table_bits) < repeat_table_size && (1U << table_bits) < 2 * count) ++table_bits;
  __builtin_memset(table, 0, sizeof(Set) << table_bits);
#pragma GCC unroll 2
  for (std::size_t next = 0; next < count; ++next) {
    const Set set = sets[next];
    Set& slot = table[set * 0x9E3779B97F4A7C15U >> (64 - table_bits)];
    const bool is_new = slot != set;
    slot = set;
    *out = set;
    out += is_new;
  }
  return out;
}

/// A `Slice` in registers.
struct States {
  static constexpr std::size_t size = sizeof(Slice) / sizeof(Words);
  Words parts[size];

  static States of(const Slice& slice) {
    return each([&](std::size_t i) { return simd::load(slice.words + i * lanes<std::uint64_t>); });
  }
  template <class Make>
  static States each(Make make) {
    States states;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; ++i) states.parts[i] = make(i);
    return states;
  }
  void store(Slice& slice) const {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; ++i) {
      simd::store(slice.words + i * lanes<std::uint64_t>, parts[i]);
    }
  }
  States operator~() const {
    return each([&](std::size_t i) { return ~parts[i]; });
  }
  States operator|(const States& other) const {
    return each([&](std::size_t i) { return parts[i] | other.parts[i]; });
  }
  States operator&(const States& other) const {
    return each([&](std::size_t i) { return parts[i] & other.parts[i]; });
  }
};

/// Turns a set of letters for each state into a set of states for each letter:
///
///     sets[state]    bit l: state has used letter l
///     unused[letter] bit s: state s has not used the letter
template <class Set>
void slice_unused(const Set* sets, int letter_count, Slice* unused) {
  for (std::size_t first = 0; first < flood_states; first += simd::vector_bytes) {
    for (int byte = 0; byte * 8 < letter_count; ++byte) {
      auto bytes = ~simd::gather_byte(sets + first, byte);
#pragma GCC unroll 8
      for (int bit = 7; bit >= 0; --bit, bytes += bytes) {
        const auto states = simd::top_bits<std::uint8_t>(bytes);
        __builtin_memcpy(reinterpret_cast<char*>(unused + 8 * byte + bit) + first / 8, &states,
                         simd::vector_bytes / 8);
      }
    }
  }
}

/// The states that are in at least `wanted` of the slices. `count` is even.
Slice in_at_least(int wanted, const Slice* slices, int count) {
  Slice enough;
  for (std::size_t word = 0; word < flood_states / 64; word += lanes<std::uint64_t>) {
    // Each state has a six-bit counter, a bit in each digit, set to overflow on reaching `wanted`.
    Words digits[6];
#pragma GCC unroll 6
    for (int digit = 0; digit < 6; ++digit) digits[digit] = Words{} - ((64 - wanted) >> digit & 1);
    Words overflow{};
    for (int pair = 0; pair < count; pair += 2) {
      const Words first = simd::load(slices[pair].words + word);
      const Words second = simd::load(slices[pair + 1].words + word);
      Words carry = (first & second) | ((first ^ second) & digits[0]);
      digits[0] ^= first ^ second;
#pragma GCC unroll 5
      for (int digit = 1; digit < 6; ++digit) {
        digits[digit] ^= carry;
        carry &= ~digits[digit];
      }
      overflow |= carry;
    }
    simd::store(enough.words + word, overflow);
  }
  return enough;
}

int min(int one, int other) { return one < other ? one : other; }
int max(int one, int other) { return one > other ? one : other; }

/// Calls `visit` with the first and last place of each row that a flood can reach on step `step`.
/// Every other place between them has the same colour.
template <class Visit>
void for_each_row(const Flood& job, int step, Visit visit) {
  const Hull hull = job.hull;
  const int stride = job.stride;
  const int bottom = min(hull.bottom + step, job.rows - 2);
  for (int row = max(hull.top - step, 1); row <= bottom; ++row) {
    const int left = max(hull.least_sum - row, hull.least_difference + row) - step;
    const int right = min(hull.most_sum - row, hull.most_difference + row) + step;
    visit(row * stride + max(left, left & 1), row * stride + min(right, stride - 2));
  }
}

/// Takes one step of a flood, and hands `settle` each place with the states that arrive there.
template <class Settle>
void spread(const Flood& job, const Slice* unused, int step, Settle settle) {
  const std::ptrdiff_t stride = job.stride;
  for_each_row(job, step, [=, letters = job.letters, reached = job.reached](int first, int last) {
    const std::uint8_t* letter = letters + first;
    States left = States::of(reached[first - 1]);
    for (Slice* here = reached + first; letter <= letters + last; here += 2, letter += 2) {
      const States right = States::of(here[1]);
      settle(*here, *letter,
             (left | States::of(here[-stride]) | States::of(here[stride]) | right) &
                 States::of(unused[*letter]));
      left = right;
    }
  });
}

template <class Set>
Slice flood(const Set* sets, const Flood& job) {
  alignas(64) Slice unused[wall + 1];
  slice_unused(sets, job.letter_count, unused);
  unused[wall] = {};

  // A step writes one chessboard colour and reads the other, so it can work in place.
  for (int step = 1; step <= job.steps - 2; ++step) {
    spread(job, unused, step, [](Slice& here, int, const States& now) { now.store(here); });
  }

  // A flood goes back and forth, so its last two steps come to every place of a long enough path.
  alignas(64) Slice seen[wall + 1];  // For each letter, the states that come to it.
  const int even_count = (job.letter_count + 1) / 2 * 2;
  __builtin_memset(seen, 0, even_count * sizeof(Slice));
  seen[wall] = {};
  spread(job, unused, job.steps - 1, [&](Slice& here, int letter, const States& now) {
    (States::of(seen[letter]) | now).store(seen[letter]);
    now.store(here);
  });
  States still_spreading{};
  spread(job, unused, job.steps, [&](Slice& here, int letter, const States& now) {
    (States::of(seen[letter]) | now).store(seen[letter]);
    still_spreading = still_spreading | (now & ~States::of(here));
    States{}.store(here);
  });
  for_each_row(job, job.steps - 1, [reached = job.reached](int first, int last) {
    for (int place = first; place <= last; place += 2) States{}.store(reached[place]);
  });

  Slice hopeful = in_at_least(job.letters_needed, seen, even_count);
  if (job.steps < job.letters_needed) (States::of(hopeful) | still_spreading).store(hopeful);
  return hopeful;
}

template <class Set>
constexpr SetKernels<Set> set_kernels{fan_out<Set>, drop_repeats<Set>, flood<Set>,
                                      keep_marked<Set>};

}  // namespace

const Kernels Kernels::LEXWALK_KERNEL{set_kernels<std::uint32_t>, set_kernels<std::uint64_t>};

}  // namespace lexwalk::detail::alphabet
