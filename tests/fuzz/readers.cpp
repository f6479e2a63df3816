// Feeds any bytes to the readers, and whatever they accept to the solvers and their verifiers.
#include <cstdlib>
#include <lexwalk/lexwalk.hpp>

namespace {

using namespace lexwalk;

const Budget budget{
    .time_limit = std::chrono::milliseconds(5), .memory_bytes = 64 << 20, .threads = 1};

void require(bool holds) {
  if (!holds) std::abort();
}

void try_grids(std::string_view text, const ReadOptions& options) {
  for (const Grid& grid : read_grids(text, options))
    require(verify(grid, {}, longest_path(grid, {.budget = budget})));
}

void try_words(std::string_view text, const ReadOptions& options) {
  for (const WordCase& one : read_word_cases(text, options)) {
    const WordResult result =
        count_walks(one.grid, one.word, {.moves = {.jump = one.jump}, .budget = budget});
    require(result.walk.empty() || verify(one.grid, one.word, {.jump = one.jump}, result.walk));
  }
}

void try_maps(std::string_view text, const ReadOptions& options) {
  for (const MapCase& one : read_map_cases(text, options)) {
    const KeysOptions keys{.held = one.held, .budget = budget};
    const KeysResult reach = reach_documents(one.map, keys);
    require(!reach.exact || verify(one.map, keys, reach));
    const RouteOptions route{.held = one.held, .budget = budget};
    const RouteResult result = shortest_route(one.map, route);
    require(result.answer < 0 || verify(one.map, route, result));
  }
}

void try_list(std::string_view text, std::string_view grid_text, Game game) {
  const WordList list = read_word_list(text, {.game = game});
  const Grid grid = Grid::from_rows({std::string(grid_text)});
  for (const FoundWord& word : find_words(grid, list, {.budget = budget}).words)
    require(verify(grid, list, word));
}

}  // namespace

// The last byte picks a reader and its options, so that the examples serve as seeds.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text(data, size - 1);
  const auto choice = static_cast<unsigned char>(data[size - 1]);
  const std::string_view first_line = text.substr(0, text.find('\n'));
  ReadOptions options{
      .letter_case = (choice & 4) != 0 ? LetterCase::sensitive : LetterCase::ignored,
      .bare = (choice & 16) != 0,
      .qu_cells = (choice & 32) != 0};
  if ((choice & 64) != 0) options.word = options.held = "ab";
  try {
    if (choice % 4 == 0) try_grids(text, options);
    if (choice % 4 == 1) try_words(text, options);
    if ((choice & 128) != 0)
      options.legend = (choice & 4) != 0 ? first_line : "space=floor,é=#,,=$";
    if (choice % 4 == 2)
      try_maps(text.substr(options.legend == first_line ? first_line.size() : 0), options);
    if (choice % 4 == 3) try_list(text, first_line, static_cast<Game>(choice / 4 % 3));
  } catch (const Error&) {
    // A refusal is a right answer to most of these inputs.
  }
  return 0;
}
