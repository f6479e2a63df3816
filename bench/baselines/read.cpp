// The least that a solver can do: read its input.
#include <unistd.h>

#include <array>

int main() {
  static std::array<char, 65536> block;
  while (read(STDIN_FILENO, block.data(), block.size()) > 0) {
  }
}
