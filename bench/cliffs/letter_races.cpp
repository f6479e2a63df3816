// Odd grids for alphabet, word and find.
#include <set>

#include "cliffs/race.hpp"
#include "naive/find.hpp"
#include "naive/naive.hpp"

namespace lexwalk::bench {
namespace {

constexpr std::uint64_t any_jump = 1'000'000'000;

Grid grid_of(const Rows& rows) { return Grid::from_rows(rows, LetterCase::sensitive); }

std::string rules_name(const MoveRules& moves) {
  return formatted("jump {}{}{}{}", moves.jump, moves.diagonals ? ", diagonals" : "",
                   moves.straight ? ", straight" : "", moves.no_revisit ? ", no revisit" : "");
}

/// The letters repeat along each diagonal that rises to the right.
Rows stripes(Shape shape, std::string_view letters) {
  Rows rows(shape.rows);
  for (int row = 0; row < shape.rows; ++row) {
    for (int column = 0; column < shape.columns; ++column)
      rows[row] += letters[(row + column) % letters.size()];
  }
  return rows;
}

Race path_race(const Rows& rows, std::string_view what, bool any_start = false) {
  const auto naive = [=] {
    int longest = 0;
    for (int row = 0; row < (any_start ? std::ssize(rows) : 1); ++row) {
      for (int column = 0; column < (any_start ? std::ssize(rows[0]) : 1); ++column)
        longest = std::max(longest, naive::longest_path(rows, {row, column}));
    }
    return std::to_string(longest);
  };
  const auto solver = [=](const Budget& budget) {
    const auto result = longest_path(grid_of(rows), {.any_start = any_start, .budget = budget});
    return result.exact ? std::to_string(result.answer) : "";
  };
  return {shape_name(rows, what) + (any_start ? ", any start" : ""), naive, solver};
}

Race walk_race(const Rows& rows, std::string_view what, const std::string& word,
               const MoveRules& moves, std::optional<std::uint64_t> modulus = std::nullopt) {
  const auto naive = [=] {
    mpz_class walks = naive::total(naive::walks_by_prefix(rows, word, moves).back());
    if (modulus) walks %= mpz_class(std::to_string(*modulus));
    return walks.get_str();
  };
  const auto solver = [=](const Budget& budget) {
    const auto result =
        count_walks(grid_of(rows), word,
                    {.moves = moves, .modulus = modulus, .find_walk = false, .budget = budget});
    return result.exact ? result.answer : "";
  };
  return {formatted("{}, a word of {}, {}{}", shape_name(rows, what), word.size(),
                    rules_name(moves), modulus ? ", a modulus" : ""),
          naive, solver};
}

Race list_race(const Rows& rows, std::string_view what, const Rows& words, const MoveRules& moves) {
  const auto naive = [=] {
    std::set<std::string> found;
    for (const std::string& word : words) {
      if (naive::holds_word(rows, word, moves)) found.insert(word);
    }
    return std::to_string(found.size());
  };
  const auto solver = [=](const Budget& budget) {
    const WordList list =
        WordList::from_words(words, {.moves = moves, .letter_case = LetterCase::sensitive});
    const auto result = find_words(grid_of(rows), list, {.find_cells = false, .budget = budget});
    return result.exact ? std::to_string(result.words.size()) : "";
  };
  return {shape_name(rows, what) + ", " + rules_name(moves), naive, solver};
}

}  // namespace

Races alphabet_races(Random& random) {
  const std::string widest = capitals + small_letters + "0123456789+-";
  Races races;
  for (const bool any_start : {false, true}) {
    for (const Shape shape : odd_shapes(any_start ? 2000 : 40'000)) {
      for (const std::size_t letters : {1, 2, 5, any_start ? 10 : 26}) {
        races.push_back(path_race(drawn(random, shape, capitals.substr(0, letters)),
                                  formatted("{} letters", letters), any_start));
      }
      races.push_back(path_race(stripes(shape, "ABCDEFGH"), "stripes", any_start));
    }
    races.push_back(path_race(drawn(random, {1, 40'000}, widest), "64 letters", any_start));
    races.push_back(path_race(drawn(random, {200, 200}, widest + repeated("A", 100)),
                              "64 letters, mostly one", any_start));
    races.push_back(path_race(stripes({1, 2000}, widest), "stripes of 64", any_start));
    races.push_back(path_race(drawn(random, {4, 5}, widest), "64 letters", any_start));
  }
  races.push_back(path_race(drawn(random, {2, 1000}, widest), "64 letters"));
  races.push_back(path_race(stripes({20, 20}, capitals.substr(0, 20)), "stripes of 20"));
  Rows shut_in = drawn(random, {200, 200}, widest);
  shut_in[0][1] = shut_in[1][0] = shut_in[0][0];
  races.push_back(path_race(shut_in, "the start shut in"));
  return races;
}

Races word_races(Random& random) {
  Races races;
  for (const Shape shape : odd_shapes(10'000)) {
    const Rows mixed = drawn(random, shape, capitals);
    const Rows plain = drawn(random, shape, "A");
    Rows one_pair = plain;
    one_pair[0][0] = 'B';
    one_pair[shape.rows > 1 ? 1 : 0][shape.rows == 1 && shape.columns > 1 ? 1 : 0] = 'C';
    for (int rules = 0; rules < 8; ++rules) {
      const MoveRules moves{3, (rules & 1) != 0, (rules & 2) != 0, (rules & 4) != 0};
      races.push_back(walk_race(mixed, "26 letters", repeated("WORD", 500), moves));
      races.push_back(walk_race(one_pair, "two live cells", repeated("BC", 1000), moves));
      races.push_back(
          walk_race(plain, "the first letter missing", 'B' + repeated("A", 999), moves));
    }
    races.push_back(walk_race(plain, "one letter", "AAAA", {}));
    races.push_back(walk_race(plain, "one letter", "AAAAAA", {.jump = 2, .straight = true}));
    races.push_back(walk_race(mixed, "26 letters", "JUMP", {.jump = any_jump}));
    races.push_back(walk_race(mixed, "26 letters", "UP", {any_jump, true, true}));
    races.push_back(walk_race(one_pair, "two live cells", repeated("BC", 50), {any_jump, true}));
    races.push_back(walk_race(one_pair, "two live cells", repeated("BC", 5000), {}, 1'000'000'007));
  }
  for (const Shape shape : {Shape{1, 2}, Shape{2, 2}, Shape{1, 9}, Shape{9, 1}}) {
    const Rows rows = drawn(random, shape, "A");
    races.push_back(walk_race(rows, "one letter", repeated("A", 10'000), {}));
    races.push_back(
        walk_race(rows, "one letter", repeated("A", 10'000), {any_jump}, 1'000'000'007));
    races.push_back(walk_race(rows, "one letter", repeated("A", 10'000), {.no_revisit = true}));
  }
  races.push_back(walk_race(drawn(random, {3, 3}, "A"), "one letter", repeated("A", 9),
                            {.diagonals = true, .no_revisit = true}));
  races.push_back(walk_race(drawn(random, {1, 300}, "A"), "one letter", repeated("A", 250),
                            {.no_revisit = true}));
  return races;
}

Races find_races(Random& random) {
  Races races;
  const Rows short_words = drawn(random, {30, 4}, capitals);
  for (const Shape shape : odd_shapes(10'000)) {
    const Rows mixed = drawn(random, shape, capitals);
    const Rows plain = drawn(random, shape, "A");
    for (int rules = 0; rules < 8; ++rules) {
      MoveRules moves{1, (rules & 1) != 0, (rules & 2) != 0, (rules & 4) != 0};
      races.push_back(list_race(mixed, "30 words", short_words, moves));
      races.push_back(list_race(mixed, "a long word", {repeated("WORD", 2500)}, moves));
      races.push_back(list_race(plain, "the last letter missing", {"AAAB"}, moves));
      races.push_back(list_race(plain, "a word that is everywhere", {repeated("A", 80)}, moves));
      if (moves.straight)
        races.push_back(
            list_race(plain, "a long word, all but found", {repeated("A", 50) + 'B'}, moves));
      moves.jump = any_jump;
      races.push_back(
          list_race(plain, "a long word that is everywhere", {repeated("A", 80)}, moves));
      races.push_back(list_race(plain, "one word everywhere, one nowhere", {"AAA", "B"}, moves));
      races.push_back(list_race(plain, "a word that is everywhere", {"AAA"}, moves));
      races.push_back(list_race(mixed, "a short word", {"UP"}, moves));
      races.push_back(list_race(plain, "the first letter missing", {"BAAAA"}, moves));
    }
  }
  const MoveRules boggle{.diagonals = true, .no_revisit = true};
  const Rows board = drawn(random, {4, 4}, capitals);
  races.push_back(list_race(board, "20,000 words", drawn(random, {20'000, 8}, capitals), boggle));
  races.push_back(list_race(board, "100 long words", drawn(random, {100, 1000}, capitals), boggle));
  races.push_back(list_race({"A"}, "20,000 words", drawn(random, {20'000, 8}, capitals), {}));
  races.push_back(
      list_race(drawn(random, {3, 3}, "A"), "too few cells", {repeated("A", 10)}, boggle));
  races.push_back(
      list_race(drawn(random, {8, 8}, "A"), "a word of 20", {repeated("A", 20)}, boggle));
  Rows far_ends = drawn(random, {30, 30}, "A");
  far_ends.front().front() = 'B';
  far_ends.back().back() = 'C';
  races.push_back(
      list_race(far_ends, "the last two letters apart", {repeated("A", 200) + "BC"}, {}));
  races.push_back(list_race(far_ends, "the last two letters apart", {"AAAABC"}, boggle));
  races.push_back(list_race(far_ends, "the last letter rare", {repeated("A", 200) + "C"}, {}));
  return races;
}

}  // namespace lexwalk::bench
