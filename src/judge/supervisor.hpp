#pragma once

#include <cstdint>
#include <string_view>

namespace lexwalk::detail::judge {

// Every child runs under a supervisor, which is this program started again. Being small, it leaves
// the child's peak memory true. It inherits whatever the child orphans, so it can end all of that,
// and it does so even if the judge itself is killed.

inline constexpr std::string_view supervisor_flag = "--supervise";
/// A socket on which the supervisor reads `RunLimits` and writes `Usage`.
inline constexpr int supervisor_channel = 3;

struct RunLimits {
  double clock_seconds = 0;
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
};

struct Usage {
  int start_error = 0;  ///< The `errno` of a command that could not be started.
  int wait_status = 0;
  bool was_stopped = false;
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;
};

/// The supervisor's `main`. `words` holds a folder to run in, then a command, and ends in null.
[[nodiscard]] int supervise(char** words);

}  // namespace lexwalk::detail::judge
