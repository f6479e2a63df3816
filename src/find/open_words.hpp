#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "find/searches.hpp"
#include "find/speller.hpp"

namespace lexwalk::detail::find {

/// Which words a search still looks for. A word is settled once it is found or ruled out, and a
/// node is closed once every word at or below it is settled: no walk need go there again.
class OpenWords {
 public:
  explicit OpenWords(const Task& task)
      : task_(task),
        list_(task.list),
        charge_(task.meter, list_.nodes.size() / 4),
        is_settled_(list_.nodes.size()),
        is_closed_(list_.nodes.size()) {}

  [[nodiscard]] bool is_closed(std::uint32_t node) const { return is_closed_[node]; }
  [[nodiscard]] bool has_open_word(std::size_t node) const {
    return list_.nodes[node].worth != 0 && !is_settled_[node];
  }
  void settle(std::uint32_t node) { is_settled_[node] = true; }
  void close_if_settled(std::size_t node) {
    const auto children = is_closed_.begin() + list_.nodes[node].first_child;
    if (!has_open_word(node) &&
        std::all_of(children, children + list_.details[node].child_count, std::identity()))
      is_closed_[node] = true;
  }

  /// Takes over what `other` has settled.
  void copy(const OpenWords& other);
  /// Rules out the words that need a letter that the grid lacks or, with no revisits, has too few
  /// of.
  void rule_out_by_letters(const Speller& speller);
  /// Rules out the words that a finished search under looser rules did not find.
  void rule_out_missed_by(const OpenWords& looser);

 private:
  [[nodiscard]] std::vector<std::size_t> letter_supply(const Speller& speller) const;
  void close_settled_nodes();

  const Task& task_;
  const WordListData& list_;
  ScopedCharge charge_;
  std::vector<bool> is_settled_;
  std::vector<bool> is_closed_;
};

}  // namespace lexwalk::detail::find
