#include "judge_report.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstring>

#include "console.hpp"
#include "explain/json.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::app {
namespace {

using detail::formatted;
using detail::contest::Problem;
using detail::judge::Judgement;
using detail::judge::significant_lines;
using detail::judge::Trial;
using detail::judge::Verdict;

constexpr std::size_t most_output_shown = 4096;

/// One word, as a POSIX shell would have to be given it.
std::string shell_word(const std::string& word) {
  const auto is_safe = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || std::strchr("_-+./:,", byte) != nullptr;
  };
  if (!word.empty() && std::ranges::all_of(word, is_safe)) return word;
  const std::string shown = detail::printable(word);
  // Only the $'...' form can spell a control character without holding one.
  const bool needs_escapes = shown != word;
  std::string quoted = needs_escapes ? "$'" : "'";
  for (const char byte : word) {
    if (needs_escapes && (byte == '\\' || byte == '\'')) quoted += '\\';
    quoted += needs_escapes ? detail::printable({&byte, 1})
                            : (byte == '\'' ? "'\\''" : std::string(1, byte));
  }
  return quoted + "'";
}

std::string command_line(const Arguments& arguments) {
  std::string line = formatted("lexwalk judge {} --seed {}", arguments.problem, arguments.seed);
  if (arguments.sanitize) line += " --sanitize";
  if (arguments.solution_seconds)
    line += formatted(" --time-limit {}", *arguments.solution_seconds);
  if (arguments.solution_mebibytes)
    line += formatted(" --memory-limit {}", *arguments.solution_mebibytes);
  if (arguments.shrink_seconds) line += formatted(" --shrink-time {}", *arguments.shrink_seconds);
  if (arguments.solution_is_command) line += " --";
  for (const std::string& word : arguments.solution) line.append(" ").append(shell_word(word));
  return line;
}

std::string generator_line(const Arguments& arguments, const detail::contest::TestId& test) {
  return formatted("lexwalk gen {} --family {} --seed {} --size {}", arguments.problem,
                   test.family->name, test.seed, test.size);
}

/// A heading and up to `most` lines of a solution's text, from its start or its end.
std::string section(std::string_view heading, std::string_view text, std::size_t most,
                    bool from_end = false) {
  const std::vector<std::string_view> lines = significant_lines(text);
  const std::size_t shown = std::min(most, lines.size());
  std::string out = formatted("\n{}:\n{}", heading, lines.empty() ? "(nothing)\n" : "");
  for (const std::string_view line :
       std::span(lines).subspan(from_end ? lines.size() - shown : 0, shown)) {
    std::string kept(line.substr(0, 300));
    std::ranges::replace(kept, '\t', ' ');
    out.append(detail::printable(kept)) += kept.size() < line.size() ? "...\n" : "\n";
  }
  return shown < lines.size() && !from_end ? out + "...\n" : out;
}

std::string usage_phrase(const Judgement& judgement) {
  const auto& usage = judgement.trial.run.usage;
  return formatted("{:.2f} s of CPU time and {} MiB, against limits of {} s and {} MiB",
                   usage.cpu_seconds, usage.peak_bytes >> 20, judgement.seconds_allowed,
                   judgement.bytes_allowed >> 20);
}

std::string what_happened(const Judgement& judgement) {
  const auto& run = judgement.trial.run;
  if (run.flooded) return "It printed more than 1 MiB and was stopped.\n";
  if (judgement.trial.is_over_a_limit()) {
    return formatted(
        "It {} {}.\nIt was over a limit on both of two runs. This verdict is relative to this "
        "machine.\n",
        run.usage.was_stopped ? "was stopped after" : "took", usage_phrase(judgement));
  }
  const int status = run.usage.wait_status;
  if (WIFSIGNALED(status))
    return formatted("It was killed by signal {} ({}).\n", WTERMSIG(status),
                     strsignal(WTERMSIG(status)));
  return status == 0 ? "" : formatted("It ended with exit status {}.\n", WEXITSTATUS(status));
}

std::string failure_text(const Arguments& arguments, const Judgement& judgement) {
  const Trial& trial = judgement.trial;
  const std::string input = trial.input.text();
  std::string text = what_happened(judgement);
  text += formatted("Found by the family {}. It probes {}.\n", judgement.test.family->name,
                    judgement.test.family->probes);
  const bool is_shrunk = input.size() < judgement.original_bytes;
  if (input.size() > 11'000) {
    text += formatted(
        "\nThe input has {} bytes. --save DIR keeps it{}\n", input.size(),
        is_shrunk ? "." : ", and this prints it:\n" + generator_line(arguments, judgement.test));
  } else {
    text += formatted(
        "\nInput{}:\n{}",
        is_shrunk ? formatted(" (shrunk from {} bytes)", judgement.original_bytes) : "", input);
  }
  text += section("Expected", trial.expected, 100) +
          section("Got", trial.run.output, trial.run.flooded ? 10 : 100);
  if (!trial.run.errors.empty())
    text += section("The end of its standard error", trial.run.errors,
                    arguments.sanitize ? 100 : 12, true);
  if (input.size() <= 1000) text.append("\n").append(failure_picture(trial, false));
  return text + "\nTo reproduce: " + command_line(arguments) + "\n";
}

}  // namespace

std::string judgement_text(const Arguments& arguments, const Judgement& judgement) {
  const std::string heading = formatted("Verdict: {}\n", name_of(judgement.verdict));
  if (judgement.verdict == Verdict::compile_error)
    return heading + section("The compiler said", judgement.compiler_messages, 40);
  if (judgement.verdict != Verdict::accepted) return heading + failure_text(arguments, judgement);
  return heading + formatted(
                       "It passed {} tests with seed {}. That is evidence, and no proof.\n"
                       "The slowest case took {}.\nTimes are relative to this machine. This prints "
                       "that case:\n{}\n",
                       judgement.tests_run, arguments.seed, usage_phrase(judgement),
                       generator_line(arguments, judgement.test));
}

std::string judgement_json(const Arguments& arguments, const Judgement& judgement) {
  const Trial& trial = judgement.trial;
  const bool has_run = judgement.verdict != Verdict::compile_error;
  detail::JsonObject object;
  object.add_text("verdict", name_of(judgement.verdict))
      .add_number("seed", arguments.seed)
      .add_number("tests", judgement.tests_run);
  if (judgement.verdict != Verdict::accepted) {
    object.add_text("input", has_run ? trial.input.text() : "")
        .add_text("expected", trial.expected)
        .add_text("got", trial.run.output.substr(0, most_output_shown))
        .add_text("stderr", has_run ? trial.run.errors : judgement.compiler_messages);
  }
  if (has_run) {
    object.add_text("family", judgement.test.family->name)
        .add_number("cpu_seconds", trial.run.usage.cpu_seconds)
        .add_number("peak_bytes", trial.run.usage.peak_bytes);
  }
  return object.text() + "\n";
}

std::string failure_picture(const Trial& trial, bool as_svg) {
  const auto expected = significant_lines(trial.expected);
  const std::size_t first_wrong =
      std::ranges::mismatch(expected, significant_lines(trial.run.output)).in1 - expected.begin();
  const std::size_t index = std::min(first_wrong, expected.size() - 1);
  const detail::contest::Board& board = trial.input.boards[index];
  ReportOptions wanted = as_svg ? ReportOptions{.svg = true} : terminal_style();
  wanted.text = !as_svg;
  const auto picture = [&](const Report& report) { return as_svg ? report.svg : report.text; };
  if (trial.input.problem == Problem::keys)
    return picture(report_documents(Map::from_rows(board.rows), {.held = board.letters}, wanted));
  const Grid grid = Grid::from_rows(board.rows);
  if (trial.input.problem == Problem::alphabet) return picture(report_path(grid, {}, wanted));
  const WordOptions options{.moves = {.jump = static_cast<std::uint64_t>(board.jump)}};
  return picture(report_walks(grid, board.letters, options, wanted));
}

}  // namespace lexwalk::app
