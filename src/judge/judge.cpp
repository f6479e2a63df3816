#include "judge/judge.hpp"

#include <deque>
#include <utility>

#include "judge/examination.hpp"
#include "judge/file_check.hpp"
#include "judge/inquest.hpp"
#include "judge/reduction.hpp"

namespace lexwalk::detail::judge {
namespace {

/// Bounds the inputs that wait in memory behind one slow run.
constexpr std::size_t most_jobs_out = 64;
constexpr std::size_t most_small_bytes = 2000;

}  // namespace

/// Goes through the stages, and brings outcomes to each in the order of its probes.
class Judge::Proceedings {
 public:
  Proceedings(const contest::Problem& problem, const Settings& settings)
      : settings_(settings),
        judgement_{.seed = settings.seed, .limits = settings.limits},
        stage_(std::make_unique<Examination>(problem, settings, judgement_, evidence_)) {}

  std::optional<Job> next() {
    if (!stage_ || out_.size() == most_jobs_out) return std::nullopt;
    std::optional<Probe> probe = upcoming_ ? std::exchange(upcoming_, {}) : stage_->next();
    if (!probe) return std::nullopt;
    Job job{.number = first_out_ + out_.size(),
            .input = probe->input.text(),
            .seconds = settings_.limits.seconds * probe->patience,
            .input_file = std::move(probe->input_file)};
    job.is_small = !probe->is_demanding && job.input.size() <= most_small_bytes;
    out_.push_back({std::move(probe->input)});
    return job;
  }

  [[nodiscard]] bool wants(std::size_t number) const {
    return number >= first_out_ && number - first_out_ < out_.size();
  }

  void take(std::size_t number, Outcome outcome) {
    if (!wants(number)) return;
    out_[number - first_out_].outcome = std::move(outcome);
    while (!out_.empty() && out_.front().outcome) hear_first();
    // Looking ahead lets `is_done` be true as soon as the last outcome is in.
    while (stage_ && out_.empty() && !(upcoming_ = stage_->next())) stage_ = following_stage();
  }

  [[nodiscard]] bool is_done() const { return !stage_; }
  [[nodiscard]] Progress progress() const {
    return stage_ ? stage_->progress() : Progress{"testing", 1};
  }
  [[nodiscard]] const Judgement& judgement() const { return judgement_; }

 private:
  struct JobOut {
    contest::Input input;
    std::optional<Outcome> outcome{};
  };

  void hear_first() {
    JobOut job = std::move(out_.front());
    out_.pop_front();
    ++first_out_;
    Trial trial =
        assess(std::move(job.input), std::move(job.outcome).value_or(Outcome{}), settings_.limits);
    if (stage_->hear(std::move(trial)) == Rest::wanted) return;
    first_out_ += out_.size();
    out_.clear();
  }

  std::unique_ptr<Stage> following_stage() {
    if (judgement_.verdict == Verdict::accepted || judgement_.diagnosis) return nullptr;
    if (++stages_done_ == 1) return std::make_unique<FileCheck>(judgement_, settings_.offers_files);
    if (!judgement_.trial.shows_a_fault()) return nullptr;
    // Shrinking comes first, so that a diagnosis explains the very input that is shown.
    if (stages_done_ == 2)
      return std::make_unique<Reduction>(judgement_.trial, settings_.shrink_seconds, evidence_);
    return stages_done_ == 3 ? std::make_unique<Inquest>(judgement_, evidence_) : nullptr;
  }

  Settings settings_;
  Judgement judgement_;
  /// The runs that ended by themselves, which a diagnosis must explain.
  std::vector<Trial> evidence_;
  std::unique_ptr<Stage> stage_;
  int stages_done_ = 0;

  std::optional<Probe> upcoming_;
  std::deque<JobOut> out_;
  /// The number of the job at the front of `out_`.
  std::size_t first_out_ = 0;
};

Judge::Judge(const contest::Problem& problem, const Settings& settings)
    : proceedings_(std::make_unique<Proceedings>(problem, settings)) {}
Judge::~Judge() = default;

std::optional<Job> Judge::next() { return proceedings_->next(); }
void Judge::take(std::size_t number, Outcome outcome) {
  proceedings_->take(number, std::move(outcome));
}
bool Judge::wants(std::size_t number) const { return proceedings_->wants(number); }
bool Judge::is_done() const { return proceedings_->is_done(); }
Progress Judge::progress() const { return proceedings_->progress(); }
const Judgement& Judge::judgement() const { return proceedings_->judgement(); }

}  // namespace lexwalk::detail::judge
