// A right solution, unless its argument names a mistake to make.
#include <array>
#include <iostream>
#include <string>
#include <vector>

namespace {

std::string mistake;
int rows = 0;
int columns = 0;
int jump = 0;
std::vector<std::string> grid;
std::string word;
std::vector<std::vector<long>> memo;  // By letters matched, then by cell. -1 is unknown.

unsigned walks_from(int row, int column, std::size_t matched) {
  if (row < 0 || row >= rows || column < 0 || column >= columns ||
      grid[row][column] != word[matched])
    return 0;
  long& known = memo.at(++matched)[row * columns + column];
  if (matched == word.size()) return 1;
  if (known > 0 || (known == 0 && mistake != "zero-not-memoised")) return known;

  unsigned walks = mistake == "stays-in-place" ? walks_from(row, column, matched) : 0;
  if (mistake == "forbids-revisits") grid[row][column] = '-';
  for (int length = 1; length <= jump; ++length) {
    const int aside = mistake == "jump-on-both-axes" ? length - 1 : 0;
    for (const auto& [down, across] :
         {std::array{length, aside}, {-length, aside}, {aside, length}, {aside, -length}}) {
      walks += walks_from(row + down, column + across, matched);
    }
  }
  grid[row][column] = word[matched - 1];
  if (mistake == "modulus") walks %= 1'000'000'007;
  if (mistake != "no-memo" && mistake != "forbids-revisits") known = walks;
  return walks;
}

}  // namespace

int main(int count, char** words) {
  mistake = count > 1 ? words[1] : "";
  std::cin >> rows >> columns >> jump;
  grid.resize(rows);
  for (std::string& row : grid) std::cin >> row;
  std::cin >> word;
  if (mistake == "n-for-m") columns = std::min(rows, columns);
  memo.assign(mistake == "short-table" ? 80 : 81, std::vector<long>(grid.size() * columns, -1));
  unsigned walks = 0;
  for (int cell = 0; cell < rows * columns; ++cell) {
    walks += walks_from(cell / columns, cell % columns, 0);
    if (mistake == "one-start" && grid[cell / columns][cell % columns] == word[0]) break;
  }
  std::cout << (mistake == "modulus" ? walks % 1'000'000'007 : walks) << '\n';
}
