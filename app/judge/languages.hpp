#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace lexwalk::app {

/// In commands, words are parted by spaces, and `Workshop` fills in whatever is in braces.
struct Language {
  /// As `--language` and the contest's allowances have it.
  std::string_view name;
  std::string_view extensions;
  /// The source is copied to this name, in a folder of its own where the commands run.
  std::string_view file;
  /// Tried in turn, until one succeeds.
  std::vector<std::string> builds;
  std::string run;
  /// A right program, which tells a broken compiler from a broken solution.
  std::string_view sample;
  std::string_view how_to_install;
  /// The commands, parted by `|`, of which `{python}` is the first that works.
  std::string_view pythons{};
  /// A file that the commands need beside the source.
  struct {
    std::string_view name;
    std::string text;
  } support{};

  [[nodiscard]] bool is_c_or_cpp() const { return name == "c" || name.starts_with("c++"); }
  [[nodiscard]] bool has_extension_of(const std::filesystem::path& source) const;
};

inline constexpr std::string_view language_names =
    "c|c++17|c++20|java|kotlin|python|pypy|javascript|rust|go";
inline constexpr std::string_view source_extensions = ".c .cpp .cc .cxx .java .kt .py .js .rs .go";

/// Throws `InputError` unless it is one of `language_names`.
[[nodiscard]] const Language& language_named(std::string_view name);
/// By its extension. Null if no language has that.
[[nodiscard]] const Language* language_of(const std::filesystem::path& source);

}  // namespace lexwalk::app
