#pragma once

#include <filesystem>
#include <optional>

#include "judge/languages.hpp"
#include "judge/process.hpp"

namespace lexwalk::detail::judge {

/// A temporary folder in which one solution is built and run. It is removed with this object.
class Workshop {
 public:
  explicit Workshop(std::function<bool()> call_off);
  ~Workshop();
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  /// Returns the compiler's messages if it fails. Throws `InputError` if the source cannot be read
  /// or the compiler is missing.
  [[nodiscard]] std::optional<std::string> build(const std::filesystem::path& source,
                                                 const Language& language, bool sanitize);

  /// After `build`: the command that runs the solution.
  [[nodiscard]] Command command(const Language& language, std::uint64_t memory_bytes) const;
  /// A command of the user's own, which runs in the current folder.
  [[nodiscard]] Command command(std::vector<std::string> words) const;

 private:
  [[nodiscard]] std::vector<std::string> fill_in(std::string_view pattern,
                                                 std::uint64_t heap_bytes) const;
  [[nodiscard]] Run compile(const Language& language,
                            const std::vector<std::string>& more_flags) const;
  [[nodiscard]] std::string java_main_class() const;

  std::function<bool()> call_off_;
  std::filesystem::path folder_;
  std::string file_;
};

/// Throws `InputError` if a run's command could not be started at all.
void require_started(const Run& run, const Command& command, std::string_view how_to_install);

}  // namespace lexwalk::detail::judge
