#include <set>

#include "arguments.hpp"
#include "console.hpp"
#include "contest/families.hpp"
#include "machine/meter.hpp"
#include "output_file.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::app {
namespace {

namespace contest = detail::contest;

/// Each family from tiny up to `size`, with names that sort in that order.
void write_suite(const Arguments& arguments, contest::Problem problem,
                 std::span<const contest::Family> families, int size) {
  contest::Random random(arguments.seed);
  std::vector<std::pair<std::string, std::string>> files;
  std::set<std::string> seen;
  for (const int side : {2, 4, 8, 15, size, size}) {
    for (const contest::Family& family : families) {
      if (system::cancel_flag()) throw detail::Interrupted{Stop::cancelled};
      const contest::Input input =
          contest::generate(problem, family, random.next(), std::min(side, size));
      if (!seen.insert(input.text()).second) continue;
      const std::string stem = detail::formatted("{:03}-{}", seen.size(), family.name);
      files.emplace_back(stem + ".in", input.text());
      files.emplace_back(stem + ".out", input.answers());
    }
  }
  const std::string folder = arguments.folder.value_or("");
  write_new_files(folder, files);
  print_error(
      detail::formatted("lexwalk: wrote {} tests to {}\n", seen.size(), detail::printable(folder)));
}

}  // namespace

Status run_gen(const Arguments& arguments) {
  const contest::Problem problem = contest::problem_named(arguments.problem);
  const contest::Family& family =
      contest::family_named(problem, arguments.family.value_or("random"));
  const int size = arguments.size.value_or(contest::limits_of(problem).most_side);
  if (arguments.list_families) {
    for (const contest::Family& each : contest::families_of(problem))
      print(detail::formatted("{:14} {}\n", each.name, each.probes));
  } else if (arguments.folder) {
    write_suite(arguments, problem,
                arguments.family ? std::span(&family, 1) : contest::families_of(problem), size);
  } else {
    print(contest::generate(problem, family, arguments.seed, size).text());
  }
  return Status::passed;
}

}  // namespace lexwalk::app
