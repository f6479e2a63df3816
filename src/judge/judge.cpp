#include "judge/judge.hpp"

#include "judge/shrink.hpp"
#include "judge/workshop.hpp"
#include "lexwalk/errors.hpp"
#include "machine/meter.hpp"

namespace lexwalk::detail::judge {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds time_for_extra_tests{2};
/// After this many runs over a limit, the search for a wrong answer is given up.
constexpr std::size_t most_slow_runs = 2;

/// Runs the plan's tests on every thread, and settles on a verdict.
class Examination {
 public:
  Examination(const Request& request, const Solution& solution, Team& team, Judgement& judgement)
      : request_(request),
        solution_(solution),
        team_(team),
        judgement_(judgement),
        plan_(contest::make_plan(request.problem, request.seed)) {}

  void run() {
    const auto start = Clock::now();
    run_tests(plan_.small, Clock::time_point::max());
    if (Clock::now() - start < time_for_extra_tests && !confirmed_) {
      run_tests(plan_.extra,
                Clock::now() + std::chrono::duration_cast<Clock::duration>(time_for_extra_tests));
    }
    run_tests(plan_.large, Clock::time_point::max());
    if (!wrong_ && confirmed_) adopt(*confirmed_);
  }

 private:
  struct Finding {
    std::size_t position;
    contest::TestId test;
    Trial trial;
  };

  [[nodiscard]] bool is_cancelled() const { return *request_.cancel; }

  void adopt(Finding finding) {
    judgement_.verdict = finding.trial.verdict;
    judgement_.test = finding.test;
    judgement_.trial = std::move(finding.trial);
  }

  void run_tests(const std::vector<contest::TestId>& tests, Clock::time_point deadline) {
    next_ = 0;
    while (!wrong_ && next_ < tests.size() && slow_runs_ < most_slow_runs &&
           Clock::now() < deadline) {
      team_.run([&](unsigned) {
        while (!is_cancelled() && !must_pause_ && Clock::now() < deadline) {
          const std::size_t position = next_++;
          if (position >= tests.size()) return;
          run_test(tests[position], position, &tests != &plan_.extra);
        }
      });
      if (is_cancelled()) throw Interrupted{Stop::cancelled};
      settle_suspects();
    }
  }

  void run_test(const contest::TestId& test, std::size_t position, bool is_in_bar) {
    const auto call_off = [&] {
      request_.on_progress("testing", share(bar_done_, plan_.small.size() + plan_.large.size()));
      return is_cancelled() || position > first_wrong_;
    };
    const contest::Input input =
        contest::generate(request_.problem, *test.family, test.seed, test.size);
    Finding finding{position, test, try_input(solution_, input, slow_runs_ == 0, call_off)};
    bar_done_ += is_in_bar ? 1 : 0;
    const std::lock_guard lock(mutex_);
    if (finding.trial.run.was_called_off) return;
    ++judgement_.tests_run;
    if (finding.trial.is_over_a_limit()) {
      suspects_.push_back(std::move(finding));
      must_pause_ = true;
    } else {
      record(std::move(finding));
    }
  }

  /// Keeps the earliest wrong answer, so that threads do not change it, or else the slowest run.
  void record(Finding finding) {
    if (finding.trial.verdict != Verdict::accepted && finding.position < first_wrong_) {
      first_wrong_ = finding.position;
      wrong_ = must_pause_ = true;
      adopt(std::move(finding));
    } else if (!wrong_ &&
               finding.trial.run.usage.cpu_seconds >= judgement_.trial.run.usage.cpu_seconds) {
      adopt(std::move(finding));
    }
  }

  /// A run over a limit is repeated, alone, before it counts. Even then the tests go on for a
  /// while, since a wrong answer matters more.
  void settle_suspects() {
    std::ranges::sort(suspects_, {}, &Finding::position);
    for (Finding& suspect : suspects_) {
      if (wrong_ || confirmed_) break;
      suspect.trial = try_input(solution_, suspect.trial.input, false, [&] {
        request_.on_progress("running a slow test again", 1);
        return is_cancelled();
      });
      if (is_cancelled()) throw Interrupted{Stop::cancelled};
      if (suspect.trial.is_over_a_limit()) {
        confirmed_ = suspect;
      } else {
        record(suspect);
      }
    }
    if (confirmed_ && !suspects_.empty()) ++slow_runs_;
    suspects_.clear();
    must_pause_ = false;
  }

  const Request& request_;
  const Solution& solution_;
  Team& team_;
  Judgement& judgement_;
  contest::Plan plan_;

  std::mutex mutex_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> bar_done_ = 0;
  std::atomic<std::size_t> first_wrong_ = SIZE_MAX;
  std::atomic<bool> must_pause_ = false;
  bool wrong_ = false;
  std::size_t slow_runs_ = 0;
  std::vector<Finding> suspects_;
  std::optional<Finding> confirmed_;
};

void set_limits(const Request& request, const Language& language, Judgement& judgement) {
  const contest::Limits& limits = contest::limits_of(request.problem);
  const Allowance seconds = request.sanitize ? Allowance{10, 0} : language.seconds;
  const Allowance mebibytes = request.sanitize ? Allowance{4, 512} : language.mebibytes;
  const double allowed = static_cast<double>(limits.mebibytes) * mebibytes.factor + mebibytes.extra;
  judgement.seconds_allowed =
      request.seconds.value_or(limits.seconds * seconds.factor + seconds.extra);
  judgement.bytes_allowed = request.mebibytes.value_or(static_cast<std::uint64_t>(allowed)) << 20;
}

void shrink_failure(const Request& request, const Solution& solution, bool starts_slowly,
                    Team& team, Judgement& judgement) {
  const Seconds allowed(request.shrink_seconds.value_or(starts_slowly ? 12 : 2));
  const auto start = Clock::now();
  judgement.trial =
      shrink(solution, std::move(judgement.trial), starts_slowly ? 40 : 300, team, [&] {
        const double used = (Clock::now() - start) / allowed;
        request.on_progress("shrinking", std::min(used, 1.0));
        return used >= 1 || *request.cancel;
      });
  if (*request.cancel) throw Interrupted{Stop::cancelled};
}

}  // namespace

Judgement judge_solution(const Request& request) {
  const std::filesystem::path source = request.solution.at(0);
  const Language& language =
      language_for(request.is_command ? ".cpp" : source.extension().string());
  if (request.sanitize && (request.is_command || !language.can_sanitize)) {
    throw InputError("--sanitize needs a C or C++ source file");
  }
  Judgement judgement;
  set_limits(request, language, judgement);

  Workshop workshop([&] {
    request.on_progress("compiling", 0);
    return request.cancel->load();
  });
  if (const auto messages =
          request.is_command ? std::nullopt : workshop.build(source, language, request.sanitize)) {
    judgement.verdict = Verdict::compile_error;
    judgement.compiler_messages = *messages;
    return judgement;
  }
  const Solution solution{request.is_command ? workshop.command(request.solution)
                                             : workshop.command(language, judgement.bytes_allowed),
                          judgement.seconds_allowed, judgement.bytes_allowed,
                          request.is_command ? "" : language.how_to_install};

  Team team(resolve_threads(request.threads));
  Examination(request, solution, team, judgement).run();
  judgement.original_bytes = judgement.trial.input.text().size();
  if (judgement.verdict != Verdict::accepted && !judgement.trial.is_over_a_limit()) {
    // Nothing is known of a command but how long its run took.
    const bool starts_slowly =
        request.is_command ? judgement.trial.run.usage.cpu_seconds > 0.008 : language.starts_slowly;
    shrink_failure(request, solution, starts_slowly, team, judgement);
  }
  return judgement;
}

}  // namespace lexwalk::detail::judge
