#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lexwalk::detail::contest {

enum class Problem { alphabet, word, keys };

/// What the contest allowed.
struct Limits {
  std::string_view name;
  std::string_view number;
  int least_side;
  int most_side;
  int most_boards;
  double seconds;
  std::uint64_t mebibytes;
};

inline constexpr int most_jump = 5;
inline constexpr int most_word_letters = 80;
inline constexpr std::uint64_t most_walks = 2'147'483'647;

[[nodiscard]] const Limits& limits_of(Problem problem);
/// Takes a name or a number. Throws `InputError` on anything else.
[[nodiscard]] Problem problem_named(std::string_view name);

/// One grid or map of a contest input, in a form that is easy to edit.
struct Board {
  std::vector<std::string> rows;
  std::string letters{};  ///< The word, or the keys held.
  int jump = 1;

  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] int width() const { return rows.empty() ? 0 : static_cast<int>(rows[0].size()); }
};

struct Input {
  Problem problem = Problem::alphabet;
  std::vector<Board> boards;

  /// In the contest's exact format.
  [[nodiscard]] std::string text() const;
  /// The right output.
  [[nodiscard]] std::string answers() const;
};

/// The exact count for a `word` board, or `most_walks + 1` if it is any larger.
[[nodiscard]] std::uint64_t capped_walks(const Board& board);

}  // namespace lexwalk::detail::contest
