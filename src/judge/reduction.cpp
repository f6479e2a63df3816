#include "judge/reduction.hpp"

#include <algorithm>

namespace lexwalk::detail::judge {
namespace {

/// Later runs are tiny variations of each other, and would only slow the diagnosis down.
constexpr std::size_t most_runs_in_evidence = 100;

bool starts_slowly(const std::vector<Trial>& evidence) {
  return std::ranges::all_of(evidence,
                             [](const Trial& trial) { return trial.outcome.seconds > 0.005; });
}

}  // namespace

Reduction::Reduction(Trial& failure, std::optional<double> seconds, std::vector<Trial>& evidence)
    : failure_(failure),
      evidence_(evidence),
      shrinker_(failure.input, starts_slowly(evidence) ? 40 : 300),
      seconds_allowed_(seconds.value_or(starts_slowly(evidence) ? 12 : 3)) {}

std::optional<Probe> Reduction::next() {
  if (seconds_spent_ >= seconds_allowed_) return std::nullopt;
  std::optional<contest::Input> candidate = shrinker_.next();
  if (!candidate) return std::nullopt;
  return Probe{std::move(*candidate)};
}

Rest Reduction::hear(Trial trial) {
  seconds_spent_ += cost_of(trial);
  // A flood of output is a wrong answer too, but a different fault.
  const bool still_fails =
      trial.verdict == failure_.verdict && trial.outcome.ending == failure_.outcome.ending;
  shrinker_.hear(trial.input, still_fails);
  if (still_fails) failure_ = trial;
  const bool is_kept = ++runs_ <= most_runs_in_evidence || still_fails;
  if (is_kept && !trial.is_over_a_limit()) evidence_.push_back(std::move(trial));
  return still_fails || seconds_spent_ >= seconds_allowed_ ? Rest::dropped : Rest::wanted;
}

Progress Reduction::progress() const {
  return {"shrinking", seconds_spent_ < seconds_allowed_ ? seconds_spent_ / seconds_allowed_ : 1};
}

}  // namespace lexwalk::detail::judge
