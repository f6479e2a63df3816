#include "judge/suspect.hpp"

#include <algorithm>
#include <charconv>

namespace lexwalk::detail::judge {
namespace {

using contest::Breakdown;
using contest::Forecast;

/// Empty unless every line is a number, written as the contest wants it.
std::vector<std::int64_t> numbers_in(std::string_view output) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view line : significant_lines(output)) {
    std::int64_t number = 0;
    std::from_chars(line.data(), line.data() + line.size(), number);
    if (line != std::to_string(number)) return {};
    numbers.push_back(number);
  }
  return numbers;
}

bool any_breaks(const std::vector<Forecast>& forecasts, Breakdown how) {
  return std::ranges::find(forecasts, how, &Forecast::breakdown) != forecasts.end();
}

}  // namespace

bool Suspect::explains(const Trial& trial) const {
  // It shows on the same large inputs as a table that is too small, but has its own cause.
  if (trial.outcome.recursed_too_deep()) return false;
  const std::vector<Forecast> expected = forecasts(trial.input);
  if (any_breaks(expected, Breakdown::surely)) return trial.outcome.ending == Ending::crashed;
  if (any_breaks(expected, Breakdown::perhaps)) return true;
  const auto is_allowed = [](const Forecast& forecast, std::int64_t answer) {
    return forecast.allows(answer);
  };
  return trial.outcome.ending == Ending::finished &&
         std::ranges::equal(expected, numbers_in(trial.outcome.output), is_allowed);
}

bool Suspect::shows_hallmark(const Trial& trial) const {
  const std::vector<std::int64_t> answers = numbers_in(trial.outcome.output);
  return mistake->hallmark && !answers.empty() &&
         std::ranges::min(answers) == mistake->hallmark->lowest(contest::Variant(variant));
}

Suspect::Prospect Suspect::prospect_on(const contest::Input& input) const {
  const std::vector<Forecast> expected = forecasts(input);
  if (!std::ranges::all_of(expected, &Forecast::is_worked_out)) return Prospect::unknown;
  const auto is_surely_right = [](const Forecast& forecast, std::int64_t right) {
    return forecast.allows(right) && !forecast.allows(right - 1);
  };
  const bool is_right = std::ranges::equal(expected, numbers_in(input.answers()), is_surely_right);
  return is_right ? Prospect::right : Prospect::perhaps_wrong;
}

}  // namespace lexwalk::detail::judge
