#include "formats/legend.hpp"

#include "grid/map_data.hpp"
#include "lexwalk/errors.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Returns 0 if `text` does not begin with a tile or the name of one.
char take_tile(std::string_view& text) {
  for (const TileMeaning& meaning : tile_meanings) {
    if (!meaning.name.empty() && take_prefix(text, meaning.name)) return meaning.characters[0];
  }
  const std::string_view first = text.substr(0, 1);
  return !first.empty() && is_tile(first[0]) && take_prefix(text, first) ? first[0] : '\0';
}

}  // namespace

Legend::Legend(std::string_view pairs) {
  const std::string clean = cleaned(pairs, 0);
  for (std::string_view rest = clean; !rest.empty();) {
    // A space after a comma is only for looks, unless it is the character being named.
    if (rest.starts_with(' ') && (!rest.starts_with(" =") || rest.starts_with(" ==")))
      rest.remove_prefix(1);
    if (rest.empty()) break;
    const std::string_view pair = rest;
    std::string character = " ";
    if (!take_prefix(rest, "space"))
      character = comparison_key(take_grapheme(rest), LetterCase::sensitive);
    const char tile = take_prefix(rest, "=") ? take_tile(rest) : '\0';
    if (tile == 0 || !(rest.empty() || take_prefix(rest, ","))) {
      throw InputError(
          "expected a legend of CHARACTER=TILE pairs, such as \"space=floor,+=A,k=a\", found " +
          excerpt(pair));
    }
    if (tiles_.try_emplace(character, tile).first->second != tile) {
      throw InputError("the legend gives " + excerpt(character) + " two meanings");
    }
    if (character.size() == 1) ascii_tiles_[character[0]] = tile;
  }
}

char Legend::tile(std::string_view grapheme, std::size_t line) const {
  if (grapheme.size() > 1) {
    auto named = tiles_.find(std::string(grapheme));
    if (named == tiles_.end()) named = tiles_.find(comparison_key(grapheme, LetterCase::sensitive));
    if (named != tiles_.end()) return named->second;
  } else if (names(grapheme[0])) {
    return ascii_tiles_[grapheme[0]];
  }
  require_tile(grapheme, line);
  return grapheme[0];
}

}  // namespace lexwalk::detail
