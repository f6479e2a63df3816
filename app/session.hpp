#pragma once

#include "output_file.hpp"
#include "pipeline.hpp"
#include "report/question.hpp"

namespace lexwalk::app {

/// Answers one question for the cases of some files, and prints the reports.
class Session {
 public:
  /// `budget` is for the whole command. `pictures` may be null unless SVG is wanted.
  Session(const detail::Solver& solver, const detail::Question& question, const Budget& budget,
          PictureFiles* pictures);

  /// Reports bad input itself. Throws `OutputError`.
  Status answer_file(const std::string& path);

 private:
  struct Origin {
    std::size_t line;
    /// Among the cases of all files, from 1.
    std::size_t number;
  };

  void run_pipeline(const std::string& path);
  [[nodiscard]] std::optional<Job> read_job(detail::CaseReader& reader, const detail::Meter& meter);
  [[nodiscard]] Report solve(const detail::Case& next, Origin origin, Share share) const;
  void add_answer(Report& report, Origin origin, Output& output) const;
  void add_messages(const Report& report, Origin origin, Output& output) const;
  void emit(Output& output);

  const detail::Solver& solver_;
  const detail::Question& question_;
  const ReportOptions& wanted_;
  const Budget& budget_;
  PictureFiles* pictures_;
  bool shows_progress_;
  std::size_t cases_read_ = 0;
  std::string path_;
  Status status_ = Status::passed;
};

/// A budget for the whole command, less the time since that began.
[[nodiscard]] Budget left_of(Budget budget);

}  // namespace lexwalk::app
