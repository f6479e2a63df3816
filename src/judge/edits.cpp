#include "judge/edits.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "contest/shapes.hpp"
#include "grid/map_data.hpp"

namespace lexwalk::detail::judge {
namespace {

using contest::Board;
using contest::Input;
using contest::Problem;

/// Calls `use(first, count)` on halves, then quarters, down to single items, until it returns true.
template <class Use>
bool any_chunk(std::size_t size, Use use) {
  for (std::size_t chunk = (size + 1) / 2; chunk > 0; chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
    for (std::size_t first = 0; first < size; first += chunk) {
      if (use(first, std::min(chunk, size - first))) return true;
    }
  }
  return false;
}

template <class Items>
void erase_chunk(Items& items, std::size_t first, std::size_t count) {
  items.erase(items.begin() + first, items.begin() + first + count);
}

void erase_lines(Board& board, bool columns, std::size_t first, std::size_t count) {
  if (!columns) return erase_chunk(board.rows, first, count);
  for (std::string& row : board.rows) erase_chunk(row, first, count);
}

/// Offers copies of an input in which one board is edited.
class BoardEditor {
 public:
  BoardEditor(const Input& input, std::size_t index, const Offer& offer)
      : input_(input), index_(index), offer_(offer) {}

  [[nodiscard]] const Board& board() const { return input_.boards[index_]; }

  template <class Edit>
  bool operator()(Edit edit) const {
    Input copy = input_;
    edit(copy.boards[index_]);
    return offer_(std::move(copy));
  }

 private:
  const Input& input_;
  std::size_t index_;
  const Offer& offer_;
};

bool offer_board_cuts(const BoardEditor& edit) {
  const Board& board = edit.board();
  for (const bool columns : {false, true}) {
    const auto cut = [&](std::size_t first, std::size_t count) {
      return edit([&](Board& copy) { erase_lines(copy, columns, first, count); });
    };
    if (any_chunk(columns ? board.width() : board.height(), cut)) return true;
  }
  for (int jump = 1; jump < board.jump; ++jump) {
    if (edit([&](Board& copy) { copy.jump = jump; })) return true;
  }
  return any_chunk(board.letters.size(), [&](std::size_t first, std::size_t count) {
    return edit([&](Board& copy) { erase_chunk(copy.letters, first, count); });
  });
}

/// Walls, then floor, then documents, then letters in the alphabet's order.
std::size_t rank_of(char cell) {
  const std::size_t plain = std::string_view("*.$").find(cell);
  return plain != std::string_view::npos ? plain : 3 + std::countr_zero(key_bit(cell));
}

std::string characters_in(const Input& input) {
  std::set<char> characters;
  for (const Board& board : input.boards) {
    for (const std::string& row : board.rows) characters.insert(row.begin(), row.end());
    characters.insert(board.letters.begin(), board.letters.end());
  }
  return {characters.begin(), characters.end()};
}

/// Swaps two letters throughout, a key together with its door.
Input with_letters_swapped(Input input, char one, char other) {
  const auto swap_in = [&](std::string& text) {
    for (char& cell : text) {
      const bool is_either =
          (is_key(cell) || is_door(cell)) && (key_bit(cell) & (key_bit(one) | key_bit(other))) != 0;
      if (is_either) cell = static_cast<char>(cell ^ ((one ^ other) & 31));
    }
  };
  for (Board& board : input.boards) {
    std::ranges::for_each(board.rows, swap_in);
    swap_in(board.letters);
  }
  return input;
}

}  // namespace

std::tuple<std::size_t, std::size_t> complexity(const Input& input) {
  std::size_t detail = 0;
  for (const Board& board : input.boards) {
    for (const std::string& row : board.rows) {
      for (const char cell : row) detail += rank_of(cell);
    }
    for (const char letter : board.letters) detail += rank_of(letter);
    detail += board.jump;
  }
  return {input.text().size(), detail};
}

void offer_cuts(const Input& input, const Offer& offer) {
  const auto drop_maps = [&](std::size_t first, std::size_t count) {
    Input copy = input;
    erase_chunk(copy.boards, first, count);
    return offer(std::move(copy));
  };
  if (any_chunk(input.boards.size(), drop_maps)) return;
  for (std::size_t index = 0; index < input.boards.size(); ++index) {
    if (offer_board_cuts({input, index, offer})) return;
  }
}

void offer_plainer_cells(const Input& input, const Offer& offer) {
  const std::string present = characters_in(input);
  for (const char cell : present) {
    for (char earlier = 'A'; rank_of(cell) > rank_of(earlier); ++earlier) {
      const bool is_free = present.find(earlier) == std::string::npos &&
                           present.find(static_cast<char>(earlier | 0x20)) == std::string::npos;
      if (!is_free) continue;
      if (offer(with_letters_swapped(input, cell, earlier))) return;
      break;
    }
  }
  const std::string plainest = input.problem == Problem::keys ? "*." : present.substr(0, 1);
  for (std::size_t index = 0; index < input.boards.size(); ++index) {
    const BoardEditor edit(input, index, offer);
    const Shape shape = contest::shape_of(edit.board());
    for (const char plain : plainest) {
      const auto flatten = [&](std::size_t first, std::size_t count) {
        return edit([&](Board& copy) {
          for (std::size_t at = first; at < first + count; ++at) {
            char& cell = contest::at(copy, shape.cell_at(at));
            if (rank_of(cell) > rank_of(plain)) cell = plain;
          }
        });
      };
      if (any_chunk(shape.cell_count(), flatten)) return;
    }
  }
}

void offer_shaken_cuts(const Input& input, contest::Random& random, int count, const Offer& offer) {
  const std::string present = characters_in(input);
  const auto shake = [&](Board& board) {
    const bool columns = random.percent(50);
    const int lines = columns ? board.width() : board.height();
    if (lines == 1) return;
    erase_lines(board, columns, random.below(lines), 1);
    for (int changes = random.between(1, 3); changes > 0; --changes) {
      const Cell cell = contest::any_cell(random, contest::shape_of(board));
      contest::at(board, cell) = random.pick(present);
    }
    if (input.problem != Problem::word) return;
    board.jump = random.between(1, board.jump);
    if (random.percent(30)) erase_chunk(board.letters, random.below(board.letters.size()), 1);
  };
  for (; count > 0; --count) {
    if (BoardEditor(input, random.below(input.boards.size()), offer)(shake)) return;
  }
}

}  // namespace lexwalk::detail::judge
