#include "judge/source.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "input_file.hpp"

namespace lexwalk::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_source_bytes = 4 << 20;

/// What tools leave behind, such as the shadow of each file in an archive made on a Mac.
bool is_litter(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__";
}

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
    std::error_code ignored;
    if (is_litter(entry->path())) continue;
    if (fs::is_directory(entry->symlink_status(ignored))) {
      std::ranges::move(files_below(entry->path()), std::back_inserter(files));
    } else if (!entry->is_other(ignored)) {
      files.push_back(entry->path());
    }
  }
  if (error) print_warning(folder.string(), InputError("cannot be read: " + error.message()));
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<SourceFile> find_sources(const std::vector<std::string>& names,
                                     const Language* chosen) {
  std::vector<SourceFile> sources;
  for (const std::string& name : names) {
    const fs::path named = system::path_of(name);
    if (std::error_code ignored; !fs::is_directory(named, ignored)) {
      sources.push_back({named, chosen != nullptr ? chosen : language_of(named)});
      continue;
    }
    const std::size_t count_before = sources.size();
    for (const fs::path& path : files_below(named)) {
      const bool is_chosen = chosen != nullptr && chosen->has_extension_of(path);
      if (const Language* language = is_chosen ? chosen : language_of(path)) {
        sources.push_back({path, language});
      } else {
        print_warning(path.string(), InputError("skipped, as it is not named like a source file"));
      }
    }
    if (sources.size() == count_before)
      throw InputError(place_in(name, 0) + "expected a folder with source files, found none");
  }
  return sources;
}

std::string contents_of(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text(most_source_bytes + 1, '\0');
  if (file) file.read(text.data(), std::ssize(text));
  if (!file.is_open() || file.bad())
    throw InputError(place_in(path.string(), 0) + "cannot be read: " + std::strerror(errno));
  if (!file.eof())
    throw LimitError(place_in(path.string(), 0) + "is past the limit of 4 MiB for a source file");
  return text.substr(0, file.gcount());
}

}  // namespace lexwalk::app
