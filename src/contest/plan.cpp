#include "contest/plan.hpp"

namespace lexwalk::detail::contest {

Plan make_plan(Problem problem, std::uint64_t seed) {
  const Limits& limits = limits_of(problem);
  Random random(seed);
  Plan plan;
  const auto add = [&](std::vector<TestId>& tests, int size, int rounds) {
    for (int round = 0; round < rounds && size >= limits.least_side; ++round) {
      for (const Family& family : families_of(problem))
        tests.push_back({&family, random.next() >> 32, size});
    }
  };
  for (const int size : {1, 2, 3, 4, 5, 6, 8, 10}) add(plan.small, size, size == 1 ? 1 : 3);
  for (int round = 0; round < 20; ++round) {
    for (const int size : {3, 4, 5, 6, 7, 9}) add(plan.extra, size, 1);
  }
  if (problem == Problem::alphabet) {
    add(plan.large, 12, 1);
  } else {
    add(plan.large, 20, 2);
    add(plan.large, 50, 1);
  }
  add(plan.large, limits.most_side, problem == Problem::alphabet ? 2 : 3);
  return plan;
}

}  // namespace lexwalk::detail::contest
