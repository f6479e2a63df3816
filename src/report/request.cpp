#include "report/request.hpp"

#include "text/unicode.hpp"

namespace lexwalk::detail {
namespace {

std::unique_ptr<Question> question_for(const Request& request) {
  const Solver* const solver = solver_named(request.solver);
  if (solver == nullptr) throw InputError("expected a solver, found " + excerpt(request.solver));
  std::unique_ptr<Question> question = solver->ask();
  question->wanted = request.wanted;
  if (request.options.empty()) return question;
  const Options options = question->options();
  for (const auto& [name, value] : request.options) set_option(options, name, value);
  return question;
}

void read_named_files(Question& question, const Request& request, const Meter& meter,
                      std::vector<std::string>& warnings) {
  question.prepare([&](const std::string& name, const auto& read) {
    const auto text = request.files.find(name);
    if (text == request.files.end()) throw InputError("expected a list of words, found none");
    const Budget budget = meter.rest_of_budget();
    Meter own_meter(budget);
    own_meter.charge(question.bytes_held());
    TextSource source(text->second);
    NamedFile file{source, own_meter, [&](const InputError& warning) {
                     warnings.push_back(name + ": " + warning.what());
                   }};
    try {
      read(file);
    } catch (const Error& error) {
      throw InputError(name + ": " + error.reason(), error.line());
    }
  });
}

Case read_only_case(Question& question, std::string_view text, Meter& meter,
                    std::vector<std::string>& warnings) {
  question.read.on_warning = [&](const InputError& warning) {
    warnings.emplace_back(warning.what());
  };
  meter.charge(question.bytes_held());
  TextSource source(text);
  CaseReader reader(source, question.read, meter);
  std::optional<Case> first = question.next_case(reader);
  if (!first) throw InputError("expected a grid, but the input is empty", 1);
  if (question.next_case(reader))
    throw InputError("expected one case, found another; make a call for each", reader.case_line());
  return std::move(*first);
}

}  // namespace

Report report_only_case(const Request& request, const Budget& budget) {
  const std::unique_ptr<Question> question = question_for(request);
  Meter meter(budget);
  std::vector<std::string> warnings;
  Case only;
  const Stop stop = run_within_budget([&] {
    read_named_files(*question, request, meter, warnings);
    only = read_only_case(*question, request.text, meter, warnings);
  });
  Report report = stop == Stop::none ? only.report(meter.rest_of_budget())
                                     : Report{.stop = stop, .known = "the input is not read yet"};
  report.warnings.insert(report.warnings.begin(), warnings.begin(), warnings.end());
  return report;
}

}  // namespace lexwalk::detail
