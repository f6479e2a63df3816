#pragma once

#include "arguments.hpp"
#include "judge/judge.hpp"

namespace lexwalk::app {

[[nodiscard]] std::string judgement_text(const Arguments& arguments,
                                         const detail::judge::Judgement& judgement);
[[nodiscard]] std::string judgement_json(const Arguments& arguments,
                                         const detail::judge::Judgement& judgement);

/// The `--explain` picture of the first case of a failing trial that went wrong, as text or SVG.
[[nodiscard]] std::string failure_picture(const detail::judge::Trial& trial, bool as_svg);

}  // namespace lexwalk::app
