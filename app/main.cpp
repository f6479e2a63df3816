#include <malloc.h>

#include "arguments.hpp"
#include "console.hpp"
#include "judge/supervisor.hpp"
#include "session.hpp"
#include "text/unicode.hpp"

namespace lexwalk::app {
namespace {

/// Keeps small blocks from one case for the next: a page fault costs more than a contest map does.
void keep_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
  mallopt(M_MMAP_THRESHOLD, 2 << 20);
#endif
}

Status run(std::vector<std::string> words) {
  Status status = Status::passed;
  try {
    const Stop stop = detail::run_within_budget([&] {
      static_cast<void>(kernel_name());  // Refuses a bad LEXWALK_ISA before any input is read.
      const Arguments arguments = parse_arguments(std::move(words));
      if (arguments.command != nullptr) status = arguments.command(arguments);
    });
    print_error(stop == Stop::none ? "" : "lexwalk: " + stop_phrase(stop) + "\n");
    return stop == Stop::none ? status : Status::cut_short;
  } catch (const std::exception& error) {
    print_error("lexwalk: " + detail::printable(error.what()) + "\n");
    return Status::unusable;
  }
}

}  // namespace
}  // namespace lexwalk::app

int main(int count, char** words) {
  if (count > 3 && words[1] == lexwalk::detail::judge::supervisor_flag) {
    return lexwalk::detail::judge::supervise(words + 2);
  }
  lexwalk::app::keep_freed_memory();
  lexwalk::app::set_up_signals();
  return static_cast<int>(lexwalk::app::run({words + 1, words + count}));
}
