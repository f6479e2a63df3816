#include <cmath>
#include <fstream>

#include "runner/chart.hpp"
#include "runner/sections.hpp"

namespace lexwalk::bench {
namespace {

class Races {
 public:
  explicit Races(Suite& suite) : suite_(suite) {}

  void run() {
    table(
        "Workload | lexwalk runs with | Baseline ms | lexwalk ms | Ratio | Target | Read only, ms "
        "| Peak MiB");
    against_baseline("alphabet-hard", "alphabet --threads 1", "10");
    against_baseline("alphabet-evolved", "alphabet --threads 1", "1");
    against_baseline("alphabet-wide", "alphabet --case-sensitive", "8");
    const std::vector<std::string> words{"word-1", "word-2", "word-8", "word-26"};
    mean_of(words, wrapping, "", "12");
    for (const std::string& name : words) against_baseline(name, "word --threads 1", "2", " exact");
    against_baseline("word-far", wrapping, "50");
    mean_of({"keys-open", "keys-cave", "keys-maze", "keys-huge"}, "keys --threads 1", "2.5", "6");
    against_baseline("keys-doors", "keys --threads 1", "1");
    against_baseline("boggle", "find --threads 1 --rules boggle --score", "2");
    for (const char* name : {"route-1", "route-4"}) against_baseline(name, "route", "100");
    std::ofstream(build + "/bench/chart.svg") << chart(bars_);
  }

 private:
  double against_baseline(const std::string& name, const std::string& words,
                          const std::string& target, const char* suffix = "") {
    const std::string problem = name.substr(0, name.find('-'));
    const Launch baseline{
        {build + (problem == "route" ? "/bench/baseline_route" : "/bench/baseline_baselines"),
         problem, suite_.word_list()},
        suite_.input(name)};
    const auto times = race({baseline,
                             suite_.lexwalk(words, name),
                             {{build + "/bench/baseline_read"}, suite_.input(name)}},
                            scratch);
    std::string first_word;
    std::ifstream(times[0].output_path) >> first_word;
    const bool gave_up = first_word == "unfinished";
    if (!gave_up) require_agreement(times, name);
    const double ratio = times[0].seconds / times[1].seconds;
    row("{} | `{}` | {:.0f} | {:.1f} | **{:.1f}**{} | {} | {:.1f} | {}", name, words,
        1e3 * times[0].seconds, 1e3 * times[1].seconds, ratio,
        gave_up ? " or more: the baseline gave up" : "", target, 1e3 * times[2].seconds,
        times[1].peak_kibibytes / 1024);
    bars_.push_back({name + suffix, ratio});
    return ratio;
  }

  void mean_of(const std::vector<std::string>& names, const std::string& words,
               const std::string& each_target, const std::string& target) {
    double product = 1;
    for (const std::string& name : names) product *= against_baseline(name, words, each_target);
    row("their geometric mean | | | | **{:.1f}** | {} | |",
        std::pow(product, 1.0 / static_cast<double>(names.size())), target);
  }

  Suite& suite_;
  std::vector<Bar> bars_;
};

}  // namespace

void speed(Suite& suite) { Races(suite).run(); }

}  // namespace lexwalk::bench
