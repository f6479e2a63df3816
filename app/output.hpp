#pragma once

#include <string>
#include <vector>

#include "status.hpp"

namespace lexwalk::app {

/// Text in which short pieces are joined, to save writes, and long ones are never copied.
struct Pieces {
  void add(std::string piece) {
    constexpr std::size_t longest_joined = 65536;
    if (all.empty() || all.back().size() + piece.size() > longest_joined) {
      all.push_back(std::move(piece));
    } else {
      all.back() += piece;
    }
  }

  std::vector<std::string> all;
};

/// What a run of cases has to say, in their order.
struct Output {
  [[nodiscard]] std::size_t bytes() const {
    std::size_t sum = 0;
    for (const auto* texts : {&answers.all, &messages.all, &pictures}) {
      for (const std::string& text : *texts) sum += text.size();
    }
    return sum;
  }

  Pieces answers;
  Pieces messages;
  std::vector<std::string> pictures;
  Status status = Status::passed;
};

}  // namespace lexwalk::app
