#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <string_view>

#include "draw/scene.hpp"
#include "lexwalk/errors.hpp"

// Standard output, standard error and Ctrl-C.
namespace lexwalk::app {

class OutputError : public Error {
 public:
  using Error::Error;
};

/// Makes Ctrl-C set `stop_requested`, and a failed write an error instead of a signal.
void set_up_signals();
/// For the judge, which has children to clean up: these signals then do what Ctrl-C does.
void catch_termination();
[[nodiscard]] std::atomic<bool>& stop_requested();

/// Writes all of `text` to a descriptor. Throws `OutputError`, which calls it `name`.
void write_all(int descriptor, std::string_view text, std::string_view name);
void print(std::string_view text);
void print_error(std::string_view text) noexcept;

[[nodiscard]] bool output_has_colour();
/// How many cells of `cell_width` columns fit on standard output.
[[nodiscard]] detail::draw::Viewport output_viewport(int cell_width);

[[nodiscard]] std::chrono::duration<double> time_since_start();
[[nodiscard]] bool can_show_progress();
/// Shows a line on standard error until the next print. Does nothing unless that is a terminal
/// and the program has run for a second.
void show_progress(std::string_view text);
[[nodiscard]] std::string progress_bar(double fraction);

}  // namespace lexwalk::app
