#pragma once

#include <span>

#include "lexwalk/report.hpp"
#include "text/format.hpp"

namespace lexwalk::detail::explain {

struct Translation {
  std::string_view english;
  std::string_view translated;
};

/// For each pattern, and for each noun that is counted as "{} noun".
[[nodiscard]] std::span<const Translation> korean_translations();

/// Puts the words of an explanation in the reader's language.
class Wording {
 public:
  Wording() = default;
  explicit Wording(Locale locale) : locale_(locale) {}

  /// Formats the pattern, or its translation.
  template <class... Values>
  [[nodiscard]] std::string operator()(fmt::format_string<Values...> english,
                                       Values&&... values) const {
    const fmt::string_view pattern = english;
    return format_erased(translate({pattern.data(), pattern.size()}),
                         fmt::make_format_args(values...));
  }

  [[nodiscard]] std::string_view translate(std::string_view english) const;
  /// "1 door" or "2 doors".
  [[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun) const;
  /// "a b c", or "none".
  [[nodiscard]] std::string spaced(std::string_view letters) const;

 private:
  Locale locale_ = Locale::english;
};

}  // namespace lexwalk::detail::explain
