#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lexwalk/grid.hpp"

namespace lexwalk::detail {

/// An ASCII letter is its own code, as a capital where case is ignored. Others are numbered from
/// 128 in the order in which a table meets them.
using Letter = std::uint32_t;

/// Stands for a letter that a table does not have.
inline constexpr Letter no_letter = 0;
inline constexpr Letter ascii_letters = 128;

[[nodiscard]] constexpr char to_capital(char ascii) {
  return static_cast<char>(static_cast<unsigned char>(ascii - 'a') < 26 ? ascii - 32 : ascii);
}

class LetterTable {
 public:
  explicit LetterTable(LetterCase letter_case) : letter_case_(letter_case) {}

  [[nodiscard]] LetterCase letter_case() const { return letter_case_; }
  /// Every letter is below this.
  [[nodiscard]] Letter size() const {
    return ascii_letters + static_cast<Letter>(spellings_.size());
  }

  Letter add(std::string_view grapheme) {
    return grapheme.size() == 1 ? ascii(grapheme[0]) : add_unicode(grapheme);
  }
  [[nodiscard]] Letter find(std::string_view grapheme) const;
  [[nodiscard]] std::string_view spelling(Letter letter) const;

 private:
  [[nodiscard]] Letter ascii(char byte) const {
    return static_cast<unsigned char>(letter_case_ == LetterCase::ignored ? to_capital(byte)
                                                                          : byte);
  }
  Letter add_unicode(std::string_view grapheme);

  LetterCase letter_case_;
  // Holds comparison keys, and also spellings as they were met, to normalise each only once.
  std::unordered_map<std::string, Letter> letters_;
  std::vector<std::string> spellings_;
};

/// The grapheme clusters of a word that `cleaned` has passed. Throws if there are none or too many.
[[nodiscard]] std::vector<std::string_view> split_word(std::string_view word, std::size_t line = 0);

}  // namespace lexwalk::detail
