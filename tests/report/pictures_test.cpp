#include <set>

#include "draw/scene.hpp"
#include "explain/wording.hpp"
#include "support/grids.hpp"

namespace lexwalk::test {
namespace {

using detail::draw::Line;
using detail::draw::Paint;
using detail::draw::Scene;
using Reporter = std::function<Report(const ReportOptions&)>;

/// The scene behind the SVG. Its glyphs are good for as long as `report_on` is.
Scene scene_of(const Reporter& report_on) {
  Scene seen;
  report_on({.svg = true, .amend_scene = [&](const Scene& scene) { seen = scene; }});
  return seen;
}

/// Every piece of `text` that lies between the two marks.
std::vector<std::string> all_between(std::string_view text, std::string_view open,
                                     std::string_view close) {
  std::vector<std::string> pieces;
  for (auto at = text.find(open); at != std::string_view::npos; at = text.find(open, at)) {
    at += open.size();
    pieces.emplace_back(text.substr(at, text.find(close, at) - at));
  }
  return pieces;
}

std::vector<std::string> texts_in(std::string_view svg) {
  std::vector<std::string> texts = all_between(svg, "<text ", "</text>");
  for (std::string& text : texts) text.erase(0, text.find('>') + 1);
  return texts;
}

std::vector<std::string> captions_of(const Reporter& report_on) {
  const Report report = report_on({.steps = true});
  std::vector<std::string> captions;
  for (std::size_t step = 0; step < report.step_count; ++step)
    captions.push_back(all_between(report.step_svg(step), "<desc>", "</desc>").at(0));
  return captions;
}

std::pair<int, int> size_of(std::string_view svg) {
  return {std::stoi(all_between(svg, " width=\"", "\"").at(0)),
          std::stoi(all_between(svg, " height=\"", "\"").at(0))};
}

/// What each mark means, and where it is.
std::vector<std::string> marks_of(const Reporter& report_on) {
  std::vector<std::string> marks;
  const Scene scene = scene_of(report_on);
  for (const auto& mark : scene.panels.at(0).marks) marks.push_back(mark.in_words);
  return marks;
}

Reporter path_in(const Rows& rows) {
  return [grid = Grid::from_rows(rows)](auto wanted) { return report_path(grid, {}, wanted); };
}

Reporter walks_in(const Rows& rows, const std::string& word, MoveRules moves = {}) {
  return [=, grid = Grid::from_rows(rows)](auto wanted) {
    return report_walks(grid, word, {.moves = moves}, wanted);
  };
}

Reporter documents_in(const Rows& rows) {
  return [map = Map::from_rows(rows)](auto wanted) { return report_documents(map, {}, wanted); };
}

Reporter route_in(const Rows& rows) {
  return [map = Map::from_rows(rows)](auto wanted) { return report_route(map, {}, wanted); };
}

Reporter dungeon_in(const Rows& rows) {
  return [map = Map::from_rows(rows)](auto wanted) {
    return report_dungeon(map, {.used_up = "all"}, wanted);
  };
}

Reporter words_in(const Rows& rows, const Rows& words, Game game, const Rows& forbidden = {}) {
  PuzzleChecks checks;
  if (!forbidden.empty()) checks.forbidden = WordList::from_words(forbidden, {.game = game});
  return [checks, grid = Grid::from_rows(rows), list = WordList::from_words(words, {.game = game})](
             auto wanted) { return report_words(grid, list, {}, wanted, checks); };
}

/// One small random case for each kind of picture.
std::vector<Reporter> random_reporters(Random& random) {
  Rows level = random_rows(random, 4, 5, "....##$aAbB");
  const Rows from_outside = level;
  level[0][0] = '@';
  level[3][4] = '!';
  Rows dungeon = level;
  dungeon[random.between(1, 2)][2] = "<>^_"[random.between(0, 3)];
  const Rows letters = random_rows(random, 4, "ABC");
  const Rows words{"ABC", "CAB", "AABB", "CCC", "BA"};
  return {path_in(letters),
          walks_in(letters, "ABBA", rules_numbered(random.between(0, 7), 2)),
          documents_in(level),
          documents_in(from_outside),
          route_in(level),
          route_in(from_outside),
          dungeon_in(dungeon),
          words_in(letters, words, Game::none),
          words_in(letters, words, Game::boggle, {"BBC"}),
          words_in(letters, words, Game::word_search, {"BBC"})};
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

TEST(LevelPictures, GiveWallsAndFloorNoGlyph) {
  const Reporter report_on = documents_in({"#####*", "#@a.A$", "######"});
  const Rows texts = texts_in(report_on({.svg = true}).svg);
  for (const std::string tile : {"#", "*", ".", "$", "@"})
    EXPECT_EQ(std::ranges::count(texts, tile), 0) << tile;
  EXPECT_EQ(report_on({.text = true, .colour = true}).text.find_first_of("#*."), std::string::npos);
}

TEST(LevelPictures, MarkOnlyTheDoorThatIsInTheWayAndMarkItLast) {
  // One B leads to nothing, and the C is never met.
  const Rows rows{".B@aABC$"};
  const Rows marks{"out of reach: (1,8)", "the door in the way: (1,6)"};
  EXPECT_EQ(marks_of(documents_in(rows)), marks);
  EXPECT_EQ(marks_of(route_in(rows)), marks);
  EXPECT_EQ(marks_of(dungeon_in(rows)), marks);
  EXPECT_EQ(marks_of(route_in({"@#!"})), Rows{"out of reach: (1,3)"});
  EXPECT_EQ(marks_of(route_in({"$@!#!#$"})), Rows{"out of reach: (1,7)"});
  EXPECT_EQ(marks_of(documents_in({"@B.$#"})).size(), 2U);
  EXPECT_EQ(marks_of(documents_in({"B.@$"})), Rows{});
  EXPECT_EQ(marks_of(dungeon_in({"#!#", "#A#", "@aA"})),
            Rows({"out of reach: (1,2)", "the door in the way: (2,2)", "the fatal step: (3,3)"}));
}

TEST(LevelPictures, LetWhatIsOutOfReachRecede) {
  const auto unreached_in = [](const Reporter& report_on) {
    std::string picture;
    const Scene scene = scene_of(report_on);
    for (const auto& tile : scene.panels.at(0).tiles)
      picture += tile.paint == Paint::unreached ? 'x' : '-';
    return picture;
  };
  EXPECT_EQ(unreached_in(documents_in({"$@.A..#."})), "---xxx-x");
  EXPECT_EQ(unreached_in(route_in({"$@.A..#."})), "---xxx-x");
  EXPECT_EQ(unreached_in(dungeon_in({"!.@>.."})), "xxx---");
}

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

TEST(Korean, LeavesNoEnglishInAPicture) {
  // Keys are single small letters, and an entity such as &gt; is no word.
  const auto has_small_word = [](std::string_view text) {
    std::size_t run = 0;
    for (const char byte : text) {
      run = byte >= 'a' && byte <= 'z' ? run + 1 : 0;
      if (run >= (text.find('&') == std::string_view::npos ? 2U : 3U)) return true;
    }
    return false;
  };
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    for (const Reporter& report_on : random_reporters(random)) {
      const Report report =
          report_on({.text = true, .svg = true, .steps = true, .locale = Locale::korean});
      Rows texts = texts_in(report.svg);
      // The rows of a level are the only lines with no space.
      for (const std::string& line : all_between(report.text, "\n", "\n")) {
        if (line.find(' ') != std::string::npos) texts.push_back(line);
      }
      for (std::size_t step = 0; step < report.step_count; ++step)
        std::ranges::copy(texts_in(report.step_svg(step)), std::back_inserter(texts));
      for (const std::string& text : texts) ASSERT_FALSE(has_small_word(text)) << text;
    }
  }
}

TEST(Korean, KeepsEveryValueOfAPhrase) {
  const std::array values{71, 72, 73, 74, 75, 76};
  const auto values_in = [&](std::string_view pattern) {
    const auto& [a, b, c, d, e, f] = values;
    const std::string text =
        detail::format_erased(pattern, fmt::make_format_args(a, b, c, d, e, f));
    return std::ranges::count_if(
        values, [&](int value) { return text.find(std::to_string(value)) != std::string::npos; });
  };
  for (const auto& [english, korean] : detail::explain::korean_translations())
    EXPECT_EQ(values_in(english), values_in(korean)) << english;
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
