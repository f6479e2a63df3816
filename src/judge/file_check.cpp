#include "judge/file_check.hpp"

#include "judge/crash.hpp"

namespace lexwalk::detail::judge {
namespace {

Diagnosis reads_input_file() {
  return {
      "reads-input-file",
      {"It opens the file input.txt, but the input comes on standard input.",
       "input.txt 파일을 열지만, 입력은 표준 입력으로 주어집니다."},
      {"Remove each line that opens a file; in C or C++ it can stay inside #ifndef "
       "ONLINE_JUDGE.",
       "파일을 여는 줄을 모두 지우세요. C나 C++에서는 #ifndef ONLINE_JUDGE 안에 두어도 됩니다."}};
}

bool look_alike(const Outcome& one, const Outcome& other) {
  return one.ending == other.ending && one.output == other.output;
}

}  // namespace

FileCheck::FileCheck(Judgement& judgement, bool offers_files) : judgement_(judgement) {
  const Trial& failure = judgement.trial;
  // Only the error counts, since a runtime also quotes the source.
  const std::string error = find_crash_site(failure.outcome.errors, "").error;
  const bool names_the_file = error.find("input.txt") != std::string::npos;
  if (names_the_file && judgement.passed == 0) {
    judgement.diagnosis = reads_input_file();
    return;
  }
  // A solution that reads nothing is right only by chance.
  if (!offers_files || judgement.passed > judgement.tests / 2) return;
  const contest::Problem& problem = *failure.input.problem;
  const contest::Input example{&problem, {problem.example()}};
  probes_ = {{.input = failure.input, .input_file = example.text()},
             {.input = example, .input_file = example.text()},
             {.input = example, .input_file = failure.input.text()}};
}

std::optional<Probe> FileCheck::next() {
  if (given_ == probes_.size()) return std::nullopt;
  return probes_[given_++];
}

Rest FileCheck::hear(Trial trial) {
  const bool is_hopeless = outcomes_.empty() && trial.outcome.ending != Ending::finished;
  if (is_hopeless) {
    given_ = probes_.size();
    return Rest::dropped;
  }
  outcomes_.push_back(std::move(trial.outcome));
  if (outcomes_.size() < probes_.size()) return Rest::wanted;
  const bool ignores_its_input = look_alike(outcomes_[0], outcomes_[1]);
  const bool heeds_the_file = !look_alike(outcomes_[1], outcomes_[2]) ||
                              outcomes_[0].ending != judgement_.trial.outcome.ending;
  if (ignores_its_input && heeds_the_file) judgement_.diagnosis = reads_input_file();
  return Rest::wanted;
}

}  // namespace lexwalk::detail::judge
