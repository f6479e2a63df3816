#include "text/cleaner.hpp"

namespace lexwalk::detail {
namespace {

constexpr std::size_t piece_bytes = 65536;

}  // namespace

std::string_view Cleaner::clean_copy(std::string_view text, std::size_t line) {
  copy_.clear();
  account_.make_room(copy_, text.size());
  while (!text.empty()) {
    std::size_t length = std::min(text.size(), piece_bytes);
    const std::size_t longest = std::min(text.size(), piece_bytes + 3);
    while (length < longest && continues_code_point(text[length])) ++length;
    account_.tick(length);
    append_cleaned(copy_, text.substr(0, length), line);
    text.remove_prefix(length);
  }
  return copy_;
}

void Cleaner::shrink() {
  if (copy_.capacity() <= piece_bytes) return;
  account_.release(copy_.capacity() - std::string().capacity());
  std::string().swap(copy_);
}

}  // namespace lexwalk::detail
