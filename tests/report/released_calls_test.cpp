// A program written against release 0.1. It must go on compiling and passing, unchanged.
#include <gtest/gtest.h>

#include <lexwalk/lexwalk.hpp>

namespace {

using namespace lexwalk;

const std::atomic<bool> never = false;
const Budget roomy{
    std::chrono::seconds(600), 1 << 30, 2, &never, [](const Progress& progress) {
      EXPECT_LE(progress.fraction, 1);
      EXPECT_TRUE(progress.upper_bound == 0 || progress.lower_bound <= progress.upper_bound);
    }};

TEST(ReleasedCalls, Alphabet) {
  const Grid grid = Grid::from_rows({"AaB"}, LetterCase::sensitive);
  EXPECT_TRUE(grid.rows() == 1 && grid.columns() == 3 && grid.contains(Cell{0, 2}));
  EXPECT_EQ(grid.letter({.row = 0, .column = 1}), "a");
  const AlphabetOptions options{{0, 1}, false, true, roomy};
  const AlphabetResult result = longest_path(grid, options);
  EXPECT_TRUE(result.answer == 2 && result.exact && result.stop == Stop::none);
  EXPECT_TRUE(result.upper_bound == 2 && result.path.size() == 2 && verify(grid, options, result));
  EXPECT_EQ(longest_path(grid, {.start = {}, .any_start = true, .repeatable_path = false}).answer,
            3);
}

TEST(ReleasedCalls, Word) {
  const Grid grid = Grid::from_rows({"NOON", "OTTO"});
  const MoveRules moves{.jump = 2, .diagonals = false, .straight = false, .no_revisit = false};
  const WordResult result = count_walks(grid, "NOT", {moves, 5, true, true, roomy});
  EXPECT_TRUE(result.answer == "3" && result.exact && result.stop == Stop::none);
  EXPECT_TRUE(result.log10_upper_bound > 0 && verify(grid, "NOT", moves, result.walk));
  EXPECT_EQ(result.prefix_counts, (std::vector<std::string>{"2", "6", "8"}));
  const WalkEnd end = result.ends.at(0);
  EXPECT_TRUE(end.cell == (Cell{1, 1}) && end.log10_walks > 0.6 && end.log10_walks < 0.61);
  EXPECT_TRUE(count_walks(grid, "NO", {.modulus = {}, .find_walk = false, .breakdown = false})
                  .walk.empty());
}

TEST(ReleasedCalls, KeysAndTheAudit) {
  const Map map = Map::from_rows({"az@A$B$"});
  EXPECT_TRUE(map.rows() == 1 && map.columns() == 7 && map.contains({}) && map.tile({}) == 'a');
  const KeysOptions options{"", true, roomy};
  const KeysResult result = reach_documents(map, options);
  EXPECT_TRUE(result.answer == 1 && result.exact && result.stop == Stop::none);
  EXPECT_TRUE(result.documents_on_map == 2 && verify(map, options, result));
  const Round& round = result.rounds.at(1);
  EXPECT_TRUE(round.keys.empty() && round.doors == "A" && round.documents == 1);
  EXPECT_EQ(round.cells.size(), 2U);

  const LevelAudit audit = audit_level(map, {.held = "", .list_cells = false});
  EXPECT_TRUE(audit.exact && audit.stop == Stop::none && audit.essential_keys == "a");
  EXPECT_TRUE(audit.keys_without_door == "z" && audit.doors_without_key == "B");
  const UnreachedDocument& document = audit.unreached.at(0);
  EXPECT_TRUE(document.cell == (Cell{0, 6}) && document.doors == "B");
  const LostKey& lost = audit.lost_keys.at(0);
  EXPECT_TRUE(lost.key == 'b' && lost.trouble == KeyTrouble::not_on_map && lost.doors.empty());
}

TEST(ReleasedCalls, Route) {
  const Map map = Map::from_rows({"a.@A$"});
  const RouteOptions options{Collect::documents, "", roomy};
  const RouteResult result = shortest_route(map, options);
  EXPECT_TRUE(result.answer == 6 && result.exact && result.stop == Stop::none);
  EXPECT_TRUE(result.lower_bound == 6 && verify(map, options, result));
  const Turn turn = result.turns.at(0);
  EXPECT_TRUE(turn.walker == 0 && turn.steps == 6 && result.routes.at(0).at(0) == (Cell{0, 2}));
  EXPECT_EQ(shortest_route(map, {.collect = Collect::keys}).answer, 2);
  EXPECT_EQ(shortest_route(map, {.collect = Collect::all, .held = "a"}).answer, 2);
}

TEST(ReleasedCalls, Find) {
  const Grid grid = Grid::from_rows({"CATAC"});
  const WordList list =
      WordList::from_words({"dog", "cat"}, {Game::word_search, {}, LetterCase::ignored});
  const FindResult result = find_words(grid, list, {true, true, roomy});
  EXPECT_TRUE(list.size() == 2 && result.exact && result.stop == Stop::none && result.score == 0);
  const FoundWord& found = result.words.at(0);
  EXPECT_TRUE(list.word(found.index) == "cat" && found.cells.size() == 3);
  EXPECT_TRUE(found.repeat_count == 1 && found.repeats.size() == 1 && verify(grid, list, found));
  const WordList dice = read_word_list("cat\n", {.game = Game::boggle});
  EXPECT_EQ(find_words(grid, dice, {.list_words = false, .find_cells = false}).score, 1U);
}

TEST(ReleasedCalls, ReadersAndErrors) {
  const ReadOptions options{
      LetterCase::ignored, true, false, "AB", "k", "+=A", [](const InputError& warning) {
        ADD_FAILURE() << warning.what();
      }};
  EXPECT_EQ(read_grids("1 2\n3 4\n", options).at(0).rows(), 2);
  const WordCase word = read_word_cases("AB\n", options).at(0);
  EXPECT_TRUE(word.grid.columns() == 2 && word.jump == 1 && word.word == "AB");
  const MapCase level = read_map_cases("+$\n", options).at(0);
  EXPECT_TRUE(level.map.tile({}) == 'A' && level.held == "k");
  EXPECT_THROW(std::ignore = read_grids("99999 99999\n"), LimitError);
  const Error error = InputError("wrong", 3);
  EXPECT_TRUE(error.line() == 3 && std::string(error.reason()) == "wrong");
  EXPECT_TRUE(version().starts_with("0.") && !kernel_name().empty());
}

}  // namespace
