#pragma once

#include "parser.hpp"
#include "report/question.hpp"
#include "status.hpp"

namespace lexwalk::app {

Status run_solver(const detail::Solver& solver, const Call& call);

/// A command that is no solver.
struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  Status (*run)(const Call&);
};

extern const Command judge_command, gen_command, validate_command;

}  // namespace lexwalk::app
