#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lexwalk/lexwalk.hpp"
#include "status.hpp"

namespace lexwalk::app {

/// What judge, gen and validate can be told. Each reads its own part.
struct Arguments {
  std::vector<std::string> files;
  Budget budget;
  bool json = false;
  std::optional<std::string> svg;
  std::string problem;
  std::vector<std::string> solution;  ///< A source file, or the command after `--`.
  bool solution_is_command = false;
  std::uint64_t seed = 1;
  std::optional<std::string> family;
  std::optional<int> size;
  std::optional<std::string> folder;  ///< For `--save` and `--suite`.
  bool sanitize = false;
  bool list_families = false;
  std::optional<double> solution_seconds;
  std::optional<std::uint64_t> solution_mebibytes;
  std::optional<double> shrink_seconds;
};

Status run_judge(const Arguments& arguments);
Status run_gen(const Arguments& arguments);
Status run_validate(const Arguments& arguments);

}  // namespace lexwalk::app
