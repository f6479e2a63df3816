#include "report/reading_options.hpp"

namespace lexwalk::detail {
namespace {

Options layout_options(ReadOptions& read) {
  return {
      flag_option("--bare", "The input is rows alone, even if it begins with numbers", read.bare),
      flag_option("--split", "Each block of bare rows between blank lines is a case", read.split)};
}

std::uint64_t read_jump(std::string_view text) {
  // Any jump longer than the grid does the same, so no number is too large.
  const bool is_huge = text.size() > 19 && text[0] != '0' &&
                       text.find_first_not_of("0123456789") == std::string_view::npos;
  return is_huge ? UINT64_MAX : whole_number("--jump", text, 1, UINT64_MAX);
}

}  // namespace

Options grid_options(ReadOptions& read) {
  return joined({{{"--case-sensitive", "", "Tell capitals from small letters",
                   [&read](std::string_view) { read.letter_case = LetterCase::sensitive; }},
                  flag_option("--ignore-accents", "Take accented letters for plain ones",
                              read.ignore_accents)},
                 layout_options(read)});
}

Options map_options(ReadOptions& read) {
  return joined({{text_option("--held", "KEYS", "The keys held at the start", read.held),
                  text_option("--legend", "PAIRS",
                              "Other names for tiles, as in space=floor,+=A,17=wall", read.legend)},
                 layout_options(read)});
}

Options move_options(std::optional<std::uint64_t>& jump, MoveRules& moves) {
  return {{"--jump", "K", "A move covers 1 to K cells (default 1)",
           [&jump](std::string_view text) { jump = read_jump(text); }},
          flag_option("--diagonals", "Move in eight directions", moves.diagonals),
          flag_option("--straight", "Every move repeats the first", moves.straight),
          flag_option("--no-revisit", "Use no cell twice", moves.no_revisit)};
}

}  // namespace lexwalk::detail
