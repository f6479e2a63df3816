// Races lexwalk against the baselines and against itself, and prints Markdown tables.
// Usage: bench_runner SEED WORD_LIST [SECTION...]
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <set>
#include <sstream>

#include "machine/format.hpp"
#include "runner/chart.hpp"
#include "runner/measure.hpp"

namespace lexwalk::bench {
namespace {

using detail::formatted;

const std::string build = LEXWALK_BUILD_FOLDER;
const std::string source = LEXWALK_SOURCE_FOLDER;
const std::string scratch = build + "/bench/scratch";
const std::string wrapping = "word --threads 1 --mod 4294967296";

class Benchmark {
 public:
  Benchmark(std::string seed, std::string word_list)
      : seed_(std::move(seed)), word_list_(std::move(word_list)) {}

  void speed() {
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

  void threads() {
    table("Two threads against one | One, ms | Two, ms | Ratio | Target");
    for (const auto& [name, words] : std::vector<std::pair<std::string, std::string>>{
             {"word-2", "word"},
             {"keys-caves", "keys"},
             {"alphabet-large", "alphabet --case-sensitive"},
             {"word-long", "word --mod 4294967296"}}) {
      const auto times = race(
          {lexwalk(words + " --threads 1", name), lexwalk(words + " --threads 2", name)}, scratch);
      require_agreement(times, name);
      row("{} | {:.1f} | {:.1f} | {:.2f} | 1.7", name, 1e3 * times[0].seconds,
          1e3 * times[1].seconds, times[0].seconds / times[1].seconds);
    }
  }

  void growth() {
    table("Change | From | To | Time grows by | Peak MiB");
    const auto grow = [&](const char* change, const std::string& words, const char* from,
                          const char* to) {
      const auto times = race({lexwalk(words, from), lexwalk(words, to)}, scratch);
      row("{} | {} | {} | {:.1f} | {}", change, from, to, times[1].seconds / times[0].seconds,
          times[1].peak_kibibytes / 1024);
    };
    grow("10 times the cases", "keys --threads 1", "keys-cave", "keys-caves");
    grow("10 times the cells", "keys --threads 1", "keys-spiral", "keys-spiral-huge");
    grow("10 times the cells", "word --threads 1 --mod 1000000007", "word-near", "word-huge");
    grow("10 times the letters", "word --threads 1 --mod 1000000007", "word-near", "word-long");
    grow("K from 5 to 200", wrapping, "word-near", "word-far");
  }

  void witnesses() {
    table("Over the plain answer (at most 30) | --json | --explain | Peak MiB");
    for (const std::string name :
         {"alphabet-evolved", "word-contest", "keys-contest", "keys-doors"}) {
      const std::string problem = name.substr(0, name.find('-'));
      const auto times = race({lexwalk(problem, name), lexwalk(problem + " --json", name),
                               lexwalk(problem + " --explain", name)},
                              scratch);
      row("{} | {:.1f} | {:.1f} | {}", name, times[1].seconds / times[0].seconds,
          times[2].seconds / times[0].seconds,
          std::max(times[1].peak_kibibytes, times[2].peak_kibibytes) / 1024);
    }
  }

  static void start_up() {
    table("Example | Empty program, ms | lexwalk, ms | Ratio (at most 1.5)");
    for (const std::string problem : {"alphabet", "word", "keys"}) {
      const std::string example = formatted("{}/examples/{}.txt", source, problem);
      const auto times = race(
          {{{build + "/bench/baseline_empty"}, example}, {{build + "/lexwalk", problem}, example}},
          scratch);
      row("{} | {:.2f} | {:.2f} | {:.2f}", problem, 1e3 * times[0].seconds, 1e3 * times[1].seconds,
          times[1].seconds / times[0].seconds);
    }
  }

  static void judge() {
    table("Solution | Verdict | Seconds | Target");
    const auto time = [&](const std::string& name, const std::string& problem,
                          const std::vector<std::string>& solution, int status, int target) {
      Launch launch{{build + "/lexwalk", "judge", problem}};
      launch.words.insert(launch.words.end(), solution.begin(), solution.end());
      const Measurement run = run_once(launch, scratch + "/verdict");
      if (run.status != status) throw std::runtime_error("the wrong verdict on " + name);
      row("{} | {} | {:.1f} | {}", name, status == 0 ? "accepted" : "caught and shrunk",
          run.seconds, target);
    };
    for (const std::string file :
         {"alphabet.cpp", "word.cpp", "keys.cpp", "word.java", "alphabet.py", "keys.py"}) {
      time(file, file.substr(0, file.find('.')), {formatted("{}/tests/solutions/{}", source, file)},
           0, file.ends_with("cpp") ? 10 : 60);
    }
    for (const auto& [problem, mistake] :
         std::vector<std::pair<std::string, std::string>>{{"alphabet", "never-unmarks"},
                                                          {"word", "forbids-revisits"},
                                                          {"keys", "forgets-doors"}}) {
      time(formatted("{}.cpp, {}", problem, mistake), problem,
           {"--", formatted("{}/tests/solution_{}", build, problem), mistake}, 1, 3);
    }
    time("examples/Main.java", "keys", {source + "/examples/Main.java"}, 1, 20);
  }

 private:
  static void table(std::string_view heading) {
    std::cout << "\n| " << heading << " |\n|";
    for (auto column = std::ranges::count(heading, '|'); column >= 0; --column) std::cout << "---|";
    std::cout << std::endl;
  }

  template <class... Values>
  static void row(fmt::format_string<Values...> pattern, Values&&... values) {
    std::cout << "| " << formatted(pattern, std::forward<Values>(values)...) << " |" << std::endl;
  }

  static void require_agreement(const std::vector<Measurement>& times, const std::string& name) {
    if (!answers_agree(times[0], times[1]))
      throw std::runtime_error("the answers differ on " + name);
  }

  /// Another process makes the input, since a child's peak memory includes this one's.
  std::string input(const std::string& name) {
    std::string path = formatted("{}/bench/data/{}.in", source, name);
    if (std::filesystem::exists(path)) return path;
    path = formatted("{}/{}.in", scratch, name);
    if (made_.insert(name).second) run_once({{build + "/bench/bench_workload", name, seed_}}, path);
    return path;
  }

  Launch lexwalk(const std::string& words, const std::string& workload) {
    Launch launch{{build + "/lexwalk"}, input(workload)};
    std::istringstream stream(words);
    for (std::string word; stream >> word;) launch.words.push_back(word);
    if (workload == "boggle") launch.words.insert(launch.words.end(), {"--words", word_list_});
    return launch;
  }

  double against_baseline(const std::string& name, const std::string& words,
                          const std::string& target, const char* suffix = "") {
    const std::string problem = name.substr(0, name.find('-'));
    const Launch baseline{
        {build + (problem == "route" ? "/bench/baseline_route" : "/bench/baseline_baselines"),
         problem, word_list_},
        input(name)};
    const auto times = race(
        {baseline, lexwalk(words, name), {{build + "/bench/baseline_read"}, input(name)}}, scratch);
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

  std::string seed_;
  std::string word_list_;
  std::set<std::string> made_;
  std::vector<Bar> bars_;
};

void run(const std::vector<std::string>& words) {
  if (words.size() < 2) throw std::runtime_error("usage: bench_runner SEED WORD_LIST [SECTION...]");
  std::filesystem::create_directories(scratch);
  std::ifstream processors("/proc/cpuinfo");
  std::string line;
  while (std::getline(processors, line) && !line.starts_with("model name")) {
  }
  std::cout << std::ifstream(
                   run_once({{build + "/lexwalk", "--version"}}, scratch + "/version").output_path)
                   .rdbuf()
            << line << std::endl;

  Benchmark benchmark(words[0], words[1]);
  const std::set<std::string> chosen(words.begin() + 2, words.end());
  const auto section = [&](const char* name, const std::function<void()>& print) {
    if (chosen.empty() || chosen.contains(name)) print();
  };
  section("speed", [&] { benchmark.speed(); });
  section("threads", [&] { benchmark.threads(); });
  section("growth", [&] { benchmark.growth(); });
  section("witnesses", [&] { benchmark.witnesses(); });
  section("start-up", Benchmark::start_up);
  section("judge", Benchmark::judge);
  std::filesystem::remove_all(scratch);
}

}  // namespace
}  // namespace lexwalk::bench

int main(int count, char** words) {
  try {
    lexwalk::bench::run({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << "bench: " << error.what() << '\n';
    return 1;
  }
}
