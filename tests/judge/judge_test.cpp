#include "judging.hpp"

namespace lexwalk::test {
namespace {

class Judge : public Judging {};

class Mistakes : public Judging {
 protected:
  /// Returns the input that shows the mistake.
  std::string expect_caught(const std::string& problem, const std::string& mistake,
                            const std::string& verdict = "wrong-answer") const {
    const std::string hurry = verdict == "time-limit" ? "--time-limit 0.2 " : "--time-limit 20 ";
    return expect_verdict(problem, hurry + "-- solution_" + problem + " " + mistake, verdict)
        .value("input", "");
  }
};

TEST_F(Mistakes, InAlphabet) {
  EXPECT_EQ(expect_caught("alphabet", "zero-for-one-cell"), "1 1\nA\n");
  for (const char* mistake : {"swaps-sides", "never-unmarks", "reachable-letters"}) {
    EXPECT_LE(expect_caught("alphabet", mistake).size(), 20U) << mistake;
  }
  expect_caught("alphabet", "raw-index", "runtime-error");
  expect_caught("alphabet", "letter-set", "time-limit");
  expect_caught("alphabet", "breadth-first", "memory-limit");
}

TEST_F(Mistakes, InWord) {
  for (const char* mistake :
       {"n-for-m", "stays-in-place", "jump-on-both-axes", "forbids-revisits", "one-start"}) {
    EXPECT_LE(expect_caught("word", mistake).size(), 20U) << mistake;
  }
  expect_caught("word", "modulus");
  expect_caught("word", "no-memo", "time-limit");
  expect_caught("word", "zero-not-memoised", "time-limit");
  expect_caught("word", "short-table", "runtime-error");
}

TEST_F(Mistakes, InKeys) {
  const std::string vault = expect_caught("keys", "zero-is-a-key");
  EXPECT_TRUE(vault.starts_with("1\n3 3\n") && contains(vault, "P")) << vault;
  for (const char* mistake :
       {"keeps-padding", "keeps-keys", "jumps-to-doors", "misses-border-doors",
        "misses-border-keys", "misses-border-documents", "forgets-doors", "counts-twice"}) {
    EXPECT_LE(expect_caught("keys", mistake).size(), 45U) << mistake;
  }
}

TEST_F(Judge, TheReportHasAllThatALearnerNeeds) {
  const std::string command =
      "lexwalk judge 9328 --seed 5 --save kept -- solution_keys counts-twice";
  const Outcome outcome = run(command + "; " + command);
  for (const char* part :
       {"Verdict: wrong-answer", "1\n2 2\n", "Expected:\n1\n", "Got:\n",
        "Documents within reach: 1 of 1",
        "To reproduce: lexwalk judge 9328 --seed 5 -- solution_keys counts-twice\n"}) {
    EXPECT_TRUE(contains(outcome.out, part)) << part << " is not in\n" << outcome.out;
  }
  EXPECT_EQ(read("kept/failure-1.out"), "1\n");
  EXPECT_TRUE(exists("kept/failure-2.in"));
}

TEST_F(Judge, TrailingWhiteSpaceDoesNotMatter) {
  const Outcome outcome =
      run(R"(lexwalk judge alphabet -- sh -c 'solution_alphabet | sed "s/$/ \r\n/"')");
  EXPECT_TRUE(contains(outcome.out, "Verdict: accepted") && contains(outcome.out, "no proof"))
      << outcome.out;
}

TEST_F(Judge, NoSolutionCanHangItOrOutliveIt) {
  const std::vector<std::pair<std::string, std::string>> vices{{"loops", "time-limit"},
                                                               {"sleeps", "time-limit"},
                                                               {"floods-errors", "time-limit"},
                                                               {"allocates", "memory-limit"},
                                                               {"floods", "wrong-answer"},
                                                               {"reads-nothing", "wrong-answer"},
                                                               {"leaves-children", "wrong-answer"}};
  for (const auto& [vice, verdict] : vices) {
    std::string words = verdict == "time-limit" ? "--time-limit 0.1" : "--time-limit 20";
    expect_verdict("keys", words.append(" --memory-limit 64 -- solution_unruly ").append(vice),
                   verdict);
  }
  expect_failure("pgrep -x solution_unruly", "", 1, "");
}

TEST_F(Judge, ASleeperIsToldThatTheClockStoppedIt) {
  expect_holds(run("lexwalk judge word --time-limit 0.1 -- solution_unruly sleeps").out,
               {"Verdict: time-limit", "The clock stopped it"});
}

TEST_F(Judge, ALanguageSetsTheAllowanceOfACommand) {
  expect_holds(run("lexwalk judge word --language pypy -- solution_word").out,
               {"Verdict: accepted", "8 s and 384 MiB"});
  expect_failure("lexwalk judge word --language cobol -- solution_word", "", 2, "c++17");
}

TEST_F(Judge, BeingKilledLeavesNoProcessBehind) {
  expect_failure(R"(TMPDIR=$PWD lexwalk judge word -- sh -c 'echo $$ > child; exec sleep 600' &
                    until [ -s child ]; do sleep 0.02; done; kill -9 $!
                    for try in $(seq 500); do kill -0 $(cat child) || exit 7; sleep 0.02; done)",
                 "", 7, "");
}

TEST_F(Judge, CtrlCLeavesNothingBehind) {
  expect_failure(
      "mkdir scratch; TMPDIR=$PWD/scratch timeout --preserve-status -s INT 1 lexwalk judge word -- "
      "solution_unruly sleeps",
      "", 3, "interrupted");
  expect_failure("ls -A scratch; pgrep -x solution_unruly", "", 1, "");
}

}  // namespace
}  // namespace lexwalk::test
