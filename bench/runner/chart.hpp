#pragma once

#include <string>
#include <vector>

namespace lexwalk::bench {

struct Bar {
  std::string name;
  double ratio = 1;
};

/// An SVG bar chart of speed-ups, on a log scale.
[[nodiscard]] std::string chart(const std::vector<Bar>& bars);

}  // namespace lexwalk::bench
