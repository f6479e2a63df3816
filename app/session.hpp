#pragma once

#include "console.hpp"
#include "formats/case_reader.hpp"
#include "pipeline.hpp"

namespace lexwalk::app {

/// What a command needs to answer one case, in whichever forms were asked for.
class Reply {
 public:
  struct Origin {
    const std::string* path;
    std::size_t line;
    std::size_t number;
  };

  Reply(const Arguments& arguments, Budget budget, Origin origin, Output& output)
      : arguments_(arguments), budget_(std::move(budget)), origin_(origin), output_(output) {}

  [[nodiscard]] const Budget& budget() const { return budget_; }
  [[nodiscard]] bool is_first_case() const { return origin_.number == 1; }

  /// `plain`, `json` and `scene` are called only if their form is wanted. `cell_width` is about
  /// the terminal columns that a drawn cell takes.
  template <class Plain, class Json, class MakeScene>
  void give(Plain plain, Json json, MakeScene scene, int cell_width) {
    if (arguments_.json) {
      output_.answers.append(json()) += '\n';
    } else if (!arguments_.explain && output_.status != Status::cut_short) {
      output_.answers.append(plain());
    }
    if (arguments_.explain) explain(scene(output_viewport(cell_width)));
    if (arguments_.svg) output_.pictures.push_back(to_svg(scene(detail::draw::full_viewport)));
  }

  /// Call before `give`. `bounds` says what is known.
  void cut_short(Stop stop, const std::string& bounds);
  /// For an unmet `--require-all`.
  void fail(const std::string& reason);

 private:
  void explain(const detail::draw::Scene& scene);

  const Arguments& arguments_;
  Budget budget_;
  Origin origin_;
  Output& output_;
};

/// A case as a command hands it over.
struct Case {
  std::function<void(Reply&)> solve;
  std::size_t cells = 0;
  bool is_large = false;
};

/// Reads every file of the arguments with `read_case`, solves the cases and prints the replies.
/// `awaited` tells someone at a terminal what to type.
Status answer_cases(const Arguments& arguments, std::string_view awaited,
                    const std::function<std::optional<Case>(detail::CaseReader&)>& read_case);

/// What is left of the arguments' budget, tied to Ctrl-C.
[[nodiscard]] Budget budget_now(const Arguments& arguments);

[[nodiscard]] std::string stop_phrase(Stop stop);

}  // namespace lexwalk::app
