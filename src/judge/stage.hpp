#pragma once

#include <optional>

#include "judge/judge.hpp"

namespace lexwalk::detail::judge {

/// A run that a stage wants.
struct Probe {
  contest::Input input;
  /// How many times the time limit it may take.
  double patience = 1;
  /// Whether it may be slow although it is short.
  bool is_demanding = false;
  std::string input_file{};
};

/// What becomes of the probes that a stage has given out and not heard of.
enum class Rest { wanted, dropped };

/// One part of judging. It hears of its probes in the order in which it gave them, and gives each
/// on the assumption that those before it bring no surprise. So how far a front runs ahead changes
/// nothing. It is over when it has no probe to give and none is out.
class Stage {
 public:
  virtual ~Stage() = default;

  [[nodiscard]] virtual std::optional<Probe> next() = 0;
  [[nodiscard]] virtual Rest hear(Trial trial) = 0;
  [[nodiscard]] virtual Progress progress() const = 0;
};

/// What a run costs a front in seconds, with starting it and with making its input.
[[nodiscard]] inline double cost_of(const Trial& trial) {
  constexpr double seconds_to_start = 1e-3;
  constexpr double seconds_per_cell = 5e-8;
  double cost = trial.outcome.seconds + seconds_to_start;
  for (const contest::Board& board : trial.input.boards)
    cost += seconds_per_cell * board.height() * board.width();
  return cost;
}

}  // namespace lexwalk::detail::judge
