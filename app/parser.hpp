#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/option.hpp"

namespace lexwalk::app {

/// The words after a command's name, and what its help says.
struct Call {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  std::vector<std::string> words;
};

/// The words of one kind that are no options, such as the files.
struct Operand {
  enum class Count { one, one_or_none, any };

  std::string_view name;
  std::string_view help;
  Count count;
  std::vector<std::string>& words;
};

/// Sets the operands and the options. Returns false if it has printed the help instead, and throws
/// `InputError` on wrong usage.
[[nodiscard]] bool parse(const Call& call, const std::vector<Operand>& operands,
                         const detail::Options& options);

// The options of several commands. Each stores its value in `target`.

[[nodiscard]] detail::Option seconds_option(std::string_view name, std::string_view help,
                                            std::optional<double>& target);
[[nodiscard]] detail::Option mebibytes_option(std::string_view help,
                                              std::optional<std::uint64_t>& target);
[[nodiscard]] detail::Option threads_option(unsigned& target);
/// For the name of a file to write.
[[nodiscard]] detail::Option output_option(std::string_view name, std::string_view help,
                                           std::optional<std::string>& target);

}  // namespace lexwalk::app
