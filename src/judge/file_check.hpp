#pragma once

#include "judge/stage.hpp"

namespace lexwalk::detail::judge {

/// Finds out whether a failing solution reads `input.txt` in place of its standard input: by its
/// complaint that the file is missing, or else by what it does once the file is there.
class FileCheck final : public Stage {
 public:
  FileCheck(Judgement& judgement, bool offers_files);

  std::optional<Probe> next() override;
  Rest hear(Trial trial) override;
  [[nodiscard]] Progress progress() const override { return {"diagnosing", 0}; }

 private:
  Judgement& judgement_;
  std::vector<Probe> probes_;
  std::size_t given_ = 0;
  std::vector<Outcome> outcomes_;
};

}  // namespace lexwalk::detail::judge
