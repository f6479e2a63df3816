#pragma once

#include <string>
#include <string_view>

#include "lexwalk/lexwalk.hpp"

namespace lexwalk::detail {

/// Writes one object straight to text. A tree of values would take longer to build than a
/// contest case takes to solve.
class JsonObject {
 public:
  /// `value` is JSON already.
  JsonObject& add_json(std::string_view name, std::string_view value);
  /// Bytes that are not UTF-8 become U+FFFD.
  JsonObject& add_text(std::string_view name, std::string_view value);
  JsonObject& add_flag(std::string_view name, bool value) {
    return add_json(name, value ? "true" : "false");
  }
  template <class Number>
  JsonObject& add_number(std::string_view name, Number value) {
    return add_json(name, std::to_string(value));
  }

  [[nodiscard]] std::string text() const { return text_ + "}"; }

 private:
  std::string text_ = "{";
};

}  // namespace lexwalk::detail
