#include "explain/json.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace lexwalk::detail {
JsonObject& JsonObject::add_json(std::string_view name, std::string_view value) {
  text_.append(text_.size() > 1 ? ",\"" : "\"").append(name).append("\":").append(value);
  return *this;
}

JsonObject& JsonObject::add_text(std::string_view name, std::string_view value) {
  // JSON leaves DEL and the C1 controls unescaped, and a terminal would obey them.
  const bool may_have_controls =
      value.find('\xC2') != std::string_view::npos || value.find('\x7F') != std::string_view::npos;
  return add_json(name, nlohmann::json(value).dump(-1, ' ', may_have_controls,
                                                   nlohmann::json::error_handler_t::replace));
}

}  // namespace lexwalk::detail
