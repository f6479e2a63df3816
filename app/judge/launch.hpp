#pragma once

#include "judge/trial.hpp"
#include "system/process.hpp"

// One run of a compiler or a solution, in the judge's terms.
namespace lexwalk::app {

/// A temporary folder that is removed with this object.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void write(std::string_view name, std::string_view text) const;
  /// The settings for a program that is run, which keep its own temporary files here too.
  [[nodiscard]] std::vector<std::string> environment() const;

 private:
  std::filesystem::path path_;
};

struct Launch {
  system::Command command;
  /// Said if the program is missing.
  std::string_view how_to_install{};
};

/// The stack that a solution gets: all its memory, up to what every system and runtime allows.
[[nodiscard]] std::uint64_t stack_bytes_within(std::uint64_t memory_bytes);

// These throw `InputError` if the program cannot be started, and `Interrupted` on Ctrl-C.

[[nodiscard]] system::Run run_tool(const Launch& launch);

/// Empty if it was called off.
[[nodiscard]] std::optional<detail::judge::Outcome> run_solution(
    const Launch& launch, std::string_view input, const detail::judge::Limits& limits,
    const std::function<bool()>& call_off = [] { return false; });

/// Shows how far the work is, if it has not just been shown.
void show_stage(std::string_view stage, double fraction);

}  // namespace lexwalk::app
