#pragma once

#include "route/graph.hpp"

namespace lexwalk::detail::route {

/// The best order of visits known, and how much shorter another could be.
struct Plan {
  Steps steps = 0;
  Steps lower_bound = 0;
  std::vector<Leg> legs;
};

/// An A* search over the points of interest. Replaces `plan` whenever it finds a shorter one, so
/// `plan` stays valid if this throws.
void improve_plan(const Level& level, Graph& graph, Meter& meter, Plan& plan);

}  // namespace lexwalk::detail::route
