#include "output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "console.hpp"
#include "text/unicode.hpp"

namespace lexwalk::app {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& path, const std::string& reason) {
  throw OutputError("cannot write " + detail::printable(path.string()) + ": " + reason);
}

/// Failures are reported under the name `shown`. A file that this made is removed again.
void write_file(const fs::path& path, int flags, std::string_view text, const fs::path& shown) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) fail_to_write(shown, std::strerror(errno));
  bool is_open = true;
  try {
    write_all(descriptor, text, detail::printable(shown.string()));
    is_open = false;
    if (close(descriptor) != 0) fail_to_write(shown, std::strerror(errno));
  } catch (...) {
    if (is_open) close(descriptor);
    if ((flags & O_EXCL) != 0) unlink(path.c_str());
    throw;
  }
}

}  // namespace

void write_new_files(const fs::path& folder,
                     const std::vector<std::pair<std::string, std::string>>& names_and_texts) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail_to_write(folder, error.message());
  std::vector<fs::path> written;
  try {
    for (const auto& [name, text] : names_and_texts) {
      write_file(folder / name, O_CREAT | O_EXCL, text, folder / name);
      written.push_back(folder / name);
    }
  } catch (...) {
    for (const fs::path& path : written) fs::remove(path, error);
    throw;
  }
}

PictureFiles::PictureFiles(fs::path path, std::vector<std::string> inputs)
    : path_(std::move(path)), inputs_(std::move(inputs)) {
  require_replaceable(path_);
}

void PictureFiles::add(std::string picture) {
  if (++count_ == 1) {
    first_ = std::move(picture);
    return;
  }
  if (const auto first = std::exchange(first_, std::nullopt)) write(numbered(1), *first);
  write(numbered(count_), picture);
}

void PictureFiles::finish() {
  if (const auto first = std::exchange(first_, std::nullopt)) write(path_, *first);
}

fs::path PictureFiles::numbered(std::size_t number) const {
  return path_.parent_path() /
         (path_.stem().string() + "-" + std::to_string(number) + path_.extension().string());
}

void PictureFiles::require_replaceable(const fs::path& path) const {
  std::error_code error;
  if (!fs::is_regular_file(path, error)) return;
  for (const std::string& input : inputs_) {
    if (fs::equivalent(path, input == "-" ? "/dev/stdin" : input, error))
      fail_to_write(path, "it is an input file");
  }
  // In `lexwalk keys --svg one.txt two.txt`, the picture's name was forgotten.
  if (path.extension() != ".svg" && !fs::is_empty(path, error)) {
    fail_to_write(path, "it exists, and its name does not end in .svg");
  }
}

void PictureFiles::write(const fs::path& path, std::string_view picture) const {
  require_replaceable(path);
  std::error_code error;
  if (fs::exists(path, error) && !fs::is_regular_file(path, error))
    return write_file(path, 0, picture, path);
  const fs::path target = fs::weakly_canonical(path, error);
  if (error) fail_to_write(path, error.message());
  const fs::path draft = target.parent_path() / (".lexwalk-" + std::to_string(getpid()) + ".tmp");
  write_file(draft, O_CREAT | O_EXCL, picture, path);
  fs::rename(draft, target, error);
  if (!error) return;
  unlink(draft.c_str());
  fail_to_write(path, error.message());
}

}  // namespace lexwalk::app
