#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lexwalk/lexwalk.hpp"

namespace lexwalk::app {

enum class Status { passed = 0, failed = 1, unusable = 2, cut_short = 3 };

/// Everything that the command line can say. Each command reads its own part.
struct Arguments {
  Status (*command)(const Arguments&) = nullptr;
  std::vector<std::string> files;
  ReadOptions read;
  Budget budget;
  bool json = false;
  bool explain = false;
  std::optional<std::string> svg;
  bool require_all = false;

  Cell start;
  bool any_start = false;
  std::optional<std::uint64_t> modulus;
  MoveRules moves;
  bool jump_given = false;
  Collect collect = Collect::all;
  std::string words_file;
  Game game = Game::none;
  bool score = false;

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

  [[nodiscard]] bool wants_picture() const { return explain || svg.has_value(); }
  [[nodiscard]] bool wants_witness() const { return json || wants_picture(); }
};

/// Leaves `command` null if it has printed help or the version. Throws `InputError` on wrong usage.
[[nodiscard]] Arguments parse_arguments(std::vector<std::string> words);

}  // namespace lexwalk::app
