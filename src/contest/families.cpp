#include "contest/families.hpp"

#include <algorithm>

#include "contest/shapes.hpp"
#include "lexwalk/errors.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::contest {

std::span<const Family> families_of(Problem problem) {
  if (problem == Problem::alphabet) return alphabet_families();
  return problem == Problem::word ? word_families() : keys_families();
}

const Family& family_named(Problem problem, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Family& family : families_of(problem)) {
    if (family.name == name) return family;
    names.push_back(family.name);
  }
  throw InputError(
      formatted("expected a family ({}), found {}", fmt::join(names, ", "), excerpt(name)));
}

Input generate(Problem problem, const Family& family, std::uint64_t seed, int size) {
  const Limits& limits = limits_of(problem);
  if (size < limits.least_side) {
    throw InputError(formatted("expected a size of at least {} for {}, found {}", limits.least_side,
                               limits.name, size));
  }
  Random random(seed);
  Input input{problem, family.make(random, std::min(size, limits.most_side))};
  // One letter has at most 10,000 walks, so this ends.
  while (problem == Problem::word && capped_walks(input.boards[0]) > most_walks)
    input.boards[0].letters.pop_back();
  return input;
}

}  // namespace lexwalk::detail::contest
