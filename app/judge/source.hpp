#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/languages.hpp"

// The source files that are to be judged.
namespace lexwalk::app {

struct SourceFile {
  std::filesystem::path path;
  /// Null if it is unknown.
  const Language* language = nullptr;
};

/// The files named, and in order of name the sources in and below each folder named. `chosen`, if
/// not null, is the language of each file named and of those in a folder that have its extension.
[[nodiscard]] std::vector<SourceFile> find_sources(const std::vector<std::string>& names,
                                                   const Language* chosen);

/// Throws `InputError`, or `LimitError` if it is too large for a source.
[[nodiscard]] std::string contents_of(const std::filesystem::path& path);

}  // namespace lexwalk::app
