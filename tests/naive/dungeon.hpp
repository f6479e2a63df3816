#pragma once

#include <lexwalk/dungeon.hpp>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace lexwalk::naive {

/// Every moment of play on a small dungeon, and whether a win can follow it.
class Dungeon {
 public:
  Dungeon(std::vector<std::string> rows, DungeonOptions options);

  [[nodiscard]] DungeonVerdict verdict() const;
  /// For each cell of a walk that keeps to the rules: whether a win can follow. Throws for others.
  [[nodiscard]] std::vector<bool> hopes_along(const std::vector<Cell>& walk) const;

 private:
  /// Where the player stands, and the keys, documents and counted doors that they have stepped on.
  using Moment = std::pair<Cell, std::set<Cell>>;

  [[nodiscard]] char tile(Cell cell) const;
  [[nodiscard]] bool is_counted(char door) const;
  [[nodiscard]] long count(const Moment& moment, char wanted) const;
  [[nodiscard]] bool is_won(const Moment& moment) const;
  [[nodiscard]] std::vector<Moment> after(const Moment& moment) const;

  std::vector<std::string> rows_;
  DungeonOptions options_;
  std::map<char, std::vector<Cell>> cells_of_;
  std::map<Moment, std::vector<const Moment*>> sources_;
  std::set<const Moment*> hopeful_;
};

}  // namespace lexwalk::naive
