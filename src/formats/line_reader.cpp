#include "formats/line_reader.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "grid/limits.hpp"
#include "lexwalk/errors.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail {
namespace {

/// Small enough to stay in the cache between the system's copy and ours.
constexpr std::size_t read_size = 65536;

void require_size_limit(std::uint64_t bytes) {
  if (bytes > max_file_bytes) throw LimitError("the input is past the limit of 1 GiB a file");
}

}  // namespace

LineReader::LineReader(Source& source, Meter& meter)
    : source_(source),
      meter_(meter),
      charge_(meter, 0),
      buffer_(2 * read_size),
      joined_(12 * 1024) {
  require_size_limit(source.size().value_or(0));
  buffer_[0] = '\0';
}

std::optional<Line> LineReader::next(bool may_wait) {
  if (!put_back_.empty()) {
    retaken_ = std::move(put_back_.front());
    put_back_.pop_front();
    return Line{retaken_.text, retaken_.number};
  }
  for (std::size_t length = 0;; fill()) {
    if (after_return_ && begin_ != end_) {
      begin_ += buffer_[begin_] == '\n' ? 1 : 0;
      after_return_ = false;
    }
    const std::string_view rest(buffer_.data() + begin_, end_ - begin_);
    // The search stops at a NUL: one from the file, or the one that `fill` puts after the text.
    length += std::strcspn(buffer_.data() + begin_ + length, "\r\n");
    const bool has_end = length < rest.size();
    if (has_end && rest[length] == '\0') throw InputError(not_utf8_message, lines_read_ + 1);
    if (has_end || (source_ended_ && length != 0)) {
      const bool is_crlf = rest.substr(length).starts_with("\r\n");
      after_return_ = has_end && rest[length] == '\r' && !is_crlf;
      begin_ += length + (is_crlf ? 2 : static_cast<std::size_t>(has_end));
      return Line{rest.substr(0, length), ++lines_read_};
    }
    if (source_ended_ || (!may_wait && !source_.is_ready())) return std::nullopt;
  }
}

std::string_view LineReader::join_rows(std::size_t width, std::size_t most, std::size_t& next) {
  if (after_return_ || !put_back_.empty()) return {};
  constexpr std::size_t piece = 16;
  const char* const text = buffer_.data();
  char* out = joined_.data();
  char* const out_end = out + std::min(most * width, joined_.size() - piece);
  // Rows are copied in whole pieces, which overshoot; a call to copy each would cost more.
  for (const std::size_t end = end_; out + width <= out_end && next + width < end; out += width) {
    const std::size_t line_feed = next + width + (text[next + width] == '\r' ? 1 : 0);
    if (line_feed >= end || text[line_feed] != '\n') break;
    for (std::size_t at = 0; at < width; at += piece)
      std::memcpy(out + at, text + next + at, piece);
    next = line_feed + 1;
  }
  return {joined_.data(), out};
}

void LineReader::fill() {
  const auto size = source_.size();
  meter_.check({.fraction = size ? share(bytes_read_, *size + 1) : 0});
  if (begin_ != 0) std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  if (buffer_.size() - end_ < read_size + vector_slack) {
    charge_.add(buffer_.size());
    buffer_.resize(2 * buffer_.size());
  }
  const std::size_t count = source_.read(buffer_.data() + end_, read_size);
  source_ended_ = count == 0;
  end_ += count;
  buffer_[end_] = '\0';
  bytes_read_ += count;
  require_size_limit(bytes_read_);
}

}  // namespace lexwalk::detail
