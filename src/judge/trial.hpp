#pragma once

#include "contest/input.hpp"
#include "judge/process.hpp"

namespace lexwalk::detail::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  runtime_error,
  compile_error
};

[[nodiscard]] std::string_view name_of(Verdict verdict);

/// A solution that is ready to run, and the limits that it is held to.
struct Solution {
  Command command;
  double seconds = 0;
  std::uint64_t memory_bytes = 0;
  std::string_view how_to_install{};
};

/// One run of a solution on one input.
struct Trial {
  contest::Input input;
  std::string expected;
  Run run;
  Verdict verdict = Verdict::accepted;

  /// A verdict about speed or size, which depends on the machine and on its load.
  [[nodiscard]] bool is_over_a_limit() const {
    return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
  }
};

/// A patient trial lets a slow run go on for three times the limit by the clock, to see whether
/// its answer is right. Any other also ends once the CPU time is over the limit.
[[nodiscard]] Trial try_input(const Solution& solution, contest::Input input, bool is_patient,
                              const std::function<bool()>& call_off);

/// The lines of an output, less the white space at their ends and at its end.
[[nodiscard]] std::vector<std::string_view> significant_lines(std::string_view output);

}  // namespace lexwalk::detail::judge
