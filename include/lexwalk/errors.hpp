#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace lexwalk {

/// The base of every exception that lexwalk throws on purpose.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& reason, std::size_t line = 0)
      : std::runtime_error(line == 0 ? reason : "line " + std::to_string(line) + ": " + reason),
        reason_(reason),
        line_(line) {}

  /// The message without its line number.
  [[nodiscard]] const char* reason() const noexcept { return reason_.what(); }
  /// The line at fault, counted from 1, or 0 where no line is.
  [[nodiscard]] std::size_t line() const noexcept { return line_; }

 private:
  std::runtime_error reason_;  // Unlike a string, it is copied without throwing.
  std::size_t line_;
};

/// Text or an option that does not add up.
class InputError : public Error {
 public:
  using Error::Error;
};

/// Well-formed input past one of the limits in docs/input.md.
class LimitError : public Error {
 public:
  using Error::Error;
};

}  // namespace lexwalk
