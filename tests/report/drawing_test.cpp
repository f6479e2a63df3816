#include "support/pictures.hpp"

namespace lexwalk::test {
namespace {

TEST(Svg, WrapsLongTextInsteadOfGrowingWide) {
  const auto picture_with = [](const std::string& text) {
    const auto amend = [&](Scene& scene) {
      scene.title = text;
      scene.notes.emplace_back(text);
      scene.panels[0].mark({{0, 1}}, text);
    };
    return path_in({"AB"})({.svg = true, .amend_scene = amend}).svg;
  };
  const auto [width, height] = size_of(picture_with("short"));
  for (const std::string piece : {"is ", "x", "한"}) {
    std::string text;
    for (int count = 0; count < 100; ++count) text += piece;
    const std::string svg = picture_with(text + "|");
    EXPECT_TRUE(size_of(svg).first == width && size_of(svg).second > height) << piece;
    const auto is_the_end = [](const std::string& line) { return line.ends_with('|'); };
    EXPECT_EQ(std::ranges::count_if(texts_in(svg), is_the_end), 3) << piece;
  }
}

TEST(Svg, HasADarkRuleForEveryClassAndNothingThatClashesOnAPage) {
  Random random(3);
  for (const Reporter& report_on : random_reporters(random)) {
    const std::string svg = report_on({.svg = true}).svg;
    EXPECT_EQ(svg.find(" id="), std::string::npos);
    for (const std::string& classes : all_between(svg.substr(svg.find('\n')), "class=\"", "\"")) {
      for (const std::string& name : all_between(" " + classes, " ", " "))
        EXPECT_NE(svg.find(".lexwalk-dark ." + name + "{"), std::string::npos) << name;
    }
  }
}

TEST(Marks, ShowWithoutColourAndNameCellsThatAreCroppedAway) {
  const auto amend = [](Scene& scene) { scene.panels[0].mark({{0, 1}, {0, 140}}, "here"); };
  const std::string text =
      path_in({"AB" + std::string(150, 'A')})({.text = true, .amend_scene = amend}).text;
  EXPECT_NE(text.find(" A1  B2! A "), std::string::npos) << text;
  EXPECT_NE(text.find("here: (1,2) (1,141)"), std::string::npos);
}

}  // namespace
}  // namespace lexwalk::test
