#pragma once

#include <map>

#include "report/question.hpp"

namespace lexwalk::detail {

/// A whole question as data, for a front whose input is in memory.
struct Request {
  std::string_view solver;
  std::string_view text;
  /// As the command line names them.
  std::vector<std::pair<std::string, std::string>> options;
  /// The text of each file that an option names.
  std::map<std::string, std::string_view> files;
  ReportOptions wanted;
};

/// Reads and solves within one budget. The report has the readers' warnings too, and nothing but
/// a stop if the budget ran out while reading. Throws `InputError` unless there is just one case.
[[nodiscard]] Report report_only_case(const Request& request, const Budget& budget);

}  // namespace lexwalk::detail
