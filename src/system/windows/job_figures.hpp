#pragma once

#include "system/watchdog.hpp"

// The arithmetic on what Windows reports. It needs no Windows header, so any system can test it.
namespace lexwalk::system {

/// Times are in ticks of 100 ns.
struct JobFigures {
  std::uint64_t job_ticks = 0;
  std::uint64_t job_peak_committed_bytes = 0;
  std::uint64_t processes_started = 0;
  std::uint64_t first_process_ticks = 0;
  std::uint64_t first_process_peak_resident_bytes = 0;
  /// Of all processors together, since the last sample.
  std::uint64_t machine_idle_ticks = 0;
};

[[nodiscard]] inline Sample sample_from(const JobFigures& figures, double interval) {
  const auto seconds = [](std::uint64_t ticks) { return static_cast<double>(ticks) / 1e7; };
  // A job counts memory that is never touched, such as a generous array. The contest does not, so
  // that count serves only where there are several processes to add up.
  const std::uint64_t committed =
      figures.processes_started > 1 ? figures.job_peak_committed_bytes : 0;
  return {.cpu_seconds = seconds(std::max(figures.job_ticks, figures.first_process_ticks)),
          .bytes = std::max(committed, figures.first_process_peak_resident_bytes),
          .may_be_queueing = seconds(figures.machine_idle_ticks) < interval / 2};
}

}  // namespace lexwalk::system
