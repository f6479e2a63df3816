// A right solution, unless its argument names a mistake to make.
#include <algorithm>
#include <array>
#include <cctype>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int stride = 104;
std::string mistake;
std::string tiles(std::size_t{stride} * stride, '.');
unsigned held = 0;

unsigned bit_of(char letter) { return 1U << ((std::tolower(letter) - 'a') & 31); }

bool is_missed_on_border(char tile) {
  return (mistake == "misses-border-doors" && std::isupper(tile) != 0) ||
         (mistake == "misses-border-keys" && std::islower(tile) != 0) ||
         (mistake == "misses-border-documents" && tile == '$');
}

/// Puts a ring of floor around the map, and a ring of walls around that.
void read_map() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  for (int row = 0; row < rows + 4; ++row) {
    for (int column = 0; column < columns + 4; ++column) {
      const int depth = std::min({row, column, rows + 3 - row, columns + 3 - column});
      char& tile = tiles[row * stride + column];
      if (depth >= 2) std::cin >> tile;
      if (depth == 0 || (depth == 1 && mistake != "keeps-padding")) tile = depth == 0 ? '*' : '.';
      if (depth == 2 && is_missed_on_border(tile)) tile = std::isupper(tile) != 0 ? '*' : '.';
    }
  }
  std::string keys;
  std::cin >> keys;
  if (mistake != "keeps-keys") held = 0;
  if (keys == "0" && mistake != "zero-is-a-key") return;
  for (const char key : keys) held |= bit_of(key);
}

int count_documents() {
  std::vector<bool> is_seen(tiles.size());
  std::array<std::vector<int>, 26> waiting;
  for (int cell = 0; mistake == "jumps-to-doors" && cell < std::ssize(tiles); ++cell) {
    if (std::isupper(tiles[cell]) != 0) waiting[tiles[cell] - 'A'].push_back(cell);
  }
  int documents = 0;
  for (std::vector<int> todo{stride + 1}; !todo.empty();) {
    const int cell = todo.back();
    todo.pop_back();
    for (const int next : {cell + 1, cell - 1, cell + stride, cell - stride}) {
      const char tile = tiles[next];
      if (tile == '$' && (!is_seen[next] || mistake == "counts-twice")) ++documents;
      if (tile == '*' || is_seen[next]) continue;
      is_seen[next] = true;
      const bool is_shut = std::isupper(tile) != 0 && (held & bit_of(tile)) == 0;
      (is_shut ? waiting[tile - 'A'] : todo).push_back(next);
      if (std::islower(tile) == 0) continue;
      held |= bit_of(tile);
      if (mistake != "forgets-doors")
        todo.insert(todo.end(), waiting[tile - 'a'].begin(), waiting[tile - 'a'].end());
      waiting[tile - 'a'].clear();
    }
  }
  return documents;
}

}  // namespace

int main(int count, char** words) {
  mistake = count > 1 ? words[1] : "";
  int maps = 0;
  for (std::cin >> maps; maps > 0; --maps) {
    read_map();
    std::cout << count_documents() << '\n';
    for (char& tile : tiles) tile = mistake == "jumps-to-doors" ? '.' : tile;
  }
}
