#pragma once

#include <map>
#include <string>
#include <string_view>

namespace lexwalk::detail {

/// A game's own characters for tiles. Characters that it does not name keep their meaning.
class Legend {
 public:
  /// Reads `CHARACTER=TILE` pairs parted by commas. Throws `InputError` on anything else.
  explicit Legend(std::string_view pairs);

  [[nodiscard]] bool is_empty() const { return tiles_.empty(); }
  [[nodiscard]] bool names(char ascii) const {
    return ascii_tiles_[ascii & 0x7F] != 0 && (ascii & 0x80) == 0;
  }
  /// The tile for a character. Throws `InputError` if it has none.
  [[nodiscard]] char tile(std::string_view grapheme, std::size_t line) const;

 private:
  std::map<std::string, char> tiles_;
  std::string ascii_tiles_ = std::string(128, '\0');
};

}  // namespace lexwalk::detail
