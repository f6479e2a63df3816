#include <gtest/gtest.h>

#include "contest/in_process.hpp"
#include "judge/present.hpp"

namespace lexwalk::test {
namespace {

TEST(Judge, ShrinksAWrongAnswer) {
  const auto judgement =
      judged(detail::contest::alphabet_problem, run_of([](const std::string&) { return "1\n"; }));
  EXPECT_EQ(judgement.trial.input.text().size(), 7U) << to_text(judgement);
}

}  // namespace
}  // namespace lexwalk::test
