#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lexwalk::detail {

/// An option as data, so that every front offers the same ones and reads them alike.
struct Option {
  std::string_view name;
  /// Its value as the help shows it, with `|` between any choices. Empty for a flag.
  std::string_view value;
  std::string_view help;
  /// Throws `InputError`, which names the option, on a bad value. A flag ignores the text.
  std::function<void(std::string_view)> set;
  bool is_required = false;
};

using Options = std::vector<Option>;

/// All the groups, one after another.
[[nodiscard]] Options joined(std::initializer_list<Options> groups);

[[noreturn]] void refuse_value(std::string_view name, std::string_view expected,
                               std::string_view found);
/// Decimal only: 010 is ten.
[[nodiscard]] std::uint64_t whole_number(std::string_view name, std::string_view text,
                                         std::uint64_t least, std::uint64_t most);

// Each stores its value in `target`, which must outlive it.

[[nodiscard]] Option flag_option(std::string_view name, std::string_view help, bool& target);

template <class Target>
[[nodiscard]] Option text_option(std::string_view name, std::string_view value,
                                 std::string_view help, Target& target) {
  return {name, value, help, [&target](std::string_view text) { target = std::string(text); }};
}

/// `Number` is the type of the bounds, and of what is stored.
template <class Number, class Target>
[[nodiscard]] Option number_option(std::string_view name, std::string_view value,
                                   std::string_view help, Number least, Number most,
                                   Target& target) {
  return {name, value, help, [=, &target](std::string_view text) {
            target = static_cast<Number>(whole_number(name, text, least, most));
          }};
}

/// The place of `text` among `choices`, which are parted by `|`.
[[nodiscard]] std::size_t choice_number(std::string_view name, std::string_view choices,
                                        std::string_view text);

/// `meanings` has an entry for each of the `choices`.
template <class Value>
[[nodiscard]] Option choice_option(std::string_view name, std::string_view choices,
                                   std::string_view help, std::vector<Value> meanings,
                                   Value& target) {
  return {name, choices, help, [=, &target, all = std::move(meanings)](std::string_view text) {
            target = all.at(choice_number(name, choices, text));
          }};
}

}  // namespace lexwalk::detail
