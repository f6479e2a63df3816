#pragma once

#include <functional>
#include <stdexcept>

#include "judge/judge.hpp"

// A front for the judge with no process: a solution is a function from input to output.
namespace lexwalk::test {

using Run = std::function<detail::judge::Outcome(const detail::judge::Job&)>;
using Program = std::function<std::string(const std::string& input)>;

/// What a program throws in place of running too long. Any other exception is a crash.
struct OutOfSteps {};

inline constexpr detail::judge::Limits test_limits{.seconds = 2, .bytes = 256 << 20};
/// As slow to start as Java, so that the judge runs only the tests that every solution gets.
inline constexpr double seconds_per_run = 0.05;

inline Run run_of(Program program) {
  return [solve = std::move(program)](const detail::judge::Job& job) -> detail::judge::Outcome {
    using detail::judge::Ending;
    try {
      return {.output = solve(job.input), .seconds = seconds_per_run};
    } catch (const OutOfSteps&) {
      return {.ending = Ending::out_of_time, .seconds = job.seconds};
    } catch (const std::exception& error) {
      return {.ending = Ending::crashed, .errors = error.what(), .crash = "exit status 1"};
    }
  };
}

inline detail::judge::Judgement judged(const detail::contest::Problem& problem, const Run& run,
                                       const detail::judge::Settings& settings = {
                                           .limits = test_limits}) {
  detail::judge::Judge judge(problem, settings);
  while (const auto job = judge.next()) judge.take(job->number, run(*job));
  if (!judge.is_done()) throw std::logic_error("the judge has no job, and is not done");
  return judge.judgement();
}

}  // namespace lexwalk::test
