#include "console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <mutex>
#include <utility>

#include "machine/meter.hpp"
#include "text/format.hpp"

namespace lexwalk::app {
namespace {

std::atomic<bool> is_stop_requested = false;
const auto start_time = std::chrono::steady_clock::now();
std::mutex progress_mutex;
bool is_progress_shown = false;

void stop_on(int signal) {
  // With no SA_RESTART, the signal also ends a wait for input or output.
  struct sigaction action {};
  action.sa_handler = [](int) { is_stop_requested = true; };
  sigaction(signal, &action, nullptr);
}

/// There is nowhere left to report a failure of this write.
void write_to_error(std::string_view text) {
  for (ssize_t count = 0;
       !text.empty() && (count = write(STDERR_FILENO, text.data(), text.size())) > 0;) {
    text.remove_prefix(count);
  }
}

void clear_progress() {
  if (std::exchange(is_progress_shown, false)) write_to_error("\r\x1b[K");
}

/// 0 unless the descriptor is a terminal that knows.
int terminal_width(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void set_up_signals() {
  stop_on(SIGINT);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void catch_termination() {
  for (const int signal : {SIGTERM, SIGHUP, SIGQUIT}) stop_on(signal);
}

std::atomic<bool>& stop_requested() { return is_stop_requested; }

void write_all(int descriptor, std::string_view text, std::string_view name) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0 && errno == EINTR) throw detail::Interrupted{Stop::cancelled};
    if (count < 0 && errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (count < 0) {
      throw OutputError(detail::formatted("cannot write {}: {}", name, std::strerror(errno)));
    }
    text.remove_prefix(std::max<ssize_t>(count, 0));
  }
}

void print(std::string_view text) {
  const std::lock_guard lock(progress_mutex);
  if (is_progress_shown && isatty(STDOUT_FILENO) != 0) clear_progress();
  write_all(STDOUT_FILENO, text, "the output");
}

void print_error(std::string_view text) noexcept {
  const std::lock_guard lock(progress_mutex);
  clear_progress();
  write_to_error(text);
}

bool output_has_colour() {
  return isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
         environment("TERM") != "dumb";
}

detail::draw::Viewport output_viewport(int cell_width) {
  detail::draw::Viewport viewport = detail::draw::full_viewport;
  constexpr int row_numbers = 7;
  if (const int width = terminal_width(STDOUT_FILENO); width != 0) {
    viewport.columns = std::clamp((width - row_numbers) / cell_width, 4, viewport.columns);
  }
  return viewport;
}

std::chrono::duration<double> time_since_start() {
  return std::chrono::steady_clock::now() - start_time;
}

bool can_show_progress() { return isatty(STDERR_FILENO) != 0; }

void show_progress(std::string_view text) {
  const auto elapsed = time_since_start();
  if (elapsed.count() < 1 || !can_show_progress()) return;
  std::string line = detail::formatted("{} ({:.0f} s)", text, elapsed.count());
  // A line that wraps could not be wiped.
  if (const int width = terminal_width(STDERR_FILENO); width > 1) line = line.substr(0, width - 1);
  const std::lock_guard lock(progress_mutex);
  write_to_error("\r" + line + "\x1b[K");
  is_progress_shown = true;
}

std::string progress_bar(double fraction) {
  constexpr int width = 24;
  const auto filled = static_cast<std::size_t>(std::clamp(fraction, 0.0, 1.0) * width);
  return detail::formatted("[{:.<{}}] {:3.0f}%", std::string(filled, '#'), width, 100 * fraction);
}

}  // namespace lexwalk::app
