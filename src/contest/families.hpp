#pragma once

#include <span>

#include "contest/input.hpp"
#include "contest/random.hpp"

namespace lexwalk::detail::contest {

/// A kind of input, aimed at a kind of mistake.
struct Family {
  std::string_view name;
  /// Ends the sentence "It probes ...".
  std::string_view probes;
  /// Sides are at most `size`, which is within the contest's limits.
  std::vector<Board> (*make)(Random& random, int size);
};

[[nodiscard]] std::span<const Family> families_of(Problem problem);
/// Throws `InputError`, naming the families that there are, if there is no such family.
[[nodiscard]] const Family& family_named(Problem problem, std::string_view name);

/// A legal input: the same bytes on every platform. A `size` past the contest's limit means the
/// limit, and one below its least throws `InputError`.
[[nodiscard]] Input generate(Problem problem, const Family& family, std::uint64_t seed, int size);

}  // namespace lexwalk::detail::contest
