#include "input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "lexwalk/errors.hpp"
#include "text/unicode.hpp"

namespace lexwalk::app {
namespace {

[[noreturn]] void fail_to_read() {
  throw InputError(std::string("cannot be read: ") + std::strerror(errno));
}

}  // namespace

InputFile::InputFile(const std::string& path, const detail::Meter& meter)
    : meter_(meter),
      is_standard_input_(path == "-"),
      // Without O_NONBLOCK, opening a named pipe would wait for its writer past any time limit.
      descriptor_(is_standard_input_ ? STDIN_FILENO
                                     : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  struct stat status {};
  if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) fail_to_read();
  if (S_ISREG(status.st_mode)) size_ = status.st_size;
}

InputFile::~InputFile() {
  if (!is_standard_input_) close(descriptor_);
}

bool InputFile::is_terminal() const { return !size_ && isatty(descriptor_) != 0; }

bool InputFile::is_ready_within(int milliseconds) const {
  pollfd readable{descriptor_, POLLIN, 0};
  return size_ || poll(&readable, 1, milliseconds) > 0;
}

std::size_t InputFile::read(char* into, std::size_t most) {
  while (true) {
    if (!is_ready_within(2) && on_pause) on_pause();
    while (!is_ready_within(20)) meter_.check();
    const ssize_t count = ::read(descriptor_, into, most);
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) fail_to_read();
  }
}

std::size_t InputFile::read_at(std::uint64_t offset, char* into, std::size_t most) {
  const ssize_t count = pread(descriptor_, into, most, static_cast<off_t>(offset));
  if (count < 0) fail_to_read();
  return count;
}

std::string shown_name(const std::string& path) {
  return path == "-" ? "<stdin>" : detail::printable(path);
}

std::string place_in(const std::string& path, std::size_t line) {
  return shown_name(path) + (line == 0 ? "" : ":" + std::to_string(line)) + ": ";
}

}  // namespace lexwalk::app
