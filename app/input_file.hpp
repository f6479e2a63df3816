#pragma once

#include <functional>
#include <string>

#include "formats/source.hpp"
#include "machine/meter.hpp"

namespace lexwalk::app {

/// A file, or standard input if its path is `-`.
class InputFile final : public detail::Source {
 public:
  /// Throws `InputError` if it cannot be opened. A wait for input obeys `meter`.
  InputFile(const std::string& path, const detail::Meter& meter);
  ~InputFile() override;
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  [[nodiscard]] bool is_terminal() const;
  /// Called once input has paused for a moment, before waiting for it in earnest.
  std::function<void()> on_pause;

  std::size_t read(char* into, std::size_t most) override;
  [[nodiscard]] bool is_ready() override { return is_ready_within(0); }
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return size_; }
  std::size_t read_at(std::uint64_t offset, char* into, std::size_t most) override;

 private:
  [[nodiscard]] bool is_ready_within(int milliseconds) const;

  const detail::Meter& meter_;
  bool is_standard_input_;
  int descriptor_;
  std::optional<std::uint64_t> size_;
};

/// A path as messages show it.
[[nodiscard]] std::string shown_name(const std::string& path);
/// "FILE:LINE: ", or "FILE: " for line 0.
[[nodiscard]] std::string place_in(const std::string& path, std::size_t line);

}  // namespace lexwalk::app
