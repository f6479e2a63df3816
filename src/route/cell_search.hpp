#pragma once

#include <span>

#include "machine/meter.hpp"
#include "route/level.hpp"

namespace lexwalk::detail::route {

/// A breadth-first search over cells, whose cost is that of the cells it reaches.
class CellSearch {
 public:
  enum class Next { go_on, turn_back, stop };

  CellSearch(const Level& level, Meter& meter)
      : level_(level),
        pacer_(meter),
        charge_(meter, 2 * sizeof(Spot) * (level.outside() + 1)),
        queue_(level.outside() + 1) {
    // Filling can take longer than a time limit allows.
    distances_.reserve(queue_.size());
    while (distances_.size() < queue_.size()) {
      meter.check();
      distances_.resize(std::min<std::size_t>(queue_.size(), distances_.size() + (1U << 22)),
                        unreached);
    }
  }

  /// Calls `on_reach(spot, steps)` for each spot but the starts, nearest first.
  template <class OnReach>
  void run(std::span<const Spot> starts, KeySet keys, OnReach on_reach) {
    for (const Spot spot : std::span(queue_).first(queue_end_)) distances_[spot] = unreached;
    queue_end_ = 0;
    for (const Spot start : starts) reach(start, 0);
    for (std::size_t next = 0; next < queue_end_; ++next) {
      pacer_.tick();
      const Spot spot = queue_[next];
      const std::uint32_t steps = distances_[spot];
      const Next choice = steps == 0 ? Next::go_on : on_reach(spot, steps);
      if (choice == Next::stop) return;
      if (choice == Next::turn_back) continue;
      level_.for_each_side(spot, [&](Spot side) {
        if (can_enter(level_.tile(side), keys)) reach(side, steps + 1);
      });
    }
  }

  /// After a run that never turned back: a shortest way from a start to `end`, both included.
  [[nodiscard]] std::vector<Spot> way_to(Spot end) const {
    std::vector<Spot> way(distances_[end] + 1, end);
    for (std::uint32_t steps = distances_[end]; steps-- > 0;) {
      level_.for_each_side(way[steps + 1], [&](Spot side) {
        if (distances_[side] == steps) way[steps] = side;
      });
    }
    return way;
  }

 private:
  static constexpr std::uint32_t unreached = UINT32_MAX;

  void reach(Spot spot, std::uint32_t steps) {
    if (distances_[spot] != unreached) return;
    distances_[spot] = steps;
    queue_[queue_end_++] = spot;
  }

  const Level& level_;
  Pacer pacer_;
  ScopedCharge charge_;
  Buffer<Spot> queue_;
  Buffer<std::uint32_t> distances_;
  std::size_t queue_end_ = 0;
};

}  // namespace lexwalk::detail::route
