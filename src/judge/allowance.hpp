#pragma once

#include <string_view>

#include "judge/trial.hpp"

namespace lexwalk::detail::judge {

/// The contest's limits with a language's allowance. Throws `InputError` unless the language is
/// c, c++17, c++20, java, kotlin, python, pypy, javascript, rust or go.
[[nodiscard]] Limits limits_for(const contest::Problem& problem, std::string_view language);

}  // namespace lexwalk::detail::judge
