#include "arguments.hpp"

#include <algorithm>
#include <climits>

#include "commands.hpp"

namespace lexwalk::app {
namespace {

using detail::flag_option;
using detail::text_option;

detail::Option seed_option(std::string_view help, std::uint64_t& seed) {
  return detail::number_option<std::uint64_t>("--seed", "N", help, 0, UINT64_MAX, seed);
}

bool parse_contest(const Call& call, Arguments& to, std::vector<Operand> operands,
                   const detail::Options& options) {
  std::vector<std::string> problem;
  std::vector<Operand> all{{"PROBLEM", "alphabet, word or keys", Operand::Count::one, problem}};
  for (const Operand& operand : operands) all.push_back(operand);
  if (!parse(call, all, options)) return false;
  to.problem = problem.at(0);
  return true;
}

Status judge(const Call& whole_call) {
  Call call = whole_call;
  const auto dashes = std::ranges::find(call.words, "--");
  const std::vector command(dashes + (dashes == call.words.end() ? 0 : 1), call.words.end());
  call.words.erase(dashes, call.words.end());
  Arguments to;
  const detail::Options options{
      seed_option("Which tests to draw (default 1)", to.seed),
      text_option("--save", "DIR", "Keep the failing input and both outputs in DIR", to.folder),
      flag_option("--sanitize", "Build C or C++ with ASan and UBSan", to.sanitize),
      seconds_option("--time-limit", "CPU time for one run, instead of the contest's",
                     to.solution_seconds),
      mebibytes_option("Memory for one run, instead of the contest's", to.solution_mebibytes),
      seconds_option("--shrink-time", "Time to spend shrinking a failing input", to.shrink_seconds),
      threads_option(to.budget.threads),
      flag_option("--json", "Print the verdict as JSON", to.json),
      output_option("--svg", "Draw the explanation in FILE", to.svg)};
  const Operand source{"SOURCE", "The solution's source file; or give -- COMMAND...",
                       Operand::Count::one_or_none, to.solution};
  if (!parse_contest(call, to, {source}, options)) return Status::passed;
  if (!command.empty()) {
    if (!to.solution.empty()) throw InputError("expected a source file or a command, found both");
    to.solution = command;
    to.solution_is_command = true;
  }
  return run_judge(to);
}

Status gen(const Call& call) {
  Arguments to;
  const detail::Options options{
      seed_option("The same seed gives the same bytes (default 1)", to.seed),
      text_option("--family", "NAME", "The kind of input (default random)", to.family),
      flag_option("--list-families", "Say what each family probes", to.list_families),
      detail::number_option("--size", "N", "At most N rows and N columns", 1, INT_MAX, to.size),
      text_option("--suite", "DIR", "Write NAME.in and NAME.out pairs to DIR", to.folder)};
  return parse_contest(call, to, {}, options) ? run_gen(to) : Status::passed;
}

Status validate(const Call& call) {
  Arguments to;
  const Operand file{"FILE", "The input; standard input if left out", Operand::Count::one_or_none,
                     to.files};
  return parse_contest(call, to, {file}, {}) ? run_validate(to) : Status::passed;
}

}  // namespace

constexpr Command judge_command{"judge", "Test a solution, and shrink an input that breaks it",
                                R"(Examples:
  lexwalk judge keys Main.java
  lexwalk judge 1987 -- ruby solution.rb
Languages: .c .cpp .cc .cxx .java .kt .py .js .rs .go
The solution runs with your rights: this is no sandbox.)",
                                judge};

constexpr Command gen_command{"gen", "Write a legal contest input", R"(Examples:
  lexwalk gen keys --seed 7 --size 10
  lexwalk gen word --suite tests)",
                              gen};

constexpr Command validate_command{"validate",
                                   "Check a file against the contest's format and limits",
                                   R"(Example:
  lexwalk gen alphabet | lexwalk validate alphabet)",
                                   validate};

}  // namespace lexwalk::app
