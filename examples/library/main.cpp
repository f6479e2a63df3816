#include <iostream>
#include <lexwalk/lexwalk.hpp>

int main() {
  try {
    const auto grid = lexwalk::Grid::from_rows({"NOON", "OTTO"});
    std::cout << "longest path: " << lexwalk::longest_path(grid).answer << '\n';
    std::cout << "walks: " << lexwalk::count_walks(grid, "NOT", {.moves = {.jump = 2}}).answer
              << '\n';

    const auto map = lexwalk::Map::from_rows({"a.@A$B$"});
    std::cout << "documents: " << lexwalk::reach_documents(map).answer << '\n';
  } catch (const lexwalk::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
