#include "system/windows/job.hpp"

#include <psapi.h>

#include <utility>

#include "system/windows/job_figures.hpp"

namespace lexwalk::system {
namespace {

std::uint64_t ticks_in(const FILETIME& time) {
  return std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

std::uint64_t machine_idle_ticks() {
  FILETIME idle{};
  GetSystemTimes(&idle, nullptr, nullptr);
  return ticks_in(idle);
}

std::uint64_t cpu_ticks_of(HANDLE process) {
  FILETIME created{};
  FILETIME ended{};
  FILETIME kernel{};
  FILETIME user{};
  GetProcessTimes(process, &created, &ended, &kernel, &user);
  return ticks_in(kernel) + ticks_in(user);
}

template <class Information>
Information query(HANDLE job, JOBOBJECTINFOCLASS kind) {
  Information information{};
  QueryInformationJobObject(job, kind, &information, sizeof information, nullptr);
  return information;
}

auto accounts_of(HANDLE job) {
  return query<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION>(job, JobObjectBasicAccountingInformation);
}

}  // namespace

Job::Job(const RunLimits& limits)
    : job_(owned(CreateJobObjectW(nullptr, nullptr))), machine_idle_ticks_(machine_idle_ticks()) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION settings{};
  // Without the second flag, a crash would wait for someone to close its dialogue box.
  settings.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_JOB_MEMORY;
  // This only shields the machine between samples. It counts untouched memory, so it is loose.
  settings.JobMemoryLimit = limits.memory_bytes + (std::uint64_t{2} << 30);
  if (SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &settings,
                              sizeof settings) == 0)
    throw_last_error();
}

void Job::start(const PROCESS_INFORMATION& suspended) {
  process_.reset(suspended.hProcess);
  const Handle thread(suspended.hThread);
  if (AssignProcessToJobObject(job_.get(), process_.get()) == 0) {
    const DWORD error = GetLastError();
    TerminateProcess(process_.get(), 1);
    SetLastError(error);
    throw_last_error();
  }
  ResumeThread(thread.get());
}

bool Job::ends_within(int milliseconds) const {
  return WaitForSingleObject(process_.get(), milliseconds) != WAIT_TIMEOUT;
}

Sample Job::sample(double interval) {
  const auto accounts = accounts_of(job_.get());
  const auto peaks =
      query<JOBOBJECT_EXTENDED_LIMIT_INFORMATION>(job_.get(), JobObjectExtendedLimitInformation);
  PROCESS_MEMORY_COUNTERS memory{};
  K32GetProcessMemoryInfo(process_.get(), &memory, sizeof memory);
  const std::uint64_t idle_before = std::exchange(machine_idle_ticks_, machine_idle_ticks());
  return sample_from({.job_ticks = static_cast<std::uint64_t>(accounts.TotalUserTime.QuadPart +
                                                              accounts.TotalKernelTime.QuadPart),
                      .job_peak_committed_bytes = peaks.PeakJobMemoryUsed,
                      .processes_started = accounts.TotalProcesses,
                      .first_process_ticks = cpu_ticks_of(process_.get()),
                      .first_process_peak_resident_bytes = memory.PeakWorkingSetSize,
                      .machine_idle_ticks = machine_idle_ticks_ - idle_before},
                     interval);
}

DWORD Job::finish() {
  TerminateJobObject(job_.get(), 1);
  WaitForSingleObject(process_.get(), INFINITE);
  DWORD exit_code = 1;
  GetExitCodeProcess(process_.get(), &exit_code);
  // A process counts as active while any handle to it is open, and a virus scanner may keep one.
  process_.reset();
  for (int tries = 0; tries < 50 && accounts_of(job_.get()).ActiveProcesses != 0; ++tries) Sleep(1);
  return exit_code;
}

}  // namespace lexwalk::system
