#pragma once

#include "judge/languages.hpp"
#include "judge/launch.hpp"

namespace lexwalk::app {

/// What is to be built.
struct Recipe {
  const Language& language;
  std::string source;
  /// Where its own headers are.
  std::filesystem::path source_folder;
  std::uint64_t memory_bytes = 0;
  bool sanitizes = false;
};

/// A temporary folder in which one solution is built and run.
class Workshop {
 public:
  /// Builds it. Throws `InputError` if the compiler is missing.
  explicit Workshop(Recipe recipe);

  [[nodiscard]] bool is_built() const { return complaint_.empty(); }
  /// Why it is not built, starting with the first error.
  [[nodiscard]] const std::string& complaint() const { return complaint_; }
  /// What the contest would have minded.
  [[nodiscard]] std::vector<std::string> warnings() const;

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  [[nodiscard]] const Scratch& scratch() const { return scratch_; }
  [[nodiscard]] const std::string& file() const { return file_; }
  /// A run on a small input may trade speed for a quick start.
  [[nodiscard]] Launch launch(bool is_small) const;

  /// Throws `InputError` unless a right program in the same language builds and runs.
  void require_working_tools() const;

 private:
  void find_python();
  [[nodiscard]] std::string compile() const;
  [[nodiscard]] std::string compile_java();
  [[nodiscard]] Launch fill_in(std::string pattern, bool is_small = false) const;

  Recipe recipe_;
  Scratch scratch_;
  std::vector<std::string> environment_;
  std::string file_;
  std::string python_;
  std::string main_class_;
  std::string complaint_;
};

}  // namespace lexwalk::app
