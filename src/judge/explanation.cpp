#include "judge/crash.hpp"
#include "judge/present.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::judge {
namespace {

using Phrases = std::vector<Phrase>;

Phrase crash_phrase(const Judgement& judgement) {
  const Outcome& outcome = judgement.trial.outcome;
  const CrashSite site = find_crash_site(outcome.errors, judgement.source_name);
  const std::string error = site.error.empty() ? printable(outcome.crash) : site.error;
  if (site.line == 0) return {"It crashed: " + error, "실행 중에 멈췄습니다: " + error};
  return {formatted("It crashed on line {}: {}", site.line, error),
          formatted("{}번째 줄에서 멈췄습니다: {}", site.line, error)};
}

Phrase limit_phrase(const Judgement& judgement) {
  const Outcome& outcome = judgement.trial.outcome;
  const Limits& limits = judgement.limits;
  if (judgement.verdict == Verdict::memory_limit) {
    return {formatted("It needed more than the {} MiB allowed, on both of two runs.",
                      limits.bytes >> 20),
            formatted("두 번 실행했고 두 번 모두 메모리 제한 {} MiB를 넘었습니다.",
                      limits.bytes >> 20)};
  }
  if (outcome.ending == Ending::asleep) {
    return {
        "The clock stopped it while it was using no processor: it sleeps, or waits for "
        "something that never comes.",
        "CPU를 쓰지 않는 채로 시간이 지나 중단했습니다. 잠들어 있거나, 오지 않는 무언가를 "
        "기다리고 있습니다."};
  }
  const bool has_finished = outcome.ending == Ending::finished;
  return {
      formatted("It {} {:.2f} s against a limit of {:g} s, on the second of two slow runs. Times "
                "are relative to this machine.",
                has_finished ? "took" : "was stopped after", outcome.seconds, limits.seconds),
      formatted("제한은 {:g}초인데 {:.2f}초{}. 두 번 실행해 두 번 모두 넘었으며, 시간은 이 컴퓨터 "
                "기준입니다.",
                limits.seconds, outcome.seconds,
                has_finished ? "가 걸렸습니다" : "가 지나 중단했습니다")};
}

void explain_limit(const Judgement& judgement, Phrases& phrases) {
  phrases.push_back(limit_phrase(judgement));
  if (judgement.diagnosis) return;
  if (judgement.passed == 0) {
    phrases.push_back(
        {"It passed no test, not even the smallest. Look for a loop that never ends.",
         "가장 작은 테스트도 통과하지 못했습니다. 끝나지 않는 반복이 있는지 살펴보세요."});
    return;
  }
  phrases.push_back(
      {formatted("Every answer that it finished was right, and it passed {} tests.",
                 judgement.passed),
       formatted("끝까지 계산한 답은 모두 맞았고, 테스트 {}개를 통과했습니다.", judgement.passed)});
}

}  // namespace

std::vector<Phrase> explanation(const Judgement& judgement) {
  Phrases phrases;
  if (judgement.verdict == Verdict::runtime_error) phrases.push_back(crash_phrase(judgement));
  if (judgement.trial.outcome.ending == Ending::flooded) {
    phrases.push_back(
        {"It printed without end, and was stopped.", "출력이 끝없이 이어져 중단했습니다."});
  }
  if (judgement.trial.is_over_a_limit()) explain_limit(judgement, phrases);
  if (judgement.diagnosis) {
    phrases.push_back(judgement.diagnosis->fault);
    phrases.push_back(judgement.diagnosis->remedy);
  }
  return phrases;
}

}  // namespace lexwalk::detail::judge
