#include "judge/trial.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "judge/workshop.hpp"

namespace lexwalk::detail::judge {
namespace {

bool says_out_of_memory(std::string_view errors) {
  constexpr std::array<std::string_view, 5> signs{"MemoryError", "std::bad_alloc", "out of memory",
                                                  "memory allocation of",
                                                  "allocation-size-too-big"};
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return errors.find(sign) != std::string_view::npos; });
}

Verdict verdict_on(const Solution& solution, const Run& run, std::string_view expected) {
  const Usage& usage = run.usage;
  const bool is_too_large = usage.peak_bytes > solution.memory_bytes;
  if (run.flooded) return Verdict::wrong_answer;
  if (usage.was_stopped) return is_too_large ? Verdict::memory_limit : Verdict::time_limit;
  if (usage.wait_status != 0) {
    return is_too_large || says_out_of_memory(run.errors) ? Verdict::memory_limit
                                                          : Verdict::runtime_error;
  }
  if (significant_lines(run.output) != significant_lines(expected)) return Verdict::wrong_answer;
  if (is_too_large) return Verdict::memory_limit;
  return usage.cpu_seconds > solution.seconds ? Verdict::time_limit : Verdict::accepted;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 6> names{"accepted",     "wrong-answer",  "time-limit",
                                                  "memory-limit", "runtime-error", "compile-error"};
  return names.at(static_cast<std::size_t>(verdict));
}

Trial try_input(const Solution& solution, contest::Input input, bool is_patient,
                const std::function<bool()>& call_off) {
  const RunLimits limits{
      .clock_seconds = 3 * solution.seconds,
      .cpu_seconds = is_patient ? std::numeric_limits<double>::max() : solution.seconds,
      .memory_bytes = solution.memory_bytes};
  std::string expected = input.answers();
  Run run = run_command(solution.command, input.text(), limits, call_off);
  require_started(run, solution.command, solution.how_to_install);
  const Verdict verdict =
      run.was_called_off ? Verdict::accepted : verdict_on(solution, run, expected);
  return {std::move(input), std::move(expected), std::move(run), verdict};
}

std::vector<std::string_view> significant_lines(std::string_view output) {
  const auto trimmed = [](std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\r\n\v\f") + 1);
  };
  std::vector<std::string_view> lines;
  for (output = trimmed(output); !output.empty();) {
    const std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(output.size(), line.size() + 1));
    lines.push_back(trimmed(line));
  }
  return lines;
}

}  // namespace lexwalk::detail::judge
