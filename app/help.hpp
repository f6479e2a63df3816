#pragma once

// The examples under each command's `--help`.
namespace lexwalk::app::help {

inline constexpr const char* overview =
    R"(1987, 2186 and 9328 are other names for alphabet, word and keys.
`lexwalk COMMAND --help` shows a command's options and an example of its input.

Exit status: 0 answered or passed, 1 a check failed, 2 wrong usage or unreadable input,
3 stopped by a limit or Ctrl-C.)";

inline constexpr const char* alphabet =
    R"(Example input: ROWS COLUMNS, then the rows. The answer is 6.
  2 4
  ROAD
  TRIP
The size line may be left out. More cases may follow, each with its own.)";

inline constexpr const char* word =
    R"(Example input: ROWS COLUMNS JUMP, the rows, then the word. The answer is 5.
  2 3 1
  TOT
  OXX
  TOT
Or give the rows alone, with --word. More cases may follow, each with its size line.)";

inline constexpr const char* keys =
    R"(Example input: the number of maps, then for each ROWS COLUMNS, the rows, and the keys
held (0 for none). The answer is 1.
  1
  3 6
  ******
  .aA$B*
  ******
  0
Or give the rows alone. Tiles: wall * or #, floor ., document $, doors A-Z, keys a-z, start @.
With no @, the visitor comes in from outside.)";

inline constexpr const char* route =
    R"(Example input: a map, as for `lexwalk keys`. The answer is 6.
  #######
  #a.@A$#
  #######)";

inline constexpr const char* find =
    R"(Example input: a grid, as for `lexwalk alphabet`. LIST has a word on each line.
  CAT
  OWL)";

inline constexpr const char* judge = R"(Examples:
  lexwalk judge keys Main.java
  lexwalk judge 1987 -- ruby solution.rb
Languages: .c .cpp .cc .cxx .java .kt .py .js .rs .go
The solution runs with your rights: this is no sandbox.)";

inline constexpr const char* gen = R"(Examples:
  lexwalk gen keys --seed 7 --size 10
  lexwalk gen word --suite tests)";

inline constexpr const char* validate = R"(Example:
  lexwalk gen alphabet | lexwalk validate alphabet)";

}  // namespace lexwalk::app::help
