#pragma once

#include "judge/shrink.hpp"
#include "judge/stage.hpp"

namespace lexwalk::detail::judge {

/// Shrinks a failing trial's input while it fails in the same way, and while there is time.
class Reduction final : public Stage {
 public:
  /// Keeps `failure` the simplest so far, and adds finished runs to `evidence`.
  Reduction(Trial& failure, std::optional<double> seconds, std::vector<Trial>& evidence);

  std::optional<Probe> next() override;
  Rest hear(Trial trial) override;
  [[nodiscard]] Progress progress() const override;

 private:
  Trial& failure_;
  std::vector<Trial>& evidence_;
  Shrinker shrinker_;
  double seconds_allowed_;
  double seconds_spent_ = 0;
  std::size_t runs_ = 0;
};

}  // namespace lexwalk::detail::judge
