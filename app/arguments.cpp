// The only file that includes CLI11, which is slow to compile.
#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <charconv>

#include "commands.hpp"
#include "console.hpp"
#include "grid/limits.hpp"
#include "help.hpp"
#include "text/unicode.hpp"

namespace lexwalk::app {
namespace {

[[noreturn]] void refuse(std::string_view flag, std::string_view expected, std::string_view found) {
  throw InputError(std::string(flag) + ": expected " + std::string(expected) + ", found " +
                   detail::excerpt(found));
}

// CLI11 would read 010 as octal and wrap -1 round.
template <class Number>
Number to_number(std::string_view flag, std::string_view text, Number least, Number most,
                 std::string_view expected) {
  Number value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  const bool is_in_range = value >= least && value <= most;
  if (error != std::errc() || end != text.end() || !is_in_range) refuse(flag, expected, text);
  return value;
}

/// Declares one command's options and stores their values.
class Options {
 public:
  Options(CLI::App& command, Arguments& arguments) : command_(command), to_(arguments) {}

  void alphabet() {
    one_file();
    text("--start", "ROW,COL|any", "Where the path starts (default 1,1)",
         [&to = to_](std::string_view value) {
           to.any_start = value == "any";
           if (to.any_start) return;
           const std::size_t comma = value.find(',');
           constexpr std::string_view expected = "ROW,COL counted from 1, or any";
           if (comma == std::string_view::npos) refuse("--start", expected, value);
           const std::string_view column =
               value.substr(std::min(value.find_first_not_of(' ', comma + 1), value.size()));
           to.start = {to_number("--start", value.substr(0, comma), 1, INT_MAX, expected) - 1,
                       to_number("--start", column, 1, INT_MAX, expected) - 1};
         });
    letters();
    solving();
  }

  void word() {
    one_file();
    text("--word", "TEXT", "The word to spell",
         [&to = to_](const std::string& value) { to.read.word = value; });
    number<std::uint64_t>("--mod", "M", "Count modulo M", 1, detail::max_modulus,
                          "a whole number from 1 to 2^63",
                          [&to = to_](auto value) { to.modulus = value; });
    moves();
    letters();
    solving();
  }

  void keys() {
    command_.add_option("FILE", to_.files, "Maps to read; standard input if left out");
    map();
    flag("--require-all", to_.require_all, "Exit with 1 unless every document can be reached");
    solving();
  }

  void route() {
    one_file();
    choice<Collect>(
        "--collect", "all|keys|documents", "What to collect (default all)", to_.collect,
        {{"all", Collect::all}, {"keys", Collect::keys}, {"documents", Collect::documents}});
    map();
    solving();
  }

  void find() {
    one_file();
    text("--words", "LIST", "A file with a word on each line",
         [&to = to_](const std::string& value) { to.words_file = value; })
        ->required();
    choice<Game>("--rules", "boggle|word-search", "The rules of a game", to_.game,
                 {{"boggle", Game::boggle}, {"word-search", Game::word_search}});
    flag("--score", to_.score, "Print only the Boggle score");
    flag("--require-all", to_.require_all, "Exit with 1 if a word is missing");
    moves();
    letters();
    solving();
  }

  void judge() {
    problem();
    command_
        .add_option("SOURCE", to_.solution, "The solution's source file; or give -- COMMAND...")
        ->expected(0, 1);
    seed("Which tests to draw (default 1)");
    folder("--save", "Keep the failing input and both outputs in DIR");
    flag("--sanitize", to_.sanitize, "Build C or C++ with ASan and UBSan");
    seconds("--time-limit", "CPU time for one run, instead of the contest's",
            [&to = to_](double value) { to.solution_seconds = value; });
    mebibytes("Memory for one run, instead of the contest's",
              [&to = to_](auto value) { to.solution_mebibytes = value; });
    seconds("--shrink-time", "Time to spend shrinking a failing input",
            [&to = to_](double value) { to.shrink_seconds = value; });
    threads();
    flag("--json", to_.json, "Print the verdict as JSON");
    svg();
  }

  void gen() {
    problem();
    seed("The same seed gives the same bytes (default 1)");
    text("--family", "NAME", "The kind of input (default random)",
         [&to = to_](const std::string& value) { to.family = value; });
    flag("--list-families", to_.list_families, "Say what each family probes");
    number("--size", "N", "At most N rows and N columns", 1, INT_MAX, "a whole number from 1",
           [&to = to_](int value) { to.size = value; });
    folder("--suite", "Write NAME.in and NAME.out pairs to DIR");
  }

  void validate() {
    problem();
    one_file();
  }

 private:
  void flag(const char* name, bool& value, const char* help) {
    command_.add_flag_callback(
        name, [&value] { value = true; }, help);
  }

  CLI::Option* text(const char* name, const char* shown, const char* help,
                    const std::function<void(const std::string&)>& store) {
    return command_.add_option_function<std::string>(name, store, help)->type_name(shown);
  }

  template <class Number, class Store>
  void number(const char* name, const char* shown, const char* help, Number least, Number most,
              const char* expected, Store store) {
    text(name, shown, help,
         [=](std::string_view value) { store(to_number(name, value, least, most, expected)); });
  }

  template <class Value>
  void choice(const char* name, const char* shown, const char* help, Value& target,
              const std::map<std::string, Value>& values) {
    text(name, shown, help, [=, &target](const std::string& value) {
      if (!values.contains(value)) refuse(name, shown, value);
      target = values.at(value);
    });
  }

  void seconds(const char* name, const char* help, const std::function<void(double)>& store) {
    number(name, "SECONDS", help, 1e-9, 1e9, "a number of seconds above 0", store);
  }

  void mebibytes(const char* help, const std::function<void(std::uint64_t)>& store) {
    number<std::uint64_t>("--memory-limit", "MIB", help, 1, std::uint64_t{1} << 40,
                          "a whole number of MiB from 1", store);
  }

  void one_file() {
    command_.add_option("FILE", to_.files, "The input; standard input if left out")->expected(0, 1);
  }
  void problem() {
    command_.add_option("PROBLEM", to_.problem, "alphabet, word or keys")->required();
  }

  void seed(const char* help) {
    number<std::uint64_t>("--seed", "N", help, 0, UINT64_MAX, "a whole number below 2^64",
                          [&to = to_](auto value) { to.seed = value; });
  }

  void folder(const char* name, const char* help) {
    text(name, "DIR", help, [&to = to_](const std::string& value) { to.folder = value; });
  }

  void svg() {
    text("--svg", "FILE", "Draw the explanation in FILE", [&to = to_](const std::string& value) {
      if (value.empty() || value.starts_with('-')) refuse("--svg", "the name of a file", value);
      to.svg = value;
    });
  }

  void threads() {
    number("--threads", "N", "Use at most N threads (default: all processors)", 1U, 1024U,
           "a whole number from 1 to 1024",
           [&to = to_](unsigned value) { to.budget.threads = value; });
  }

  void letters() {
    command_.add_flag_callback(
        "--case-sensitive", [&to = to_] { to.read.letter_case = LetterCase::sensitive; },
        "Tell capitals from small letters");
  }

  void moves() {
    text("--jump", "K", "A move covers 1 to K cells (default 1)",
         [&to = to_](const std::string& value) {
           // Any jump longer than the grid does the same, so no number is too large.
           const bool is_huge = value.size() > 19 && value[0] != '0' &&
                                value.find_first_not_of("0123456789") == std::string::npos;
           to.moves.jump = is_huge ? UINT64_MAX
                                   : to_number<std::uint64_t>("--jump", value, 1, UINT64_MAX,
                                                              "a whole number from 1");
           to.jump_given = true;
         });
    flag("--diagonals", to_.moves.diagonals, "Move in eight directions");
    flag("--straight", to_.moves.straight, "Every move repeats the first");
    flag("--no-revisit", to_.moves.no_revisit, "Use no cell twice");
  }

  void map() {
    text("--held", "KEYS", "The keys held at the start",
         [&to = to_](const std::string& value) { to.read.held = value; });
    text("--legend", "PAIRS", "Other characters for tiles, as in space=floor,+=A,k=a",
         [&to = to_](const std::string& value) { to.read.legend = value; });
  }

  void solving() {
    flag("--bare", to_.read.bare, "The input is rows alone, even if it begins with numbers");
    flag("--json", to_.json, "Print the answer and its witness as JSON, a line a case");
    flag("--explain", to_.explain, "Show why the answer is right");
    svg();
    threads();
    seconds("--time-limit", "Stop after this long, with exit status 3", [&to = to_](double value) {
      to.budget.time_limit = std::chrono::duration<double>(value);
    });
    mebibytes("Working memory (default 2048)",
              [&to = to_](std::uint64_t value) { to.budget.memory_bytes = value << 20; });
  }

  CLI::App& command_;
  Arguments& to_;
};

struct Command {
  std::string_view name;
  std::string_view alias;
  const char* summary;
  const char* example;
  void (Options::*declare)();
  Status (*run)(const Arguments&);
};

constexpr std::array<Command, 8> commands{{
    {"alphabet", "1987", "The longest path that repeats no letter", help::alphabet,
     &Options::alphabet, run_alphabet},
    {"word", "2186", "The number of walks that spell a word", help::word, &Options::word, run_word},
    {"keys", "9328", "The documents within reach behind keys and doors", help::keys, &Options::keys,
     run_keys},
    {"route", "route", "The fewest steps to collect everything on a map", help::route,
     &Options::route, run_route},
    {"find", "find", "The words of a list that are in a grid", help::find, &Options::find,
     run_find},
    {"judge", "judge", "Test a solution, and shrink an input that breaks it", help::judge,
     &Options::judge, run_judge},
    {"gen", "gen", "Write a legal contest input", help::gen, &Options::gen, run_gen},
    {"validate", "validate", "Check a file against the contest's format and limits", help::validate,
     &Options::validate, run_validate},
}};

void answer_without_command(const std::string& word) {
  if (word == "--version") {
    return print("lexwalk " + std::string(version()) + " (" + std::string(kernel_name()) +
                 " kernels)\n");
  }
  std::string text = "Usage: lexwalk COMMAND [OPTIONS] [FILE]\nExact search on letter grids.\n\n";
  for (const Command& command : commands) {
    text.append("  ")
        .append(command.name)
        .append(11 - command.name.size(), ' ')
        .append(command.summary) += '\n';
  }
  text.append("  --version  The release, and the vector kernels in use\n\n")
      .append(help::overview) += '\n';
  if (word == "--help" || word == "-h" || word == "help") return print(text);
  print_error(text + "\n");
  throw InputError("expected a command, found " + (word.empty() ? "none" : detail::excerpt(word)));
}

}  // namespace

Arguments parse_arguments(std::vector<std::string> words) {
  Arguments arguments;
  const std::string first = words.empty() ? "" : words.front();
  const auto* command = std::ranges::find_if(
      commands, [&](const Command& known) { return first == known.name || first == known.alias; });
  if (command == commands.end()) {
    answer_without_command(first);
    return arguments;
  }
  arguments.command = command->run;
  // Setting the parser up takes longer than a contest case does, so a contest problem with no
  // option goes without.
  const bool has_no_option = words.size() == 1 || (words.size() == 2 && !words[1].starts_with('-'));
  if (has_no_option && command->alias != command->name) {
    arguments.files.assign(words.begin() + 1, words.end());
    return arguments;
  }

  std::vector<std::string> solution_command;
  if (const auto dashes = std::ranges::find(words, "--");
      command->run == run_judge && dashes != words.end()) {
    solution_command.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  CLI::App parser(command->summary, "lexwalk " + std::string(command->name));
  parser.footer(command->example);
  std::invoke(command->declare, Options(parser, arguments));
  try {
    parser.parse(std::vector(words.rbegin(), words.rend() - 1));
  } catch (const CLI::CallForHelp&) {
    print(parser.help());
    return {};
  } catch (const CLI::ParseError& error) {
    throw InputError(detail::printable(error.what()) + "; see " + parser.get_name() + " --help");
  }
  arguments.read.qu_cells = arguments.game == Game::boggle;
  if (!solution_command.empty()) {
    if (!arguments.solution.empty())
      throw InputError("expected a source file or a command, found both");
    arguments.solution = solution_command;
    arguments.solution_is_command = true;
  }
  return arguments;
}

}  // namespace lexwalk::app
