#pragma once

#include <atomic>
#include <optional>

#include "contest/plan.hpp"
#include "judge/trial.hpp"

namespace lexwalk::detail::judge {

struct Request {
  contest::Problem problem = contest::Problem::alphabet;
  /// A source file, or the words of a command.
  std::vector<std::string> solution;
  bool is_command = false;
  std::uint64_t seed = 1;
  bool sanitize = false;
  /// These two replace the contest's limit and the language's allowance together.
  std::optional<double> seconds;
  std::optional<std::uint64_t> mebibytes;
  std::optional<double> shrink_seconds;
  unsigned threads = 0;
  const std::atomic<bool>* cancel = nullptr;
  /// May be called from several threads at once.
  std::function<void(std::string_view stage, double fraction)> on_progress;
};

struct Judgement {
  Verdict verdict = Verdict::accepted;
  std::string compiler_messages;
  double seconds_allowed = 0;
  std::uint64_t bytes_allowed = 0;
  std::size_t tests_run = 0;
  /// The failure, shrunk where it can be; or on acceptance the slowest run.
  Trial trial;
  /// The test that `trial` came from, and its size in bytes.
  contest::TestId test;
  std::size_t original_bytes = 0;
};

/// Throws `Interrupted` if it is cancelled, and `InputError` if the solution cannot be started.
[[nodiscard]] Judgement judge_solution(const Request& request);

}  // namespace lexwalk::detail::judge
