#include "session.hpp"

#include <algorithm>

#include "commands.hpp"
#include "input_file.hpp"
#include "output_file.hpp"
#include "text/format.hpp"

namespace lexwalk::app {
namespace {

using Clock = std::chrono::steady_clock;
using ReadCase = std::function<std::optional<Case>(detail::CaseReader&)>;

/// A slow case shows its own progress. Between those, the bar is the share of the file read.
std::atomic<Clock::time_point> last_case_progress;

void show_case_progress(const Arguments& arguments, std::size_t number, const Progress& progress) {
  const char* wording = arguments.command == run_route ? "case {0}: best {2}, lower bound {1}"
                                                       : "case {0}: best {1}, upper bound {2}";
  last_case_progress = Clock::now();
  show_progress(progress.upper_bound == 0
                    ? detail::formatted("case {} {}", number, progress_bar(progress.fraction))
                    : detail::formatted(fmt::runtime(wording), number, progress.lower_bound,
                                        progress.upper_bound));
}

void show_file_progress(const Progress& progress) {
  if (Clock::now() - last_case_progress.load() > std::chrono::milliseconds(500)) {
    show_progress("input " + progress_bar(progress.fraction));
  }
}

/// One file's way from text to printed answers.
class FileSession {
 public:
  FileSession(const Arguments& arguments, const std::string& path, const ReadCase& read_case,
              PictureFiles* pictures)
      : arguments_(arguments), path_(path), read_case_(read_case), pictures_(pictures) {}

  Status run(std::string_view awaited, std::size_t& cases_so_far) {
    Budget budget = budget_now(arguments_);
    budget.on_progress = show_file_progress;
    ReadOptions options = arguments_.read;
    options.on_warning = [this](const InputError& warning) {
      print_error("lexwalk: " + place_in(path_, warning.line()) + "warning: " + warning.reason() +
                  "\n");
    };
    try {
      detail::Meter meter(budget);
      InputFile input(path_, meter);
      if (input.is_terminal()) {
        print_error(detail::formatted("lexwalk: waiting for {} on standard input; Ctrl-D ends it\n",
                                      awaited));
        budget.on_progress = nullptr;
      }
      detail::CaseReader reader(input, options, meter);
      Pipeline pipeline(
          arguments_.budget,
          [&]() -> std::optional<Job> {
            // Like a contest solution, do not keep someone waiting who has typed every map.
            if (reader.has_all_counted_cases() && input.is_terminal()) return std::nullopt;
            return read_job(reader, cases_so_far);
          },
          [this](Output& output) { emit(output); });
      input.on_pause = [&] { pipeline.flush(); };
      const Stop stop = detail::run_within_budget([&] { pipeline.run(); });
      if (stop == Stop::none) return status_;
      print_error("lexwalk: " + place_in(path_, 0) + stop_phrase(stop) +
                  "; nothing is known of the next case\n");
      return Status::cut_short;
    } catch (const OutputError&) {
      throw;
    } catch (const Error& error) {
      print_error("lexwalk: " + place_in(path_, error.line()) + error.reason() + "\n");
      return Status::unusable;
    }
  }

 private:
  std::optional<Job> read_job(detail::CaseReader& reader, std::size_t& cases_so_far) {
    std::optional<Case> next = read_case_(reader);
    if (!next) return std::nullopt;
    const Reply::Origin origin{&path_, reader.case_line(), ++cases_so_far};
    auto solve = [this, origin, solve_case = std::move(next->solve)](unsigned threads,
                                                                     Output& output) {
      Budget budget = budget_now(arguments_);
      budget.threads = threads;
      if (error_is_terminal_) {
        budget.on_progress = [&](const Progress& progress) {
          show_case_progress(arguments_, origin.number, progress);
        };
      }
      Reply reply(arguments_, std::move(budget), origin, output);
      try {
        solve_case(reply);
      } catch (const Error& error) {
        throw InputError(error.reason(), std::max<std::size_t>(origin.line, 1));
      }
    };
    return Job{std::move(solve), next->cells, next->is_large, reader.has_case_at_hand()};
  }

  void emit(Output& output) {
    status_ = std::max(status_, output.status);
    print(output.answers);
    if (!output.messages.empty()) print_error(output.messages);
    for (std::string& picture : output.pictures) pictures_->add(std::move(picture));
  }

  const Arguments& arguments_;
  const std::string& path_;
  const ReadCase& read_case_;
  PictureFiles* pictures_;
  bool error_is_terminal_ = can_show_progress();
  Status status_ = Status::passed;
};

}  // namespace

void Reply::cut_short(Stop stop, const std::string& bounds) {
  output_.messages += "lexwalk: " + place_in(*origin_.path, origin_.line) + stop_phrase(stop) +
                      "; " + bounds + "\n";
  output_.status = Status::cut_short;
}

void Reply::fail(const std::string& reason) {
  output_.messages += "lexwalk: " + place_in(*origin_.path, origin_.line) + reason + "\n";
  output_.status = std::max(output_.status, Status::failed);
}

void Reply::explain(const detail::draw::Scene& scene) {
  // Beside JSON, the explanation must not get in a parser's way.
  std::string& text = arguments_.json ? output_.messages : output_.answers;
  if (!is_first_case()) text += '\n';
  if (arguments_.files.size() > 1) text += place_in(*origin_.path, origin_.line);
  text += to_terminal(scene, !arguments_.json && output_has_colour());
}

Status answer_cases(const Arguments& arguments, std::string_view awaited,
                    const ReadCase& read_case) {
  const std::vector<std::string> paths =
      arguments.files.empty() ? std::vector<std::string>{"-"} : arguments.files;
  std::optional<PictureFiles> pictures;
  if (arguments.svg) {
    std::vector<std::string> inputs = paths;
    inputs.push_back(arguments.words_file);
    pictures.emplace(*arguments.svg, inputs);
  }
  Status status = Status::passed;
  std::size_t cases = 0;
  for (const std::string& path : paths) {
    status =
        std::max(status, FileSession(arguments, path, read_case, pictures ? &*pictures : nullptr)
                             .run(awaited, cases));
    // A check of many levels should name every bad one, even past one that cannot be read.
    const bool goes_on = status <= Status::failed ||
                         (arguments.require_all && status == Status::unusable && !stop_requested());
    if (!goes_on) break;
  }
  if (pictures) pictures->finish();
  return status;
}

Budget budget_now(const Arguments& arguments) {
  Budget budget = arguments.budget;
  if (budget.time_limit) *budget.time_limit -= time_since_start();
  budget.cancel = &stop_requested();
  return budget;
}

std::string stop_phrase(Stop stop) {
  if (stop == Stop::time_limit) return "stopped at the time limit";
  return stop == Stop::memory_limit ? "stopped at the memory limit" : "interrupted";
}

}  // namespace lexwalk::app
