#include "lexwalk/find.hpp"

#include "find/word_list_data.hpp"
#include "formats/word_list_reader.hpp"
#include "report/presenter.hpp"
#include "report/question.hpp"
#include "report/reading_options.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk {
namespace detail {
namespace {

std::string missing_message(const WordList& list, const FindResult& result) {
  constexpr std::size_t most_named = 20;
  std::vector<std::string> names;
  auto found = result.words.begin();
  for (std::size_t index = 0; index < list.size() && names.size() <= most_named; ++index) {
    if (found != result.words.end() && found->index == index) {
      ++found;
    } else {
      names.push_back(names.size() < most_named ? printable(list.word(index)) : "...");
    }
  }
  return formatted("{} of {} words are missing: {}", list.size() - result.words.size(), list.size(),
                   fmt::join(names, ", "));
}

std::string word_lines(const WordList& list, const FindResult& result) {
  std::string lines;
  for (const FoundWord& word : result.words) lines.append(list.word(word.index)) += '\n';
  return lines;
}

class FindQuestion final : public Question {
 public:
  Options options() override {
    Option words = text_option("--words", "LIST", "A file with a word on each line", list_name_);
    words.is_required = true;
    return joined(
        {{words,
          choice_option("--rules", "boggle|word-search", "The rules of a game",
                        {Game::boggle, Game::word_search}, rules_.game),
          flag_option("--score", "Print only the Boggle score", score_only_),
          flag_option("--require-all", "Exit with 1 if a word is missing", wanted.require_all)},
         move_options(jump_, rules_.moves),
         grid_options(read)});
  }

  void prepare(const WithFile& with_file) override {
    if (score_only_ && rules_.game != Game::boggle)
      throw InputError("--score needs --rules boggle");
    read.qu_cells = rules_.game == Game::boggle;
    rules_.letter_case = read.letter_case;
    rules_.moves.jump = jump_.value_or(1);
    with_file(list_name_,
              [&](NamedFile& file) { list_ = read_word_lines(file.source, rules_, file.meter); });
  }

  std::optional<Case> next_case(CaseReader& reader) const override {
    const std::optional<Grid> grid = reader.next_grid();
    if (!grid) return std::nullopt;
    const auto report = [this, board = *grid](const Budget& budget) {
      return report_words(board, list_, {.list_words = !score_only_, .budget = budget}, wanted);
    };
    const std::size_t cells = GridData::of(*grid).cell_count();
    return Case{report, cells, cells > 10'000};
  }

  std::size_t bytes_held() const override { return WordListData::of(list_).bytes(); }
  bool answers_with_lists() const override { return !score_only_; }

 private:
  std::string list_name_;
  FindRules rules_;
  std::optional<std::uint64_t> jump_;
  bool score_only_ = false;
  WordList list_ = WordList::from_words({});
};

}  // namespace

constexpr Solver find_solver{
    .name = "find",
    .summary = "The words of a list that are in a grid",
    .example = R"(Example input: a grid, as for `lexwalk alphabet`. LIST has a word on each line.
  CAT
  OWL)",
    .awaited = "a grid (ROWS COLUMNS, then the rows)",
    .ask = make_question<FindQuestion>};

}  // namespace detail

Report report_words(const Grid& grid, const WordList& list, const FindOptions& options,
                    const ReportOptions& wanted) {
  const auto& words = detail::WordListData::of(list);
  detail::Presenter presenter(wanted, options.budget,
                              detail::GridData::of(grid).bytes() + words.bytes());
  FindResult result = find_words(
      grid, list,
      {.list_words = options.list_words || wanted.require_all || presenter.wants_witness(),
       .find_cells = presenter.wants_witness(),
       .budget = options.budget});
  presenter.hold(result.words);
  for (const FoundWord& word : result.words) presenter.hold(word.cells);
  if (!result.exact) {
    presenter.cut_short(result.stop,
                        options.list_words
                            ? detail::formatted("at least {} and at most {} words are in the grid",
                                                result.words.size(), list.size())
                            : detail::formatted("the score is at least {}", result.score));
  } else {
    presenter.answer(options.list_words ? detail::word_lines(list, result)
                                        : std::to_string(result.score) + '\n');
    if (wanted.require_all && result.words.size() != list.size())
      presenter.fail(detail::missing_message(list, result));
  }
  const Game game = words.rules.game;
  presenter.json([&](detail::JsonWriter& json) {
    json.add_objects("words", result.words, [&](const FoundWord& found) {
      json.add("word", list.word(found.index)).add("cells", found.cells);
    });
    json.add_exact(result.exact);
    if (game == Game::boggle) json.add("score", result.score);
  });
  if (presenter.wants_picture()) {
    presenter.draw([grid, list, game, found = std::move(result)](const auto& canvas) {
      return detail::explain::find_scene(grid, list, game, found, canvas);
    });
  }
  return std::move(presenter).finish();
}

}  // namespace lexwalk
