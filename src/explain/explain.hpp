#pragma once

#include "draw/scene.hpp"
#include "lexwalk/lexwalk.hpp"

// Turns each kind of result into a scene. A scene points into its grid or map.
namespace lexwalk::detail::explain {

using draw::Scene;
using draw::Viewport;

/// What a scene is made for.
struct Canvas {
  /// Whatever grows with the result is charged to this, and paced by it.
  Meter& meter;
  /// The width of the terminal that will show the scene, or 0 for any.
  int terminal_columns = 0;
  /// Asks for one of the `Scene::step_count` steps of the whole scene.
  std::optional<std::size_t> step{};

  /// The cells that fit, if each takes about `cell_width` columns of a terminal.
  [[nodiscard]] Viewport viewport(int cell_width) const;
};

[[nodiscard]] Scene alphabet_scene(const Grid& grid, const AlphabetResult& result,
                                   const Canvas& canvas);

/// `result` comes from a call with `find_walk` and `breakdown`.
[[nodiscard]] Scene word_scene(const Grid& grid, std::string_view word, const WordOptions& options,
                               const WordResult& result, const Canvas& canvas);

/// `result` comes from a call with `list_cells`.
[[nodiscard]] Scene keys_scene(const Map& map, std::string_view held, const KeysResult& result,
                               const LevelAudit& audit, const Canvas& canvas);

/// `audit` is needed only where there is no route.
[[nodiscard]] Scene route_scene(const Map& map, const RouteOptions& options,
                                const RouteResult& result, const LevelAudit& audit,
                                const Canvas& canvas);

[[nodiscard]] Scene find_scene(const Grid& grid, const WordList& list, Game game,
                               const FindResult& result, const Canvas& canvas);

/// The words of `list` that are not in `result`.
[[nodiscard]] std::vector<std::string> missing_words(const WordList& list,
                                                     const FindResult& result);

}  // namespace lexwalk::detail::explain
