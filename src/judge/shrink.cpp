#include "judge/shrink.hpp"

#include <algorithm>
#include <unordered_set>

#include "contest/validate.hpp"
#include "judge/edits.hpp"

namespace lexwalk::detail::judge {
namespace {

class Shrinker {
 public:
  Shrinker(const Solution& solution, Trial failure, Team& team,
           const std::function<bool()>& call_off)
      : solution_(solution), best_(std::move(failure)), team_(team), call_off_(call_off) {}

  Trial run(int shakes) && {
    contest::Random random(1);
    const auto shaken_cuts = [&](const contest::Input& input, const Offer& offer) {
      offer_shaken_cuts(input, random, shakes, offer);
    };
    while (!call_off_() &&
           (improve(offer_cuts) || improve(offer_plainer_cells) || improve(shaken_cuts))) {
    }
    return std::move(best_);
  }

 private:
  /// Adopts the first of the candidates that still fails, trying one on each thread at a time.
  template <class OfferAll>
  bool improve(OfferAll offer_all) {
    const contest::Input current = best_.input;
    const auto to_beat = complexity(current);
    bool improved = false;
    offer_all(current, [&](contest::Input candidate) {
      if (complexity(candidate) < to_beat && is_new_and_legal(candidate))
        waiting_.push_back(std::move(candidate));
      if (waiting_.size() == team_.size()) improved = try_waiting();
      return improved || call_off_();
    });
    return improved || try_waiting();
  }

  bool is_new_and_legal(const contest::Input& candidate) {
    const std::string text = candidate.text();
    // Two texts with one hash would only cost a candidate.
    return tried_.insert(std::hash<std::string>()(text)).second &&
           contest::find_breaches(candidate.problem, text).empty();
  }

  bool try_waiting() {
    std::vector<Trial> trials(waiting_.size());
    team_.run([&](unsigned member) {
      if (member < trials.size())
        trials[member] = try_input(solution_, std::move(waiting_[member]), false, call_off_);
    });
    waiting_.clear();
    // A flood of output is a wrong answer too, but a different fault.
    const auto same = std::ranges::find_if(trials, [&](const Trial& trial) {
      return trial.verdict == best_.verdict && trial.run.flooded == best_.run.flooded;
    });
    if (same == trials.end()) return false;
    best_ = std::move(*same);
    return true;
  }

  const Solution& solution_;
  Trial best_;
  Team& team_;
  const std::function<bool()>& call_off_;
  std::vector<contest::Input> waiting_;
  std::unordered_set<std::size_t> tried_;
};

}  // namespace

Trial shrink(const Solution& solution, Trial failure, int shakes, Team& team,
             const std::function<bool()>& call_off) {
  return Shrinker(solution, std::move(failure), team, call_off).run(shakes);
}

}  // namespace lexwalk::detail::judge
