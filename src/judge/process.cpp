#include "judge/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace lexwalk::detail::judge {
namespace {

constexpr std::size_t most_output_bytes = 1 << 20;
constexpr std::size_t error_bytes_kept = 1 << 14;

void require(bool succeeded, int error = errno) {
  if (!succeeded) throw std::system_error(error, std::generic_category(), "cannot run a process");
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) { require(number >= 0); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  [[nodiscard]] int get() const { return number_; }
  void reset() {
    if (number_ >= 0) close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

struct Ends {
  Descriptor ours;
  Descriptor theirs;
};

Ends make_ends(bool both_ways) {
  std::array<int, 2> ends{};
  const int result = both_ways ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                               : pipe2(ends.data(), O_CLOEXEC);
  require(result == 0);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// `descriptors` become the supervisor's 0 to 3.
pid_t start_supervisor(const Command& command, const std::array<int, 4>& descriptors) {
  std::vector<std::string> words{"lexwalk", std::string(supervisor_flag), command.folder};
  words.insert(words.end(), command.words.begin(), command.words.end());
  std::vector<std::string> environment = command.environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    const auto overrides = [&](const std::string& own) {
      return own.starts_with(setting.substr(0, setting.find('=') + 1));
    };
    if (std::ranges::none_of(command.environment, overrides)) environment.emplace_back(setting);
  }

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int number = 0; number < 4; ++number)
    posix_spawn_file_actions_adddup2(&actions, descriptors[number], number);
  // A session of its own keeps Ctrl-C from the child, and SIGTERM must wait for the supervisor.
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGTERM);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &blocked);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  pid_t supervisor = 0;
  const int error = posix_spawn(&supervisor, "/proc/self/exe", &actions, &attributes,
                                pointers_to(words).data(), pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  require(error == 0, error);
  return supervisor;
}

/// Reads both streams until they close, which they do when the supervisor ends.
void collect(pid_t supervisor, int output, int errors, const std::function<bool()>& call_off,
             Run& run) {
  std::array<pollfd, 2> streams{{{output, POLLIN, 0}, {errors, POLLIN, 0}}};
  std::array<char, 1 << 14> chunk{};
  while (streams[0].fd >= 0 || streams[1].fd >= 0) {
    const int ready = poll(streams.data(), streams.size(), 20);
    for (pollfd& stream : streams) {
      if (ready <= 0 || stream.revents == 0) continue;
      const ssize_t count = read(stream.fd, chunk.data(), chunk.size());
      if (count <= 0) {
        stream.fd = -1;
      } else if (stream.fd == errors) {
        run.errors.append(chunk.data(), count);
        run.errors.erase(0, run.errors.size() - std::min(run.errors.size(), error_bytes_kept));
      } else if (!run.flooded) {
        run.flooded = run.output.append(chunk.data(), count).size() > most_output_bytes;
      }
    }
    run.was_called_off = run.was_called_off || call_off();
    if (run.flooded || run.was_called_off) kill(supervisor, SIGTERM);
  }
}

}  // namespace

Run run_command(const Command& command, std::string_view input, const RunLimits& limits,
                const std::function<bool()>& call_off) {
  // A file, unlike a pipe, does not care whether the command ever reads it.
  const Descriptor input_file(memfd_create("input", MFD_CLOEXEC));
  const ssize_t written = pwrite(input_file.get(), input.data(), input.size(), 0);
  require(written == std::ssize(input));
  Ends output = make_ends(false);
  Ends errors = make_ends(false);
  Ends channel = make_ends(true);
  const ssize_t sent = write(channel.ours.get(), &limits, sizeof limits);
  require(sent == sizeof limits);

  const pid_t supervisor = start_supervisor(
      command, {input_file.get(), output.theirs.get(), errors.theirs.get(), channel.theirs.get()});
  for (Ends* ends : {&output, &errors, &channel}) ends->theirs.reset();
  Run run;
  collect(supervisor, output.ours.get(), errors.ours.get(), call_off, run);
  while (waitpid(supervisor, nullptr, 0) < 0 && errno == EINTR) {
  }
  Usage usage;
  require(read(channel.ours.get(), &usage, sizeof usage) == sizeof usage, ECHILD);
  run.usage = usage;
  return run;
}

}  // namespace lexwalk::detail::judge
