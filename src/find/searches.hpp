#pragma once

#include "find/word_list_data.hpp"
#include "grid/moves.hpp"
#include "machine/meter.hpp"

namespace lexwalk::detail::find {

/// One call of `find_words`, for whichever search suits its rules.
struct Task {
  const GridData& grid;
  const WordListData& list;
  const FindOptions& options;
  Moves moves;
  Meter& meter;
  FindResult& result;

  /// The symbol for each of the grid's letters.
  [[nodiscard]] std::vector<Symbol> symbols() const;
  /// Scores the word that ends at `node`. Returns its new entry, or null if words are not listed.
  FoundWord* add_word(std::uint32_t node) const;
};

/// For Boggle-sized boards where no cells are asked for. Returns false, having found nothing, if
/// the task is any other.
[[nodiscard]] bool search_small_board(const Task& task);

/// For walks that may turn.
void search_depth_first(const Task& task);

void search_straight(const Task& task);

}  // namespace lexwalk::detail::find
