#include <algorithm>

#include "commands.hpp"
#include "console.hpp"
#include "input_file.hpp"
#include "session.hpp"

namespace lexwalk::app {
namespace {

struct SolveArguments {
  std::vector<std::string> files;
  std::optional<std::string> svg;
  std::optional<double> seconds;
  std::optional<std::uint64_t> mebibytes;
  unsigned threads = 0;

  [[nodiscard]] Budget budget() const {
    Budget budget{.threads = threads, .cancel = &system::cancel_flag()};
    if (seconds) budget.time_limit = std::chrono::duration<double>(*seconds);
    if (mebibytes) budget.memory_bytes = std::min<std::uint64_t>(*mebibytes << 20, SIZE_MAX / 2);
    return budget;
  }
};

bool parse_solver(const detail::Solver& solver, const Call& call, detail::Question& question,
                  SolveArguments& arguments) {
  // Setting the parser up takes longer than a contest case does, so a contest problem with no
  // option goes without.
  const bool has_no_option =
      call.words.empty() || (call.words.size() == 1 && !call.words[0].starts_with('-'));
  if (has_no_option && !solver.number.empty()) {
    arguments.files = call.words;
    return true;
  }
  const Operand files{
      "FILE", "The input; standard input if left out",
      solver.takes_several_files ? Operand::Count::any : Operand::Count::one_or_none,
      arguments.files};
  const detail::Options shared{
      detail::flag_option("--json", "Print the answer and its witness as JSON, a line a case",
                          question.wanted.json),
      detail::flag_option("--explain", "Show why the answer is right", question.wanted.text),
      output_option("--svg", "Draw the explanation in FILE", arguments.svg),
      threads_option(arguments.threads),
      seconds_option("--time-limit", "Stop after this long, with exit status 3", arguments.seconds),
      mebibytes_option("Working memory (default 2048)", arguments.mebibytes)};
  return parse(call, {files}, detail::joined({question.options(), shared}));
}

/// Returns the paths of all inputs: `files`, and those that the options name.
std::vector<std::string> prepare(detail::Question& question, std::vector<std::string> inputs,
                                 const Budget& whole_budget) {
  question.prepare([&](const std::string& path, const auto& read) {
    if (path == "-" && std::ranges::count(inputs, "-") != 0)
      throw InputError("two inputs cannot both come from standard input");
    inputs.push_back(path);
    const Budget budget = left_of(whole_budget);
    detail::Meter meter(budget);
    meter.charge(question.bytes_held());
    try {
      InputFile input(path, meter);
      detail::NamedFile file{input, meter,
                             [&](const InputError& warning) { print_warning(path, warning); }};
      read(file);
    } catch (const Error& error) {
      throw InputError(place_in(path, error.line()) + error.reason());
    }
  });
  return inputs;
}

}  // namespace

Status run_solver(const detail::Solver& solver, const Call& call) {
  const std::unique_ptr<detail::Question> question = solver.ask();
  SolveArguments arguments;
  if (!parse_solver(solver, call, *question, arguments)) return Status::passed;
  if (arguments.files.empty()) arguments.files = {"-"};
  const Budget budget = arguments.budget();
  if (budget.time_limit) system::enforce_time_limit(*budget.time_limit);

  ReportOptions& wanted = question->wanted;
  wanted.svg = arguments.svg.has_value();
  if (wanted.text) {
    const ReportOptions style = terminal_style();
    wanted.colour = style.colour && !wanted.json;
    wanted.terminal_columns = style.terminal_columns;
  }
  std::vector<std::string> inputs = prepare(*question, arguments.files, budget);
  std::optional<PictureFiles> pictures;
  if (arguments.svg) pictures.emplace(*arguments.svg, std::move(inputs));

  Session session(solver, *question, budget, pictures ? &*pictures : nullptr);
  Status status = Status::passed;
  for (const std::string& path : arguments.files) {
    if (arguments.files.size() > 1) wanted.file = path;
    status = std::max(status, session.answer_file(path));
    if (status == Status::cut_short || (status == Status::unusable && !question->is_check())) break;
  }
  if (pictures) pictures->finish();
  return status;
}

}  // namespace lexwalk::app
