#include "explain/wording.hpp"

#include <algorithm>

namespace lexwalk::detail::explain {

std::string_view Wording::translate(std::string_view english) const {
  if (locale_ == Locale::english) return english;
  const std::span<const Translation> table = korean_translations();
  const auto found = std::ranges::find(table, english, &Translation::english);
  return found == table.end() ? english : found->translated;
}

std::string Wording::counted(std::uint64_t count, std::string_view noun) const {
  const std::string pattern = formatted("{{}} {}", noun);
  const std::string text = format_erased(translate(pattern), fmt::make_format_args(count));
  return locale_ == Locale::english && count != 1 ? text + 's' : text;
}

std::string Wording::spaced(std::string_view letters) const {
  return letters.empty() ? (*this)("none") : formatted("{}", fmt::join(letters, " "));
}

}  // namespace lexwalk::detail::explain
