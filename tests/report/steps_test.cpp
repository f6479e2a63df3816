#include <set>

#include "support/pictures.hpp"

namespace lexwalk::test {
namespace {

std::vector<std::string> captions_of(const Reporter& report_on) {
  const Report report = report_on({.steps = true});
  std::vector<std::string> captions;
  for (std::size_t step = 0; step < report.step_count; ++step)
    captions.push_back(all_between(report.step_svg(step), "<desc>", "</desc>").at(0));
  return captions;
}

void expect_steps_of_one_size(const Reporter& report_on) {
  const Report report = report_on({.steps = true});
  std::set<std::string> pictures;
  std::set<std::string> opening_tags;
  for (std::size_t step = 0; step < report.step_count; ++step) {
    const std::string svg = report.step_svg(step);
    ASSERT_TRUE(svg.ends_with("</svg>\n"));
    pictures.insert(svg);
    opening_tags.insert(svg.substr(0, svg.find('>')));
  }
  EXPECT_LE(opening_tags.size(), 1U);
  EXPECT_EQ(pictures.size(), report.step_count);
}

TEST(Steps, AllDifferAndHaveOneSize) {
  Random random(1);
  for (int round = 0; round < 20; ++round)
    std::ranges::for_each(random_reporters(random), expect_steps_of_one_size);
  const std::string corridor = "@a" + std::string(110, '.') + "A$";
  expect_steps_of_one_size(route_in({corridor}));
  expect_steps_of_one_size(documents_in({corridor}));
}

TEST(Steps, SayWhatHappens) {
  EXPECT_EQ(captions_of(path_in({"ABA"})), Rows({"1 cell: A", "2 cells: AB"}));
  EXPECT_EQ(captions_of(walks_in({"ABA"}, "ABXA")),
            Rows({"Letter 1, A: 2 walks spell A", "Letter 2, B: 2 walks spell AB",
                  "Letter 3, X: no walk spells ABX"}));
  EXPECT_EQ(
      captions_of(documents_in({"a@A$B$"})),
      Rows({"The start, with no keys", "Round 1: 0 documents; doors opened: none; new keys: a",
            "Round 2: 1 document; doors opened: A; new keys: none",
            "No more doors open: 1 of 2 documents reached"}));
  EXPECT_EQ(
      captions_of(route_in({"@aA$"})),
      Rows({"The start. Keys: none", "Step 1: takes key a. Keys: a",
            "Step 2: passes door A. Keys: a", "Step 3: takes a document. Keys: a; 1 document"}));
  EXPECT_EQ(captions_of(words_in({"CAT", "OXS"}, {"cat", "dog", "cats"}, Game::boggle)),
            Rows({"1 of 2: cats, 1 point", "2 of 2: cat, 1 point"}));
  const Rows trap = captions_of(dungeon_in({"#!#", "#A#", "@aA"}));
  ASSERT_EQ(trap.size(), 4U);
  EXPECT_EQ(trap[1], "Step 1: takes key a. Keys: a");
  EXPECT_TRUE(trap[2].starts_with("Step 2 is fatal") && trap[3].starts_with("Stuck."));
}

TEST(Steps, ShowTheCountsOfEachCell) {
  const Report report = walks_in({"AAA", "AAA", "AAA"}, "AAAAA")({.steps = true});
  // Walks of four cells on a 3 × 3 grid end 16 times in a corner, 24 on a side and 32 in the
  // middle.
  const Rows texts = texts_in(report.step_svg(3));
  EXPECT_EQ(std::ranges::count(texts, "16"), 4);
  EXPECT_EQ(std::ranges::count(texts, "24"), 4);
  EXPECT_EQ(std::ranges::count(texts, "32"), 1);
}

TEST(Steps, OfALongWalkAreFewAndReachItsEnd) {
  const Report report = route_in({"@" + std::string(2999, '.') + "$"})({.steps = true});
  EXPECT_LE(report.step_count, 501U);
  EXPECT_NE(report.step_svg(report.step_count - 1).find("Step 3000: takes"), std::string::npos);
}

}  // namespace
}  // namespace lexwalk::test
