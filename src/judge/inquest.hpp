#pragma once

#include "judge/stage.hpp"
#include "judge/suspect.hpp"

namespace lexwalk::detail::judge {

/// Names the mistake behind a failure. Every variant of every known mistake starts as a suspect,
/// and is cleared by the first output that it cannot explain. Each mistake that is left is then
/// tested on inputs where it should bite and on others where it should not. A name is given only
/// if that leaves exactly one.
class Inquest final : public Stage {
 public:
  Inquest(Judgement& judgement, const std::vector<Trial>& evidence);

  std::optional<Probe> next() override;
  Rest hear(Trial trial) override;
  [[nodiscard]] Progress progress() const override;

 private:
  void keep_those_that_explain(const Trial& trial);
  /// Lists the questions for the first suspect whose mistake is not borne out yet, or concludes.
  void question_next_suspect();
  void add_small_questions(const Suspect& suspect);
  void conclude();

  Judgement& judgement_;
  const std::vector<Trial>& evidence_;
  const contest::Problem& problem_;
  std::vector<contest::Mistake> mistakes_;
  std::vector<Suspect> suspects_;
  std::vector<const contest::Mistake*> borne_out_;
  /// Small inputs of every family, from which questions are chosen.
  std::vector<contest::Input> pool_;

  const contest::Mistake* questioned_ = nullptr;
  /// Any hallmark comes first.
  std::vector<contest::Input> questions_;
  std::size_t given_ = 0;
  std::size_t heard_ = 0;
  int failures_ = 0;
  std::size_t runs_ = 0;
  std::size_t slow_runs_ = 0;
};

}  // namespace lexwalk::detail::judge
