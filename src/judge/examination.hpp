#pragma once

#include "judge/stage.hpp"

namespace lexwalk::detail::judge {

/// Runs the plan's tests, and settles on a verdict: that of the first wrong answer or crash, or
/// else of the first run that is over a limit twice.
class Examination final : public Stage {
 public:
  /// Adds each finished run to `evidence`.
  Examination(const contest::Problem& problem, const Settings& settings, Judgement& judgement,
              std::vector<Trial>& evidence);

  std::optional<Probe> next() override;
  Rest hear(Trial trial) override;
  [[nodiscard]] Progress progress() const override;

 private:
  /// The place of the test that is due at `place`, which differs where tests are left out.
  [[nodiscard]] std::size_t first_due(std::size_t place) const;
  [[nodiscard]] bool is_extra(std::size_t place) const;
  [[nodiscard]] bool has_time_for_extras() const;
  void count(const contest::TestId& test, const Trial& trial);
  [[nodiscard]] bool outranks_the_verdict(const Trial& trial) const;

  const contest::Problem& problem_;
  bool grades_;
  Judgement& judgement_;
  std::vector<Trial>& evidence_;

  /// The survey, then the small, the extra and the large tests.
  std::vector<contest::TestId> tests_;
  std::size_t survey_end_ = 0;
  std::size_t extras_begin_ = 0;
  std::size_t extras_end_ = 0;

  std::size_t next_to_give_ = 0;
  std::size_t next_to_hear_ = 0;
  /// The test at `next_to_hear_` was over a limit, and runs again with no other beside it.
  bool is_repeating_ = false;
  std::size_t slow_runs_ = 0;
  std::size_t slow_runs_in_a_row_ = 0;
  double seconds_spent_ = 0;
  double seconds_before_extras_ = 0;
};

}  // namespace lexwalk::detail::judge
