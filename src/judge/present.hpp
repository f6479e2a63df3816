#pragma once

#include <string>
#include <vector>

#include "judge/judgement.hpp"

// A judgement for people and for programs.
namespace lexwalk::detail::judge {

/// What follows the verdict: the error of a crash, the diagnosis, or why a run was over a limit.
[[nodiscard]] std::vector<Phrase> explanation(const Judgement& judgement);
/// For a fault with no diagnosis, the families that fail and pass. `to_text` has them in full.
[[nodiscard]] std::vector<Phrase> families_in_brief(const Judgement& judgement);

struct TextStyle {
  int columns = 100;
  bool has_colour = false;
};

[[nodiscard]] std::string to_text(const Judgement& judgement, const TextStyle& style = {});
/// One line. It has the field `file` if that is not empty.
[[nodiscard]] std::string to_json(const Judgement& judgement, std::string_view file = "");
/// The first wrong board of a failure, with the verdict and the cells where its mistake bites.
[[nodiscard]] std::string to_svg(const Judgement& judgement, Locale locale = Locale::english);

}  // namespace lexwalk::detail::judge
