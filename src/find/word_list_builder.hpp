#pragma once

#include "find/word_list_data.hpp"
#include "machine/meter.hpp"

namespace lexwalk::detail::find {

class WordListBuilder {
 public:
  WordListBuilder(const FindRules& rules, Meter& meter) : data_(rules), meter_(meter) {}

  void add(std::string_view word, std::size_t line);
  [[nodiscard]] WordList finish() &&;

 private:
  struct Entry {
    std::uint32_t begin;  ///< In `spellings_`.
    std::uint32_t length;
    std::uint32_t number;  ///< In the list, repeats included.
    std::uint32_t worth;
  };

  void spell(std::string_view word, std::size_t line);
  void number_symbols();
  void build_trie();
  void drop_repeats(const std::vector<bool>& is_first);

  WordListData data_;
  Meter& meter_;
  Buffer<std::uint32_t> spellings_;  // Letters, and symbols once they are numbered.
  Buffer<Entry> entries_;
};

}  // namespace lexwalk::detail::find
