// What only the Windows build can get wrong. `lexwalk` is that build, under Wine.
#include "support/shell.hpp"

namespace lexwalk::test {
namespace {

class Windows : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    ASSERT_TRUE(contains(run("cat \"$(command -v lexwalk)\"").out, "lexwalk.exe"));
  }

  /// What a console shows, given the keys that a script presses.
  [[nodiscard]] Outcome in_console(const std::string& command, const std::string& keys) const {
    return run("(" + keys +
               ") | TERM=xterm timeout -s KILL 30 script -qec 'stty cols 100 rows 40; " + command +
               "' /dev/null");
  }
};

TEST_F(Windows, NeedsNoLibraryThatTheSystemLacks) {
  expect_output(R"(x86_64-w64-mingw32-objdump -p "$SOURCE/build/windows/lexwalk.exe" |
                   sed -n 's/.*DLL Name: //p' | sort)",
                "", "KERNEL32.dll\nmsvcrt.dll\n");
}

TEST_F(Windows, TakesKoreanArgumentsAndPathsWithSpaces) {
  expect_output("lexwalk word --word 하늘", "하늘\n늘하\n", "4\n");
  expect_output(R"(mkdir '내 문서'; printf '하늘\n' > '내 문서/판 1.txt'
                   lexwalk alphabet '내 문서\판 1.txt' --svg '내 문서\그림 1.svg'; ls '내 문서')",
                "", "2\n그림 1.svg\n판 1.txt\n");
  expect_failure("lexwalk alphabet '없는 파일.txt'", "", 2, "없는 파일.txt: cannot be read");
}

TEST_F(Windows, ReadsCrlfFromAFileAndFromAPipe) {
  expect_output("lexwalk keys", "1\r\n1 3\r\n@A$\r\na\r\n", "1\n");
  expect_output("cat | lexwalk alphabet",
                "\xEF\xBB\xBF"
                "ABC\r\nFED\r\n",
                "6\n");
}

TEST_F(Windows, GeneratesAndAnswersAsLinuxDoesWithEachKernel) {
  expect_output(R"(native=$SOURCE/build/lexwalk
    for problem in alphabet word keys; do
      lexwalk gen $problem --suite $problem 2> log && "$native" gen $problem --suite same 2> log
      diff -r $problem same && rm -r same || exit 1
    done
    for kernel in portable avx2 avx512; do
      export LEXWALK_ISA=$kernel; "$native" --version > /dev/null 2>&1 || continue
      for problem in alphabet word; do
        cat $problem/*.in | lexwalk $problem | cmp - <(cat $problem/*.out) || exit 1
      done
      lexwalk keys keys/*.in | cmp - <(cat keys/*.out) || exit 1
    done)",
                "", "");
}

TEST_F(Windows, ReplacesNoInputWithAPicture) {
  write("in.svg", "AB\n");
  expect_failure("lexwalk alphabet in.svg --svg IN.SVG", "", 2, "input file");
  expect_failure(R"(cp "$SOURCE/build/windows/lexwalk.exe" .
                    wine cmd /c 'lexwalk.exe alphabet --svg in.svg < in.svg')",
                 "", 2, "input file");
  EXPECT_EQ(read("in.svg"), "AB\n");
}

TEST_F(Windows, WritesToANetworkShare) {
  write("board", "AB\n");
  expect_output(R"(mkdir -p share "$WINEPREFIX/dosdevices/unc/school"
                   ln -sfn "$PWD/share" "$WINEPREFIX/dosdevices/unc/school/class"
                   lexwalk alphabet board --svg '\\school\class\board.svg'
                   lexwalk judge keys board board --csv '\\school\class\grades.csv' &> log
                   ls share)",
                "", "2\nboard.svg\ngrades.csv\n");
}

TEST_F(Windows, RefusesAtOnceAFileThatAnotherProgramHolds) {
  write("board", "AB\n");
  write("held.svg", "old");
  write("holder.cpp", R"(#include <cstdio>
    #include <cstdlib>
    int main() {
      std::fopen("held.svg", "r");
      return std::system("lexwalk.exe alphabet board --svg held.svg");
    })");
  expect_failure(R"(cp "$SOURCE/build/windows/lexwalk.exe" .
                    x86_64-w64-mingw32-g++-posix -static -o holder.exe holder.cpp && wine holder.exe)",
                 "", 2, "it is open in another program");
  EXPECT_EQ(read("held.svg"), "old");
}

TEST_F(Windows, ExpandsWildcardsAsItsShellsDoNot) {
  write("one.map", "@$\n");
  write("two.map", "@$$\n");
  expect_output("lexwalk keys '*.map' | sort", "", "1\n2\n");
}

TEST_F(Windows, ShowsKoreanAndColourInAConsole) {
  write("board", "하늘\n");
  const Outcome shown = in_console("lexwalk alphabet board --explain", "sleep 3");
  EXPECT_TRUE(contains(shown.out, "하")) << shown.out;
  // A background colour, since Wine's console prints other escape sequences of its own.
  EXPECT_TRUE(contains(shown.out, "48;5;")) << shown.out;
}

TEST_F(Windows, ReadsWhatIsTypedInAConsole) {
  const Outcome shown =
      in_console("lexwalk alphabet > answer",
                 R"(sleep 3; printf '1 3\r하늘색\r'; sleep 3; printf '\003'; sleep 1)");
  EXPECT_EQ(read("answer"), "3\n") << shown.out;
}

TEST_F(Windows, CtrlCGivesStatus3AndTheBounds) {
  const Outcome outcome =
      in_console("exec lexwalk word --no-revisit --word $(printf A%.0s $(seq 70)) sea 2> errors",
                 R"(yes AAAAAAAAA | head -9 > sea; sleep 4; printf '\003'; sleep 2)");
  EXPECT_EQ(outcome.status, 3) << outcome.out;
  EXPECT_TRUE(contains(read("errors"), "interrupted")) << read("errors");
}

TEST_F(Windows, ATimeLimitEndsAWaitForInputAndAStalledOutput) {
  expect_failure("sleep 4 | lexwalk alphabet --time-limit 0.5", "", 3, "time limit");
  expect_output(R"(yes '1 1
A' | head -600000 > many; { lexwalk alphabet many --time-limit 1; echo $? > status; } | sleep 5
cat status)",
                "", "3\n");
}

TEST_F(Windows, JudgesARealExecutable) {
  expect_output(R"(mkdir '내 풀이'; x86_64-w64-mingw32-g++-posix -std=c++20 -O2 -static \
                     -o '내 풀이/right.exe' "$SOURCE/tests/judge/solutions/alphabet.cpp"
                   echo 'int main() { __builtin_puts("1"); }' |
                     x86_64-w64-mingw32-g++-posix -x c++ -static -o wrong3.12.exe -)",
                "", "");
  const Outcome right = run(R"(lexwalk judge alphabet --json -- '내 풀이\right.exe')");
  EXPECT_EQ(right.json()["verdict"], "accepted") << right.err;
  const Outcome wrong = run("lexwalk judge alphabet --json -- wrong3.12");
  EXPECT_EQ(wrong.json()["verdict"], "wrong-answer") << wrong.err;
  EXPECT_EQ(wrong.status, 1);
}

}  // namespace
}  // namespace lexwalk::test
