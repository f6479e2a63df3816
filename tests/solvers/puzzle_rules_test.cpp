#include "support/grids.hpp"

namespace lexwalk::test {
namespace {

/// The words that are found, each with its points. The search without cells must agree.
std::string solved(std::string_view grid_text, const Rows& words, const FindRules& rules) {
  const Grid grid = read_grids(grid_text, {.rules = rules}).at(0);
  const WordList list = WordList::from_words(words, rules);
  const FindResult result = find_words(grid, list);
  std::string summary;
  for (const FoundWord& word : result.words) {
    EXPECT_TRUE(verify(grid, list, word)) << list.word(word.index);
    summary.append(list.word(word.index)).append(std::to_string(word.points)) += ' ';
  }
  EXPECT_EQ(find_words(grid, list, {.find_cells = false}).words.size(), result.words.size());
  return summary;
}

TEST(PuzzleRules, MinLengthReplacesBogglesThree) {
  const Rows words{"at", "tam", "mate", "meats"};
  EXPECT_EQ(solved("MAS\nETX", words, {.game = Game::boggle}), "tam1 mate1 meats2 ");
  EXPECT_EQ(solved("MAS\nETX", words, {.game = Game::boggle, .min_length = 2}),
            "at1 tam1 mate1 meats2 ");
  EXPECT_EQ(solved("MAS\nETX", words, {.game = Game::boggle, .min_length = 4}), "mate1 meats2 ");
  EXPECT_EQ(
      WordList::from_words({"a-b", "abc"}, {.game = Game::word_search, .min_length = 3}).size(),
      1U);
}

TEST(PuzzleRules, APlainQSpellsQAloneAndQuStillBoth) {
  const Rows words{"qat", "quat"};
  EXPECT_EQ(solved("QA\nTX", words, {.game = Game::boggle}), "quat1 ");
  EXPECT_EQ(solved("QA\nTX", words, {.game = Game::boggle, .plain_q = true}), "qat1 ");
  EXPECT_EQ(solved("QuA\nTX", words, {.game = Game::boggle, .plain_q = true}), "quat1 ");
}

TEST(PuzzleRules, ADieSpellsBothItsLettersAndScoresThem) {
  EXPECT_EQ(solved("Th E\nIn S", {"hen", "ten", "the", "thin", "thins", "sine", "sint"},
                   {.game = Game::boggle}),
            "the1 thin1 thins2 sine1 ");
}

TEST(PuzzleRules, NoWordUsesAHole) {
  EXPECT_EQ(solved("A,,B\nC,D,E", {"ab", "a b", "acdeb"}, {}), "acdeb0 ");
}

TEST(PuzzleRules, AccentsAreIgnoredOnBothSides) {
  const FindRules rules{.ignore_accents = true};
  EXPECT_EQ(solved("ETE", {"été", "e\u0301t"}, rules), "été0 e\u0301t0 ");
  EXPECT_EQ(solved("ÉTÈ", {"ete"}, rules), "ete0 ");
  EXPECT_EQ(solved("FUSS", {"Fuß"}, rules), "Fuß0 ");
  EXPECT_EQ(solved("FUß", {"fus", "fuss"}, rules), "fuss0 ");
  EXPECT_EQ(solved("KIŞ\nDİL", {"kış", "dil"}, rules), "kış0 dil0 ");
  EXPECT_EQ(solved("LODZOEUF", {"Łódź", "œuf"}, rules), "Łódź0 œuf0 ");
  EXPECT_EQ(solved("사과か", {"사관", "사고", "사과", "が"}, rules), "사과0 ");
  EXPECT_EQ(solved("МОИЕЖ", {"мой", "мои", "ёж"}, rules), "мои0 ёж0 ");
  EXPECT_EQ(solved("ETE", {"été"}, {}), "");
}

TEST(PuzzleRules, WalksAreCountedWithAccentsIgnored) {
  const auto count = [](std::string_view text, std::string_view word) {
    return count_walks(read_grids(text, {.ignore_accents = true}).at(0), word).answer;
  };
  EXPECT_EQ(count("ÉTE", "etè"), "4");
  EXPECT_EQ(count("FUSS", "Fuß"), "1");
  EXPECT_EQ(count("FUß", "fuss"), "1");
  EXPECT_EQ(count("FUßS", "fuß"), "1");
}

TEST(PuzzleRules, APlaceOfDiceIsCountedOnceEvenIfItReadsBothWays) {
  const FindRules rules{.game = Game::word_search, .ignore_accents = true};
  const FindResult result =
      find_words(Grid::from_rows({"AßAXASSA"}), WordList::from_words({"assa"}, rules));
  EXPECT_EQ(result.words.at(0).repeat_count, 1U);
}

}  // namespace
}  // namespace lexwalk::test
