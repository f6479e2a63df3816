#pragma once

#include "draw/scene.hpp"
#include "lexwalk/lexwalk.hpp"

// Turns each kind of result into a scene. A scene points into its grid or map.
namespace lexwalk::detail::explain {

using draw::Scene;
using draw::Viewport;

[[nodiscard]] Scene alphabet_scene(const Grid& grid, const AlphabetResult& result,
                                   Viewport viewport);

/// `result` comes from a call with `find_walk` and `breakdown`.
[[nodiscard]] Scene word_scene(const Grid& grid, std::string_view word, const WordOptions& options,
                               const WordResult& result, Viewport viewport);

/// `result` comes from a call with `list_cells`.
[[nodiscard]] Scene keys_scene(const Map& map, std::string_view held, const KeysResult& result,
                               const LevelAudit& audit, Viewport viewport);

/// `audit` is needed only where there is no route.
[[nodiscard]] Scene route_scene(const Map& map, const RouteOptions& options,
                                const RouteResult& result, const LevelAudit& audit,
                                Viewport viewport);

[[nodiscard]] Scene find_scene(const Grid& grid, const WordList& list, Game game,
                               const FindResult& result, Viewport viewport);

/// The words of `list` that are not in `result`.
[[nodiscard]] std::vector<std::string> missing_words(const WordList& list,
                                                     const FindResult& result);

}  // namespace lexwalk::detail::explain
