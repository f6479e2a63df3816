#include "support/pictures.hpp"

namespace lexwalk::test {
namespace {

using detail::draw::Line;

TEST(AnswerKeys, GiveWordsThatTouchDifferentLines) {
  // Taking the six hues in turn would give BI that of AH.
  const Rows rows{"ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ12"};
  const Scene scene = scene_of(
      words_in(rows, {"AH", "DK", "EL", "FM", "GN", "Z12", "BI", "OPQ", "VWX"}, Game::word_search));
  const auto& capsules = scene.panels.at(0).capsules;
  ASSERT_EQ(capsules.size(), 9U);
  const auto touch = [](const auto& one, const auto& other) {
    return one.from.row <= other.to.row + 1 && other.from.row <= one.to.row + 1 &&
           one.from.column <= other.to.column + 1 && other.from.column <= one.to.column + 1;
  };
  for (const auto& one : capsules) {
    for (const auto& other : capsules)
      EXPECT_TRUE(&one == &other || !touch(one, other) || one.hue != other.hue);
  }
}

TEST(AnswerKeys, MarkASecondPlaceAndAForbiddenWord) {
  const Reporter report_on = words_in({"CAT", "ABE", "TUG"}, {"cat"}, Game::word_search, {"gut"});
  const Scene scene = scene_of(report_on);
  const auto& capsules = scene.panels.at(0).capsules;
  ASSERT_EQ(capsules.size(), 3U);
  EXPECT_TRUE(capsules[1].line == Line::repeat && capsules[1].to != capsules[0].to);
  EXPECT_TRUE(capsules[2].line == Line::forbidden && capsules[2].from == Cell({2, 2}));
  EXPECT_NE(report_on({.text = true}).text.find(" 3 T! U! G!\n"), std::string::npos);
}

TEST(AnswerKeys, FitAPageAndListEveryWord) {
  Random random(2);
  for (const int side : {8, 20, 60}) {
    const Rows rows = random_rows(random, side, side, first_letters(26));
    Rows words;
    for (const std::string& row : rows)
      words.insert(words.end(), {row.substr(0, 5), row.substr(side - 6)});
    const std::string svg = words_in(rows, words, Game::word_search)({.svg = true}).svg;
    EXPECT_TRUE(size_of(svg).first <= 696 && size_of(svg).second <= 952) << side;
    for (const std::string& word : words) EXPECT_NE(svg.find(">" + word), std::string::npos);
  }
}

TEST(BogglePictures, ListWordsByPointsAndCountThemInEachCell) {
  const std::string text =
      words_in({"CAT", "XRS"}, {"cat", "car", "carts", "cart", "dog"}, Game::boggle)({.text = true})
          .text;
  EXPECT_NE(text.find(" 1 C4 A4 T3\n 2 X0 R3 S1\n"), std::string::npos) << text;
  EXPECT_TRUE(text.ends_with(
      "2 points: 1 word\n  carts\n1 point: 3 words\n  cart  cat   car\n\nTotal: 5 points from 4 "
      "words\n"))
      << text;
}

TEST(BogglePictures, ShowTheCellThatSpellsQu) {
  const std::string text = words_in({"QIT"}, {"quit"}, Game::boggle)({.text = true}).text;
  EXPECT_NE(text.find(" 1 Qu1 I2  T3\n"), std::string::npos) << text;
}

TEST(BogglePictures, NeverCutOffTheBestWord) {
  const Rows rows{"ABCDE", "FGHIJ", "KLMNO", "PZRST"};
  Rows words;
  const std::string letters = rows[0] + rows[1] + rows[2] + rows[3];
  for (const char first : letters) {
    for (const char second : letters) {
      for (const char third : letters) words.push_back({first, second, third});
    }
  }
  words.emplace_back("abcdejihg");
  const Rows texts = texts_in(words_in(rows, words, Game::boggle)({.svg = true}).svg);
  EXPECT_EQ(std::ranges::count(texts, "abcdejihg"), 1);
  EXPECT_TRUE(texts[texts.size() - 2].starts_with("... and ")) << texts[texts.size() - 2];
}

}  // namespace
}  // namespace lexwalk::test
