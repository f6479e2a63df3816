#include <algorithm>

#include "arguments.hpp"
#include "console.hpp"
#include "judge_report.hpp"
#include "output_file.hpp"
#include "text/unicode.hpp"

namespace lexwalk::app {
namespace {

void show_judge_progress(std::string_view stage, double fraction) {
  static std::atomic<double> last_shown = 0;
  const double now = time_since_start().count();
  if (now - last_shown < 0.1) return;
  last_shown = now;
  show_progress(progress_bar(fraction).append(" ").append(stage));
}

/// Uses the first number that no file in the folder has yet.
void save_failure(const std::filesystem::path& folder, const detail::judge::Trial& trial) {
  for (int number = 1;; ++number) {
    const std::string stem = "failure-" + std::to_string(number);
    const std::vector<std::pair<std::string, std::string>> files{{stem + ".in", trial.input.text()},
                                                                 {stem + ".out", trial.expected},
                                                                 {stem + ".got", trial.run.output},
                                                                 {stem + ".err", trial.run.errors}};
    std::error_code error;
    const auto is_taken = [&](const auto& file) {
      return std::filesystem::exists(std::filesystem::symlink_status(folder / file.first, error));
    };
    if (std::ranges::any_of(files, is_taken)) continue;
    write_new_files(folder, files);
    return print_error("lexwalk: saved " + detail::printable((folder / stem).string()) +
                       ".in, .out, .got and .err\n");
  }
}

}  // namespace

Status run_judge(const Arguments& arguments) {
  using detail::judge::Verdict;
  const auto problem = detail::contest::problem_named(arguments.problem);
  if (arguments.solution.empty()) throw InputError("expected a source file, or -- and a command");
  std::optional<PictureFiles> picture;
  if (arguments.svg) picture.emplace(*arguments.svg, arguments.solution);
  system::catch_termination();
  const auto judgement = detail::judge::judge_solution({.problem = problem,
                                                        .solution = arguments.solution,
                                                        .is_command = arguments.solution_is_command,
                                                        .seed = arguments.seed,
                                                        .sanitize = arguments.sanitize,
                                                        .seconds = arguments.solution_seconds,
                                                        .mebibytes = arguments.solution_mebibytes,
                                                        .shrink_seconds = arguments.shrink_seconds,
                                                        .threads = arguments.budget.threads,
                                                        .cancel = &system::cancel_flag(),
                                                        .on_progress = show_judge_progress});
  print(arguments.json ? judgement_json(arguments, judgement)
                       : judgement_text(arguments, judgement));
  if (judgement.verdict == Verdict::accepted) return Status::passed;
  if (judgement.verdict == Verdict::compile_error) return Status::failed;
  if (arguments.folder) save_failure(*arguments.folder, judgement.trial);
  if (picture) {
    picture->add(failure_picture(judgement.trial, true));
    picture->finish();
  }
  return Status::failed;
}

}  // namespace lexwalk::app
