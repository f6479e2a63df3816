#include "contest/planted.hpp"

#include <sstream>

namespace lexwalk::test {

Traits::Traits(const std::string& words) {
  std::istringstream stream(words);
  for (std::string word; stream >> word;) words_.insert(word);
}

std::string Traits::value(const std::string& name) const {
  const auto found = words_.lower_bound(name + "=");
  const bool is_given = found != words_.end() && found->starts_with(name + "=");
  return is_given ? found->substr(name.size() + 1) : "";
}

int Traits::number(const std::string& name, int otherwise) const {
  return value(name).empty() ? otherwise : std::stoi(value(name));
}

std::vector<std::pair<int, int>> Traits::sides() const {
  const std::vector<std::pair<int, int>> steps{{-1, 0},  {1, 0}, {0, -1}, {0, 1},
                                               {-1, -1}, {1, 1}, {-1, 1}, {1, -1}};
  std::vector<std::pair<int, int>> sides;
  for (const char side : value("order").empty() ? "udlr" : value("order"))
    sides.push_back(steps.at(std::string_view("udlr1234").find(side)));
  return sides;
}

}  // namespace lexwalk::test
