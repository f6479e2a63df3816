#include "judge/workshop.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>

#include "lexwalk/errors.hpp"
#include "machine/meter.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::judge {
namespace {

namespace fs = std::filesystem;

constexpr RunLimits compiler_limits{
    .clock_seconds = 180, .cpu_seconds = 600, .memory_bytes = std::uint64_t{4} << 30};
constexpr std::size_t most_source_bytes = 4 << 20;

std::string contents_of(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text(most_source_bytes + 1, '\0');
  if (file) file.read(text.data(), std::ssize(text));
  if (!file.is_open() || file.bad())
    throw InputError(printable(path.string()) + ": cannot be read: " + std::strerror(errno));
  if (!file.eof())
    throw LimitError(printable(path.string()) + ": is past the limit of 4 MiB for a source file");
  return text.substr(0, file.gcount());
}

/// The name that javac says a public class's file must have, if it says so.
std::string demanded_file_name(const std::string& messages) {
  constexpr std::string_view lead = "should be declared in a file named ";
  const std::size_t at = messages.find(lead);
  std::string name;
  if (at != std::string::npos) std::istringstream(messages.substr(at + lead.size())) >> name;
  return name.find('/') == std::string::npos ? name : "";
}

}  // namespace

Workshop::Workshop(std::function<bool()> call_off) : call_off_(std::move(call_off)) {
  std::string pattern = (fs::absolute(fs::temp_directory_path()) / "lexwalk-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr)
    throw Error(std::string("cannot make a temporary folder: ") + std::strerror(errno));
  folder_ = pattern;
}

Workshop::~Workshop() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::optional<std::string> Workshop::build(const fs::path& source, const Language& language,
                                           bool sanitize) {
  std::string text = contents_of(source);
  if (text.starts_with("\uFEFF")) text.erase(0, 3);  // javac takes a byte-order mark for code.
  file_ = language.file;
  if (!(std::ofstream(folder_ / file_, std::ios::binary) << text << std::flush)) {
    throw Error(std::string("cannot write to the temporary folder: ") + std::strerror(errno));
  }
  std::vector<std::string> flags;
  if (language.can_sanitize) flags = {"-iquote", fs::absolute(source).parent_path().string()};
  if (sanitize)
    flags.insert(flags.end(), {"-O1", "-g", "-fsanitize=address,undefined",
                               "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
  Run run = compile(language, flags);
  if (const std::string name = demanded_file_name(run.errors);
      language.name == "Java" && !name.empty()) {
    fs::rename(folder_ / file_, folder_ / name);
    file_ = name;
    run = compile(language, flags);
  }
  if (run.usage.was_stopped) return "The compiler ran out of time or memory.\n";
  if (run.usage.wait_status != 0) return run.output + run.errors;
  if (language.name == "Java" && java_main_class().empty()) return "No class has a main method.\n";
  return std::nullopt;
}

Run Workshop::compile(const Language& language, const std::vector<std::string>& more_flags) const {
  Command compiler = command(fill_in(language.build, 0));
  compiler.folder = folder_;
  compiler.words.insert(compiler.words.end(), more_flags.begin(), more_flags.end());
  Run run = run_command(compiler, "", compiler_limits, call_off_);
  if (run.was_called_off) throw Interrupted{Stop::cancelled};
  require_started(run, compiler, language.how_to_install);
  return run;
}

Command Workshop::command(const Language& language, std::uint64_t memory_bytes) const {
  // A collector lets garbage fill its heap, so the heap must leave room for the rest of the
  // process.
  Command solution = command(fill_in(language.run, memory_bytes / 3 * 2));
  solution.folder = folder_;
  return solution;
}

Command Workshop::command(std::vector<std::string> words) const {
  // A contest solution need not free its memory.
  return {.words = std::move(words),
          .environment = {"TMPDIR=" + folder_.string(), "ASAN_OPTIONS=detect_leaks=0"}};
}

std::vector<std::string> Workshop::fill_in(std::string_view pattern,
                                           std::uint64_t heap_bytes) const {
  std::vector<std::string> words;
  std::istringstream stream{std::string(pattern)};
  for (std::string word; stream >> word; words.push_back(word)) {
    if (word == "{file}") word = file_;
    if (word == "{class}") word = java_main_class();
    if (const std::size_t at = word.find("{heap}"); at != std::string::npos) {
      word.replace(at, std::strlen("{heap}"),
                   std::to_string(std::max<std::uint64_t>(heap_bytes >> 20, 8)));
    }
  }
  return words;
}

/// Reads the compiled classes rather than the source, where comments and packages would mislead.
std::string Workshop::java_main_class() const {
  using namespace std::string_view_literals;
  std::vector<std::pair<int, std::string>> candidates;
  for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
    if (entry.path().extension() != ".class") continue;
    const std::string bytes = contents_of(entry.path());
    if (bytes.find("\1\0\4main"sv) == std::string::npos)
      continue;  // The name, as a class file stores it.
    std::string name = entry.path().lexically_relative(folder_).replace_extension().string();
    std::ranges::replace(name, '/', '.');
    const bool takes_arguments = bytes.find("([Ljava/lang/String;)V") != std::string::npos;
    candidates.emplace_back(
        (takes_arguments ? 0 : 2) + (entry.path().stem() == fs::path(file_).stem() ? 0 : 1), name);
  }
  return candidates.empty() ? "" : std::ranges::min(candidates).second;
}

void require_started(const Run& run, const Command& command, std::string_view how_to_install) {
  if (run.usage.start_error == 0) return;
  const bool is_missing = run.usage.start_error == ENOENT && !how_to_install.empty();
  throw InputError(formatted(
      "cannot run {}: {}{}{}", excerpt(command.words[0]), std::strerror(run.usage.start_error),
      is_missing ? "; to install it: " : "", is_missing ? how_to_install : ""));
}

}  // namespace lexwalk::detail::judge
