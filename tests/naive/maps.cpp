#include <algorithm>
#include <cctype>
#include <deque>

#include "naive/naive.hpp"

namespace lexwalk::naive {
namespace {

constexpr Cell outside{-9, -9};

struct Maze {
  explicit Maze(const Rows& rows) {
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (int column = 0; column < std::ssize(rows[0]); ++column) {
        tiles[{row, column}] = rows[row][column];
        if (rows[row][column] == '@') starts.push_back({row, column});
        if (row == 0 || column == 0 || row + 1 == std::ssize(rows) ||
            column + 1 == std::ssize(rows[0]))
          border.insert({row, column});
      }
    }
    if (!starts.empty()) return;
    starts = {outside};
    tiles[outside] = '.';
  }

  [[nodiscard]] std::vector<Cell> steps_from(Cell cell, const std::string& keys) const {
    std::vector<Cell> steps{{cell.row + 1, cell.column},
                            {cell.row - 1, cell.column},
                            {cell.row, cell.column + 1},
                            {cell.row, cell.column - 1}};
    if (cell == outside) steps.assign(border.begin(), border.end());
    if (border.contains(cell)) steps.push_back(outside);
    std::erase_if(steps, [&](Cell step) {
      const char tile = tiles.contains(step) ? tiles.at(step) : '*';
      return tile == '*' || tile == '#' ||
             (std::isupper(tile) != 0 && std::ranges::count(keys, std::tolower(tile)) == 0);
    });
    return steps;
  }

  std::map<Cell, char> tiles;
  std::set<Cell> border;
  std::vector<Cell> starts;
};

void add_key(std::string& keys, char tile) {
  if (std::islower(tile) != 0 && std::ranges::count(keys, tile) == 0)
    keys.insert(std::ranges::upper_bound(keys, tile), tile);
}

}  // namespace

Reach reach(const Rows& rows, std::string held, char banned) {
  const Maze maze(rows);
  Reach result;
  while (true) {
    std::erase(held, banned);
    std::set<Cell> cells(maze.starts.begin(), maze.starts.end());
    for (std::deque todo(cells.begin(), cells.end()); !todo.empty(); todo.pop_front()) {
      for (const Cell step : maze.steps_from(todo.front(), held)) {
        if (cells.insert(step).second) todo.push_back(step);
      }
    }
    if (cells == result.cells) return result;
    std::string new_keys;
    std::size_t documents = 0;
    for (const Cell cell : cells) {
      if (std::ranges::count(held, maze.tiles.at(cell)) == 0)
        add_key(new_keys, maze.tiles.at(cell));
      documents += maze.tiles.at(cell) == '$' ? 1 : 0;
    }
    result.rounds.emplace_back(new_keys, documents - result.documents);
    result.documents = documents;
    result.cells = cells;
    held += new_keys;
  }
}

long shortest_route(const Rows& rows, const std::string& held, Collect collect) {
  const Maze maze(rows);
  std::string all_keys = held;
  std::set<Cell> documents;
  for (const auto& [cell, tile] : maze.tiles) {
    add_key(all_keys, tile);
    if (tile == '$' && (collect == Collect::all || collect == Collect::documents))
      documents.insert(cell);
  }
  const bool needs_keys = collect == Collect::all || collect == Collect::keys;
  const auto is_exit = [&](Cell cell) { return maze.tiles.at(cell) == '!'; };
  const bool has_exit =
      std::ranges::any_of(maze.tiles, [&](auto tile) { return is_exit(tile.first); });
  using State = std::tuple<std::vector<Cell>, std::string, std::set<Cell>>;
  std::map<State, long> distance{{{maze.starts, held, documents}, 0}};
  for (std::deque todo{distance.begin()->first}; !todo.empty(); todo.pop_front()) {
    const auto& [walkers, keys, documents_left] = todo.front();
    if (documents_left.empty() && (!needs_keys || keys == all_keys) &&
        (!has_exit || std::ranges::any_of(walkers, is_exit)))
      return distance[todo.front()];
    for (std::size_t walker = 0; walker < walkers.size(); ++walker) {
      for (const Cell step : maze.steps_from(walkers[walker], keys)) {
        State next = todo.front();
        std::get<0>(next)[walker] = step;
        add_key(std::get<1>(next), maze.tiles.at(step));
        std::get<2>(next).erase(step);
        if (distance.try_emplace(next, distance[todo.front()] + 1).second) todo.push_back(next);
      }
    }
  }
  return -1;
}

}  // namespace lexwalk::naive
