#include "judge/supervisor.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <vector>

namespace lexwalk::detail::judge {
namespace {

struct Process {
  pid_t id = 0;
  double cpu_seconds = 0;
  std::uint64_t resident_bytes = 0;
};

/// Every process below this one, from the fields that proc(5) gives for /proc/PID/stat.
std::vector<Process> descendants() {
  std::multimap<pid_t, Process> by_parent;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const auto id = static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
    if (id == 0) continue;
    std::ifstream file(entry.path() / "stat");
    std::string text;
    std::getline(file, text, '\0');
    // The command's name comes before these fields, and may hold any character.
    std::istringstream rest(text.substr(std::min(text.rfind(')'), text.size())));
    std::string state;
    std::array<double, 25> fields{};
    rest >> state >> state;
    for (std::size_t number = 4; number < fields.size(); ++number) rest >> fields[number];
    if (!rest) continue;
    const double ticks = fields[14] + fields[15] + fields[16] + fields[17];
    by_parent.emplace(static_cast<pid_t>(fields[4]),
                      Process{id, ticks / static_cast<double>(sysconf(_SC_CLK_TCK)),
                              static_cast<std::uint64_t>(fields[24]) * sysconf(_SC_PAGESIZE)});
  }
  std::vector<Process> found{{getpid()}};
  for (std::size_t next = 0; next < found.size(); ++next) {
    while (const auto child = by_parent.extract(found[next].id)) found.push_back(child.mapped());
  }
  found.erase(found.begin());
  return found;
}

void set_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void become(char** words, const RunLimits& limits, int error_pipe) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  // As on a contest's judge, only the memory limit bounds a recursion.
  set_limit(RLIMIT_STACK, std::min<std::uint64_t>(limits.memory_bytes / 2, 256U << 20));
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, 256U << 20);
  if (chdir(words[0]) == 0) execvp(words[1], words + 1);
  const int error = errno;
  _exit(write(error_pipe, &error, sizeof error) < 0 ? 126 : 127);
}

/// Waits until the child ends, passes a limit, or the judge calls the run off.
void watch(pid_t child, const RunLimits& limits, const sigset_t& signals, Usage& usage) {
  const auto start = std::chrono::steady_clock::now();
  auto next_look = start + std::chrono::milliseconds(20);
  while (waitpid(child, &usage.wait_status, WNOHANG) != child) {
    constexpr timespec pause{0, 5'000'000};
    usage.was_stopped = sigtimedwait(&signals, nullptr, &pause) == SIGTERM;
    if (const auto now = std::chrono::steady_clock::now(); now >= next_look) {
      std::uint64_t bytes = 0;
      double seconds = 0;
      for (const Process& process : descendants()) {
        bytes += process.resident_bytes;
        seconds += process.cpu_seconds;
      }
      usage.peak_bytes = std::max(usage.peak_bytes, bytes);
      usage.was_stopped = usage.was_stopped || bytes > limits.memory_bytes ||
                          seconds > limits.cpu_seconds ||
                          now - start > std::chrono::duration<double>(limits.clock_seconds);
      next_look = std::chrono::steady_clock::now() + std::chrono::milliseconds(30);
    }
    if (usage.was_stopped) return;
  }
}

void end_descendants(pid_t group) {
  kill(-group, SIGKILL);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped != 0) continue;
    for (const Process& process : descendants()) kill(process.id, SIGKILL);
    usleep(200);
  }
}

double seconds_in(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

int supervise(char** words) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigaddset(&signals, SIGTERM);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  RunLimits limits;
  std::array<int, 2> error_pipe{};
  if (read(supervisor_channel, &limits, sizeof limits) != sizeof limits ||
      fcntl(supervisor_channel, F_SETFD, FD_CLOEXEC) != 0 ||
      pipe2(error_pipe.data(), O_CLOEXEC) != 0) {
    return 2;
  }
  Usage usage;
  const pid_t child = fork();
  if (child == 0) become(words, limits, error_pipe[1]);
  if (child < 0) usage.start_error = errno;
  close(error_pipe[1]);
  // The pipe closes without a word if the command starts.
  if (child > 0 && read(error_pipe[0], &usage.start_error, sizeof usage.start_error) >= 0) {
    watch(child, limits, signals, usage);
    end_descendants(child);
  }
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  usage.cpu_seconds = seconds_in(children.ru_utime) + seconds_in(children.ru_stime);
  usage.peak_bytes =
      std::max(usage.peak_bytes, static_cast<std::uint64_t>(children.ru_maxrss) * 1024);
  return write(supervisor_channel, &usage, sizeof usage) == sizeof usage ? 0 : 2;
}

}  // namespace lexwalk::detail::judge
