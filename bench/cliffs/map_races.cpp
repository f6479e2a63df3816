// Odd maps for keys, route and dungeon.
#include "cliffs/race.hpp"
#include "naive/dungeon.hpp"
#include "naive/naive.hpp"

namespace lexwalk::bench {
namespace {

/// A map drawn from `tiles`, with each of `once` on some cell, and a start in the first.
Rows level(Random& random, Shape shape, std::string_view tiles, std::string_view once = "") {
  Rows rows = drawn(random, shape, tiles);
  for (const char tile : once) {
    const Cell cell = detail::contest::any_cell(random, shape);
    rows[cell.row][cell.column] = tile;
  }
  rows[0][0] = '@';
  return rows;
}

Rows with_exit(Rows rows) {
  rows.back().back() = '!';
  return rows;
}

Rows transposed(const Rows& rows) {
  detail::contest::Board board;
  board.rows = rows;
  transpose(board);
  return board.rows;
}

/// One corridor that winds through a square, with `tiles` along it and floor after them.
Rows winding(int side, std::string_view tiles) {
  Rows rows(side, std::string(side, '*'));
  for (int row = 0; row < side; row += 2) {
    for (int step = 0; step < side; ++step) {
      rows[row][row % 4 == 0 ? step : side - 1 - step] = tiles.empty() ? '.' : tiles[0];
      tiles.remove_prefix(tiles.empty() ? 0 : 1);
    }
    if (row + 1 < side) rows[row + 1][row % 4 == 0 ? side - 1 : 0] = '.';
  }
  return rows;
}

/// Each key, then `gap`, then its door.
std::string locks_in_turn(std::string_view gap) {
  std::string tiles;
  for (std::size_t letter = 0; letter < capitals.size(); ++letter)
    tiles += formatted("{}{}{}", small_letters[letter], gap, capitals[letter]);
  return tiles;
}

Race reach_race(const Rows& rows, std::string_view what) {
  const auto solver = [=](const Budget& budget) {
    const auto result =
        reach_documents(Map::from_rows(rows), {.list_cells = false, .budget = budget});
    return result.exact ? std::to_string(result.answer) : "";
  };
  return {shape_name(rows, what), [=] { return std::to_string(naive::reach(rows, "").documents); },
          solver};
}

Race route_race(const Rows& rows, std::string_view what) {
  const auto solver = [=](const Budget& budget) {
    const auto result = shortest_route(Map::from_rows(rows), {.budget = budget});
    return result.exact ? std::to_string(result.answer) : "";
  };
  return {shape_name(rows, what),
          [=] { return std::to_string(naive::shortest_route(rows, "", Collect::all)); }, solver};
}

Race dungeon_race(const Rows& rows, std::string_view what, const DungeonOptions& rules = {}) {
  const auto number = [](DungeonVerdict verdict) {
    return std::to_string(static_cast<int>(verdict));
  };
  const auto solver = [=](const Budget& budget) {
    DungeonOptions options = rules;
    options.budget = budget;
    const auto result = check_dungeon(Map::from_rows(rows), options);
    return result.exact ? number(result.verdict) : "";
  };
  return {shape_name(rows, what), [=] { return number(naive::Dungeon(rows, rules).verdict()); },
          solver};
}

}  // namespace

Races keys_races(Random& random) {
  Races races;
  for (const Shape shape : odd_shapes(10'000)) {
    for (const std::string tiles : {".", "*", "$", "@", "A", "@*$", "aA$", "..*$"})
      races.push_back(reach_race(drawn(random, shape, tiles), "tiles " + tiles));
    races.push_back(reach_race(level(random, shape, capitals + small_letters + "$"), "every lock"));
    races.push_back(reach_race(level(random, shape, capitals + "$", small_letters), "many doors"));
  }
  const Rows chain{'@' + locks_in_turn(repeated(".", 50)) + "$"};
  races.push_back(reach_race(chain, "26 locks in turn"));
  races.push_back(reach_race(transposed(chain), "26 locks in turn"));
  races.push_back(reach_race(winding(101, "@$"), "a winding corridor"));
  races.push_back(reach_race(winding(41, '@' + locks_in_turn(repeated("$", 20))), "winding locks"));
  return races;
}

Races route_races(Random& random) {
  Races races;
  const std::string floor = repeated(".", 27);
  for (const Shape shape : odd_shapes(10'000)) {
    races.push_back(route_race(level(random, shape, "."), "nothing to collect"));
    races.push_back(route_race(level(random, shape, ".", "ab"), "two keys"));
    races.push_back(route_race(level(random, shape, "a"), "one key everywhere"));
    races.push_back(route_race(level(random, shape, "abc" + floor), "many copies of three keys"));
    races.push_back(route_race(level(random, shape, "abcdef"), "six keys everywhere"));
    races.push_back(route_race(level(random, shape, "abcABC" + floor, "$"), "many keys and doors"));
    races.push_back(route_race(level(random, shape, capitals + "..", small_letters), "shut in"));
    races.push_back(route_race(level(random, shape, "!...", "a"), "many exits"));
    races.push_back(route_race(drawn(random, shape, "ab" + floor), "copies, from outside"));
  }
  for (const Shape shape : odd_shapes(300)) {
    races.push_back(route_race(level(random, shape, "@a"), "many walkers, one key"));
    races.push_back(route_race(level(random, shape, "@ab."), "many walkers, two keys"));
    races.push_back(route_race(level(random, shape, ".", "@a"), "two walkers"));
    races.push_back(route_race(level(random, shape, "@!."), "many walkers and exits"));
  }
  races.push_back(route_race({repeated("@$*", 11)}, "11 walkers apart"));
  races.push_back(route_race({repeated("@*", 500) + "@.a.b.c"}, "500 walkers shut in"));
  races.push_back(route_race(level(random, {4, 4}, ".", "@@@@abcd"), "five walkers"));
  races.push_back(route_race({'@' + repeated("$.", 60)}, "60 documents in a line"));
  races.push_back(
      route_race({repeated("$.", 20) + '@' + repeated(".$", 20)}, "documents both ways"));
  races.push_back(route_race(winding(21, '@' + locks_in_turn("....")), "26 locks in turn"));
  races.push_back(route_race(winding(31, '@' + repeated(small_letters, 18)), "26 keys, 18 times"));
  races.push_back(route_race(level(random, {3, 4}, "$"), "documents everywhere"));
  return races;
}

Races dungeon_races(Random& random) {
  Races races;
  const DungeonOptions counted{.used_up = "all"};
  for (const Shape shape : odd_shapes(5000)) {
    if (shape.cell_count() == 1) continue;
    for (const std::string tiles : {".", "!", "*", ">", "_", ">_.", "<>^_", "<>^_....", "A."})
      races.push_back(dungeon_race(with_exit(level(random, shape, tiles)), "tiles " + tiles));
    const Rows one_key = with_exit(level(random, shape, "A.......", "a"));
    races.push_back(dungeon_race(one_key, "many doors, one key"));
    races.push_back(
        dungeon_race(with_exit(level(random, shape, ".", "aA$")), "a counted lock", counted));
  }
  for (const Shape shape : odd_shapes(200)) {
    if (shape.cell_count() == 1) continue;
    races.push_back(dungeon_race(with_exit(level(random, shape, "A...")),
                                 "many doors, one counted key", {.used_up = "all", .held = "a"}));
    races.push_back(dungeon_race(with_exit(level(random, shape, ">_..", "abAB$")),
                                 "one-way, with locks", {.used_up = "a", .require_all = true}));
  }
  races.push_back(
      dungeon_race({'@' + repeated("aA", 60) + "!"}, "60 counted locks in turn", counted));
  races.push_back(
      dungeon_race({'@' + repeated("aA>", 300) + "!"}, "counted locks and drops", counted));
  races.push_back(dungeon_race({'@' + repeated("$>", 300)}, "documents and drops"));
  races.push_back(dungeon_race({'!' + repeated("A", 20) + '@' + repeated("A", 20)},
                               "doors both ways", {.used_up = "all", .held = repeated("a", 30)}));
  races.push_back(
      dungeon_race(winding(21, '@' + locks_in_turn("....") + "!"), "26 locks in turn", counted));
  races.push_back(dungeon_race({"@1*12*23*34*45*56*67*78*89*9!"}, "nine staircases"));
  races.push_back(
      dungeon_race(with_exit(level(random, {3, 4}, "aA")), "keys and doors alone", counted));
  return races;
}

}  // namespace lexwalk::bench
