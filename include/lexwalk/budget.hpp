#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

namespace lexwalk {

/// What ended a search before it had proved its answer.
enum class Stop { none, time_limit, memory_limit, cancelled };

/// How far a search has come. A search for a best length gives bounds, any other a fraction.
struct Progress {
  double fraction = 0;
  std::uint64_t lower_bound = 0;
  std::uint64_t upper_bound = 0;  ///< 0 where only `fraction` applies.
};

/// What one call may spend. A call that runs out returns what it knows, with `exact` false.
struct Budget {
  std::optional<std::chrono::duration<double>> time_limit{};
  /// Working memory, the grid included.
  std::size_t memory_bytes = std::size_t{2} << 30;
  /// 0 means one for each processor that the process may use. Small inputs start none.
  unsigned threads = 0;
  /// Set it from another thread or a signal handler to stop the call.
  const std::atomic<bool>* cancel = nullptr;
  /// Called about ten times a second, from any of the call's threads but one at a time.
  std::function<void(const Progress&)> on_progress{};
};

}  // namespace lexwalk
