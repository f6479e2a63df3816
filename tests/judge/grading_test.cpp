#include <regex>

#include "judging.hpp"

namespace lexwalk::test {
namespace {

/// Its sources are shell scripts, which a stand-in for `node` runs, so that no compiler is needed.
class Grading : public Judging {
 protected:
  void SetUp() override {
    Judging::SetUp();
    write_program("node", R"(grep -q console main.js && exit 0
                             [ $1 = --check ] && exec sh -n main.js; exec sh main.js)");
    expect_output("mkdir -p class/kim class/__MACOSX", "", "");
    write("class/kim/right.js", "exec solution_alphabet");
    write("class/greedy.JS", "exec solution_alphabet never-unmarks");
    write("class/broken.js", "(");
    write("class/notes.txt", "");
    write("class/__MACOSX/shadow.js", "");
  }

  [[nodiscard]] Outcome grade(const std::string& words) const {
    return run("PATH=$PWD/bin:$PATH lexwalk judge alphabet --shrink-time 0.1 " + words);
  }
};

TEST_F(Grading, AFolderGetsATableAndEveryoneTheSameTests) {
  const Outcome outcome = grade("class --csv grades.csv");
  EXPECT_EQ(outcome.status, 1);
  expect_holds(outcome.err, {"notes.txt: warning: skipped"});
  EXPECT_TRUE(std::regex_match(outcome.out, std::regex(R"(File +Verdict +Passed  Diagnosis
class/broken.js +compile-error +0/(\d+)
class/greedy.JS +wrong-answer +[1-9]\d*/\1  never-unmarks
class/kim/right.js +accepted +\1/\1
)"))) << outcome.out;
  EXPECT_TRUE(std::regex_match(read("grades.csv"), std::regex(R"(file,verdict,passed,tests,diagnosis
class/broken.js,compile-error,0,(\d+),
class/greedy.JS,wrong-answer,[1-9]\d*,\1,never-unmarks
class/kim/right.js,accepted,\1,\1,
)"))) << read("grades.csv");
}

TEST_F(Grading, AFileThatCannotBeJudgedDoesNotStopTheRest) {
  const Outcome outcome = grade("--json absent.js class/notes.txt class/broken.js");
  EXPECT_EQ(outcome.status, 2);
  std::istringstream lines(outcome.out);
  std::string summary;
  for (std::string line; std::getline(lines, line);) {
    const auto row = nlohmann::json::parse(line);
    summary += row["file"].get<std::string>() + " " + row["verdict"].get<std::string>() + "\n";
  }
  EXPECT_EQ(summary,
            "absent.js not-judged\nclass/notes.txt not-judged\nclass/broken.js compile-error\n");
}

TEST_F(Grading, AFileNameStaysText) {
  const Outcome outcome = grade(R"(--csv grades.csv '=1+1.js' 'a,"b".js' $'\e[2J\n.js' 김.js)");
  EXPECT_FALSE(contains(outcome.out + outcome.err, "\x1b"));
  EXPECT_EQ(read("grades.csv"),
            "\uFEFF"
            R"(file,verdict,passed,tests,diagnosis
'=1+1.js,not-judged,,,
"a,""b"".js",not-judged,,,
\x1B[2J\x0A.js,not-judged,,,
김.js,not-judged,,,
)");
}

TEST_F(Grading, AnInputThatCannotBeSavedDoesNotStopTheRest) {
  write("taken", "");
  write("one.js", "echo 0");
  write("two.js", "echo 0");
  EXPECT_EQ(grade("one.js two.js --save taken --csv grades.csv").status, 2);
  expect_holds(read("grades.csv"), {"one.js,wrong-answer", "two.js,wrong-answer"});
}

TEST_F(Grading, OnlyEarlierGradesAreReplaced) {
  const std::string annotated = "file,verdict,passed,tests,diagnosis,remarks\n";
  write("book.csv", annotated);
  write("late.csv", "file,verdict,passed,tests,diagnosis\nkim.c,accepted,9,9,,late\n");
  for (const std::string target :
       {"book.csv", "late.csv", "class/broken.js", "class", "nowhere/grades.csv"}) {
    const Outcome outcome = grade("class --csv " + target);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "") << "It should refuse before the work.";
  }
  EXPECT_EQ(read("book.csv"), annotated);
  EXPECT_EQ(read("class/broken.js"), "(");
  write("old.csv", "\uFEFFfile,verdict,passed,tests,diagnosis\r\n\"a,b.js\",accepted,1,1,\r\n");
  EXPECT_EQ(grade("class/broken.js --csv old.csv").status, 1);
  expect_holds(read("old.csv"), {"class/broken.js,compile-error"});
}

}  // namespace
}  // namespace lexwalk::test
