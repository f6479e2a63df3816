#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/supervisor.hpp"

namespace lexwalk::detail::judge {

struct Command {
  std::vector<std::string> words;
  std::string folder = ".";
  /// `NAME=value` settings that override this process's own.
  std::vector<std::string> environment{};
};

struct Run {
  Usage usage;
  std::string output;
  std::string errors;  ///< Only the end of standard error.
  bool flooded = false;
  bool was_called_off = false;
};

/// Runs a command, without a shell, on `input`. When this returns, nothing that it started is left.
/// `call_off` is asked now and then whether to end the run early.
[[nodiscard]] Run run_command(const Command& command, std::string_view input,
                              const RunLimits& limits, const std::function<bool()>& call_off);

}  // namespace lexwalk::detail::judge
