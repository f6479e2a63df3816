#pragma once

#include <string_view>

namespace lexwalk::detail::judge {

/// A limit for this language is the contest's times `factor`, plus `extra`.
struct Allowance {
  double factor = 1;
  double extra = 0;
};

struct Language {
  std::string_view name;
  std::string_view extensions;
  /// The source is copied to this name, in a folder of its own where both commands run.
  std::string_view file;
  /// Words parted by spaces. `{file}`, `{class}` and `{heap}` (in MiB) are filled in.
  std::string_view build;
  std::string_view run;
  std::string_view how_to_install;
  Allowance seconds{};
  Allowance mebibytes{};
  bool can_sanitize = false;
  bool starts_slowly = false;
};

/// Throws `InputError` if no language has this extension, which includes its dot.
[[nodiscard]] const Language& language_for(std::string_view extension);

}  // namespace lexwalk::detail::judge
