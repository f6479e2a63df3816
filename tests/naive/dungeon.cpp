#include "naive/dungeon.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

namespace lexwalk::naive {

Dungeon::Dungeon(std::vector<std::string> rows, DungeonOptions options)
    : rows_(std::move(rows)), options_(std::move(options)), cells_of_{{'$', {}}} {
  for (int row = 0; row < std::ssize(rows_); ++row) {
    for (int column = 0; column < std::ssize(rows_[0]); ++column)
      cells_of_[rows_[row][column]].push_back({row, column});
  }
  std::vector<const Moment*> wins;
  std::vector<const Moment*> todo{&sources_.try_emplace({cells_of_['@'][0], {}}).first->first};
  while (!todo.empty()) {
    const Moment* const moment = todo.back();
    todo.pop_back();
    if (is_won(*moment)) wins.push_back(moment);
    for (const Moment& next : after(*moment)) {
      const auto [entry, is_new] = sources_.try_emplace(next);
      entry->second.push_back(moment);
      if (is_new) todo.push_back(&entry->first);
    }
  }
  for (todo = wins; !todo.empty();) {
    const Moment* const moment = todo.back();
    todo.pop_back();
    if (!hopeful_.insert(moment).second) continue;
    for (const Moment* source : sources_[*moment]) todo.push_back(source);
  }
}

DungeonVerdict Dungeon::verdict() const {
  if (hopeful_.empty()) return DungeonVerdict::unwinnable;
  return hopeful_.size() == sources_.size() ? DungeonVerdict::safe : DungeonVerdict::soft_lock;
}

std::vector<bool> Dungeon::hopes_along(const std::vector<Cell>& walk) const {
  std::vector<bool> hopes;
  std::vector<Moment> choices{{cells_of_.at('@')[0], {}}};
  for (const Cell cell : walk) {
    const auto moment = std::ranges::find(choices, cell, &Moment::first);
    if (moment == choices.end()) throw std::logic_error("the walk breaks the rules");
    hopes.push_back(hopeful_.contains(&sources_.find(*moment)->first));
    choices = after(*moment);
  }
  return hopes;
}

char Dungeon::tile(Cell cell) const {
  const bool is_inside = cell.row >= 0 && cell.row < std::ssize(rows_) && cell.column >= 0 &&
                         cell.column < std::ssize(rows_[0]);
  return is_inside ? rows_[cell.row][cell.column] : '#';
}

bool Dungeon::is_counted(char door) const {
  return options_.used_up == "all" || std::ranges::count(options_.used_up, std::tolower(door)) != 0;
}

long Dungeon::count(const Moment& moment, char wanted) const {
  return std::ranges::count(options_.held, wanted) +
         std::ranges::count_if(moment.second, [&](Cell cell) { return tile(cell) == wanted; });
}

bool Dungeon::is_won(const Moment& moment) const {
  const bool has_all = count(moment, '$') == std::ssize(cells_of_.at('$'));
  if (!cells_of_.contains('!')) return has_all;
  return tile(moment.first) == '!' && (has_all || !options_.require_all);
}

std::vector<Dungeon::Moment> Dungeon::after(const Moment& moment) const {
  if (is_won(moment)) return {};
  const auto [row, column] = moment.first;
  const char here = tile(moment.first);
  std::vector<Cell> steps{
      {row, column - 1}, {row, column + 1}, {row - 1, column}, {row + 1, column}};
  if (const auto way = std::string_view("<>^_").find(here); way < 4) steps = {steps[way]};
  if (std::isdigit(here) != 0)
    steps.push_back(cells_of_.at(here)[cells_of_.at(here)[0] == moment.first ? 1 : 0]);

  std::vector<Moment> moments;
  for (const Cell step : steps) {
    const char there = tile(step);
    const bool is_shut = std::isupper(there) != 0 && !moment.second.contains(step);
    if (there == '#' || there == '*') continue;
    if (is_shut && count(moment, static_cast<char>(std::tolower(there))) == count(moment, there))
      continue;
    moments.emplace_back(step, moment.second);
    if (there == '$' || std::islower(there) != 0 || (is_shut && is_counted(there)))
      moments.back().second.insert(step);
  }
  return moments;
}

}  // namespace lexwalk::naive
