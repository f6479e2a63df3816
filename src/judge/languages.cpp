#include "judge/languages.hpp"

#include <array>

#include "lexwalk/errors.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::judge {
namespace {

constexpr std::array<Language, 8> languages{{
    {.name = "C",
     .extensions = ".c",
     .file = "main.c",
     .build = "gcc -O2 -std=gnu11 -DONLINE_JUDGE -o main {file} -lm",
     .run = "./main",
     .how_to_install = "sudo apt install gcc",
     .can_sanitize = true},
    {.name = "C++",
     .extensions = ".cpp .cc .cxx .c++",
     .file = "main.cpp",
     .build = "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o main {file}",
     .run = "./main",
     .how_to_install = "sudo apt install g++",
     .can_sanitize = true},
    {.name = "Java",
     .extensions = ".java",
     .file = "Main.java",
     .build = "javac -J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8 -d . {file}",
     .run = "java -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -Xmx{heap}m -DONLINE_JUDGE=1 -cp . "
            "{class}",
     .how_to_install = "sudo apt install default-jdk-headless",
     .seconds = {2, 1},
     .mebibytes = {2, 16},
     .starts_slowly = true},
    {.name = "Kotlin",
     .extensions = ".kt",
     .file = "Main.kt",
     .build = "kotlinc -J-XX:-UsePerfData {file} -include-runtime -d main.jar",
     .run = "java -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -Xmx{heap}m -DONLINE_JUDGE=1 -jar "
            "main.jar",
     .how_to_install =
         "get Kotlin 2 and a JDK from kotlinlang.org or conda-forge; Debian's 1.3 is too old",
     .seconds = {2, 1},
     .mebibytes = {2, 16},
     .starts_slowly = true},
    {.name = "Python",
     .extensions = ".py",
     .file = "main.py",
     .build = "python3 -m py_compile {file}",
     .run = "python3 {file}",
     .how_to_install = "sudo apt install python3",
     .seconds = {3, 2},
     .mebibytes = {2, 32},
     .starts_slowly = true},
    {.name = "JavaScript",
     .extensions = ".js .cjs",
     .file = "main.js",
     .build = "node --check {file}",
     .run = "node --stack-size=60000 --max-old-space-size={heap} {file}",
     .how_to_install = "sudo apt install nodejs",
     .seconds = {3, 2},
     .mebibytes = {2, 0},
     .starts_slowly = true},
    {.name = "Rust",
     .extensions = ".rs",
     .file = "main.rs",
     .build = "rustc -O --edition 2021 -o main {file}",
     .run = "./main",
     .how_to_install = "sudo apt install rustc"},
    {.name = "Go",
     .extensions = ".go",
     .file = "main.go",
     .build = "go build -o main {file}",
     .run = "./main",
     .how_to_install = "sudo apt install golang-go",
     .seconds = {1, 2},
     .mebibytes = {1, 512}},
}};

}  // namespace

const Language& language_for(std::string_view extension) {
  std::string known;
  for (const Language& language : languages) {
    known.append(language.extensions) += ' ';
    if (!extension.empty() && known.find(std::string(extension) + ' ') != std::string::npos)
      return language;
  }
  throw InputError("expected a source file (" + known +
                   "or give -- COMMAND...), found the extension " + excerpt(extension));
}

}  // namespace lexwalk::detail::judge
