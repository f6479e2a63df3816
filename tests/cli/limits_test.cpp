#include "support/shell.hpp"

namespace lexwalk::test {
namespace {

class Limits : public Shell {
 protected:
  /// Checks the last line of output, and the peak memory that GNU time reports.
  void expect_within(const std::string& input_script, const std::string& words,
                     std::string_view last_line, long most_kibibytes) const {
    expect_output(
        "{ " + input_script + "; } | command time -f %M -o peak lexwalk " + words + " | tail -n 1",
        "", last_line);
    EXPECT_LE(std::stol(read("peak")), most_kibibytes) << words;
  }

  static std::string rows_script(int side, char cell) {
    const std::string count = std::to_string(side);
    return "yes \"$(printf %" + count + "s | tr ' ' '" + cell + "')\" | head -n " + count;
  }
};

TEST_F(Limits, AHugeMapTakesAtMostTwoBytesACell) {
  expect_within(rows_script(10'000, '$'), "keys", "100000000\n", 200'000'000 / 1024);
}

TEST_F(Limits, AHugeGridWithAModulusTakesAtMost300MiB) {
  // Every cell has 6,322 moves, so the count is 3162^2 × 6322^8.
  const std::string words = "word --word " + std::string(9, 'A') + " --jump 4000 --mod ";
  expect_within(rows_script(3162, 'A'), words + "9223372036854775783", "1688334580596173812\n",
                300L * 1024);
}

TEST_F(Limits, AMillionCasesStreamThrough64MiB) {
  expect_within("yes $'2 2\\nAB\\nDC' | head -n 3000000", "alphabet", "4\n", 64L * 1024);
}

TEST_F(Limits, InputPastALimitIsRefusedEvenWithLittleMemory) {
  expect_failure("ulimit -v 100000; lexwalk keys", "1\n20000 20000\n", 2, "limit");
  expect_failure("ulimit -v 100000; lexwalk alphabet", "16000 16000\nAB\n", 2, "expected a row");
  expect_failure("truncate -s 1025M big; ulimit -v 100000; lexwalk word big", "", 2, "1 GiB");
  for (const std::string shape : {"| tr '\\0' A", "| tr '\\0' A | fold -b -w 20000"}) {
    expect_failure(
        "head -c 257M /dev/zero " + shape + " > big; ulimit -v 100000; lexwalk alphabet big", "", 2,
        "2^28");
  }
  expect_failure("ulimit -v 100000; lexwalk alphabet /dev/zero", "", 2, "UTF-8");
}

TEST_F(Limits, TooLittleMemoryGivesStatus3) {
  expect_failure(rows_script(2000, '.') + " | lexwalk keys --memory-limit 2", "", 3,
                 "memory limit");
  expect_failure(rows_script(3000, 'A') + " | (ulimit -v 60000; lexwalk word --word AAA)", "", 3,
                 "memory limit");
}

}  // namespace
}  // namespace lexwalk::test
