#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

// Makes JavaScript's values from C++'s.
namespace lexwalk::web {

using emscripten::val;

/// A value of any type that JavaScript has.
struct Value : val {
  template <class Plain>
  Value(const Plain& plain) : val(plain) {}
  Value(std::string_view text) : val(std::string(text)) {}
  Value(const val& other) : val(other) {}
};

inline val object(std::initializer_list<std::pair<const char*, Value>> fields) {
  val made = val::object();
  for (const auto& [name, value] : fields) made.set(name, static_cast<const val&>(value));
  return made;
}

template <class Items, class Convert>
val array(const Items& items, Convert convert) {
  val made = val::array();
  for (const auto& item : items) made.call<void>("push", convert(item));
  return made;
}

}  // namespace lexwalk::web
