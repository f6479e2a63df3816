#pragma once

// Every intrinsic of the project. Only `kernels.cpp` files include this header. They are compiled
// once per instruction set, so all of it has internal linkage: the linker must never hand AVX code
// to the portable build. For the same reason kernels call no library template.

#include <cstddef>
#include <cstdint>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace lexwalk::detail::simd {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "kernels read bytes as parts of words");

#ifdef __AVX2__
static constexpr std::size_t vector_bytes = 32;
#else
static constexpr std::size_t vector_bytes = 16;
#endif

template <class T, std::size_t Bytes>
struct VectorOf {
  typedef T Type __attribute__((vector_size(Bytes)));  // NOLINT(modernize-use-using): GCC needs it
};
template <class T, std::size_t Bytes = vector_bytes>
using Vector = typename VectorOf<T, Bytes>::Type;

template <class T>
static constexpr std::size_t lanes = vector_bytes / sizeof(T);

template <class T>
static inline Vector<T> load(const T* from) {
  Vector<T> vector;
  __builtin_memcpy(&vector, from, vector_bytes);
  return vector;
}

template <class T>
static inline void store(T* to, Vector<T> vector) {
  __builtin_memcpy(to, &vector, vector_bytes);
}

/// Reads a vector, such as the result of a comparison, as lanes of `T`.
template <class T, class V>
static inline Vector<T> as(V vector) {
  return reinterpret_cast<Vector<T>>(vector);
}

/// All ones in each lane of `T` whose 32-bit entry of `from` equals `wanted`.
template <class T>
static inline Vector<T> lanes_equal(const std::uint32_t* from, std::uint32_t wanted) {
#ifdef __AVX2__
  if constexpr (sizeof(T) == 8) {
    const __m128i narrow = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from));
    return as<T>(as<T>(_mm256_cvtepu32_epi64(narrow)) == wanted);
  }
#endif
  Vector<std::uint32_t, lanes<T> * 4> narrow;
  __builtin_memcpy(&narrow, from, sizeof narrow);
  return __builtin_convertvector(narrow == wanted, Vector<T>);
}

/// Bit i of the result is the top bit of lane i.
template <class T, class V>
static inline std::uint32_t top_bits(V vector) {
#ifdef __AVX2__
  const auto raw = reinterpret_cast<__m256i>(vector);
  if constexpr (sizeof(T) == 1) return static_cast<std::uint32_t>(_mm256_movemask_epi8(raw));
  if constexpr (sizeof(T) == 4)
    return static_cast<std::uint32_t>(_mm256_movemask_ps(as<float>(raw)));
  return static_cast<std::uint32_t>(_mm256_movemask_pd(as<double>(raw)));
#else
  std::uint32_t bits = 0;
  if constexpr (sizeof(T) == 1) {
    // The product lines the eight top bits of a word up in its highest byte.
    const auto tops = as<std::uint64_t>(vector) & 0x8080808080808080U;
    for (unsigned half = 0; half < 2; ++half) {
      bits |= static_cast<std::uint32_t>(tops[half] * 0x0002040810204081U >> 56) << (8 * half);
    }
  } else {
    for (unsigned lane = 0; lane < lanes<T>; ++lane) {
      bits |= static_cast<std::uint32_t>(as<T>(vector)[lane] >> (8 * sizeof(T) - 1)) << lane;
    }
  }
  return bits;
#endif
}

#ifdef __AVX2__
/// For each choice of lanes, the 32-bit words that bring them to the front.
template <std::size_t Lanes>
struct PackOrders {
  alignas(32) std::uint32_t words[1U << Lanes][8];
};

template <std::size_t Lanes>
static constexpr PackOrders<Lanes> pack_orders = [] {
  PackOrders<Lanes> orders{};
  for (unsigned chosen = 0; chosen < 1U << Lanes; ++chosen) {
    for (unsigned word = 0, packed = 0; word < 8; ++word) {
      if ((chosen >> (word * Lanes / 8) & 1) != 0) orders.words[chosen][packed++] = word;
    }
  }
  return orders;
}();
#endif

/// Stores the chosen lanes side by side and returns their end. May write a whole vector.
template <class T>
static inline T* store_chosen(T* to, Vector<T> vector, std::uint32_t chosen) {
#ifdef __AVX2__
  const auto raw = reinterpret_cast<__m256i>(vector);
#ifdef __AVX512VL__
  const auto mask = static_cast<__mmask8>(chosen);
  const __m256i packed = sizeof(T) == 4 ? _mm256_maskz_compress_epi32(mask, raw)
                                        : _mm256_maskz_compress_epi64(mask, raw);
#else
  const auto order = reinterpret_cast<__m256i>(load(pack_orders<lanes<T>>.words[chosen]));
  const __m256i packed = _mm256_permutevar8x32_epi32(raw, order);
#endif
  store(to, as<T>(packed));
  return to + __builtin_popcount(chosen);
#else
  for (unsigned lane = 0; lane < lanes<T>; ++lane) {
    *to = vector[lane];
    to += chosen >> lane & 1;
  }
  return to;
#endif
}

/// Sets `sums[i]` to the sum of `values[0]` to `values[i]`. `count` is a multiple of eight.
/// Reads, but ignores, three values before the first.
template <class T>
static inline void prefix_sums(const T* values, std::size_t count, T* sums) {
  // A vector of sums is the one before it plus, in each lane, the values in between. Overlapping
  // loads add those up more cheaply than shuffles would.
  constexpr std::size_t window = lanes<T> < 4 ? lanes<T> : 4;
  const auto add_up = [](auto values_back) {
    Vector<T> sum = values_back(0);
#pragma GCC unroll 4
    for (std::size_t back = 1; back < window; ++back) sum += values_back(back);
    return sum;
  };
  Vector<T> lane_numbers{};
  for (std::size_t lane = 0; lane < lanes<T>; ++lane) lane_numbers[lane] = lane;
  Vector<T> running{};
  Vector<T> earlier{};
  const auto extend = [&](std::size_t at, Vector<T> recent) {
    running += recent;
#ifdef __AVX2__
    if constexpr (lanes<T> == 8) {
      constexpr int upper_then_lower = 0x21;
      running += as<T>(_mm256_permute2x128_si256(
          reinterpret_cast<__m256i>(earlier), reinterpret_cast<__m256i>(recent), upper_then_lower));
    }
#endif
    earlier = recent;
    store(sums + at, running);
  };
  extend(0, add_up([&](std::size_t back) {
           return load(values - back) & as<T>(lane_numbers >= static_cast<T>(back));
         }));
#pragma GCC unroll 2
  for (std::size_t at = lanes<T>; at < count; at += lanes<T>) {
    extend(at, add_up([&](std::size_t back) { return load(values + at - back); }));
  }
}

/// A vector of the eight bytes at `address_of(0)`, those at `address_of(1)`, and so on.
template <class AddressOf>
static inline Vector<std::uint8_t> gather_words(AddressOf address_of) {
  const auto word = [&](std::size_t lane) {
    std::uint64_t value = 0;
    __builtin_memcpy(&value, address_of(lane), sizeof value);
    return value;
  };
#ifdef __AVX2__
  return as<std::uint8_t>(Vector<std::uint64_t>{word(0), word(1), word(2), word(3)});
#else
  return as<std::uint8_t>(Vector<std::uint64_t>{word(0), word(1)});
#endif
}

/// Byte number `byte` of each of the `vector_bytes` values at `from`.
template <class T>
static inline Vector<std::uint8_t> gather_byte(const T* from, unsigned byte) {
#ifdef __AVX2__
  const auto eight_values = [&](std::size_t first) {
    if constexpr (sizeof(T) == 4) {
      return reinterpret_cast<__m256i>(load(from + first) >> (8 * byte) & 0xFF);
    } else {
      const auto low = as<float>(load(from + first) >> (8 * byte) & 0xFF);
      const auto high = as<float>(load(from + first + 4) >> (8 * byte) & 0xFF);
      const __m256 even_words = _mm256_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0));
      return _mm256_permute4x64_epi64(_mm256_castps_si256(even_words), _MM_SHUFFLE(3, 1, 2, 0));
    }
  };
  const __m256i bytes =
      _mm256_packus_epi16(_mm256_packus_epi32(eight_values(0), eight_values(8)),
                          _mm256_packus_epi32(eight_values(16), eight_values(24)));
  // Packing works within each half of a vector, which leaves groups of four out of order.
  return as<std::uint8_t>(
      _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
#else
  Vector<std::uint8_t> bytes{};
  for (unsigned lane = 0; lane < vector_bytes; ++lane) {
    bytes[lane] = static_cast<std::uint8_t>(from[lane] >> (8 * byte));
  }
  return bytes;
#endif
}

}  // namespace lexwalk::detail::simd
