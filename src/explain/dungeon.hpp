#pragma once

#include "explain/explain.hpp"
#include "lexwalk/dungeon.hpp"

namespace lexwalk::detail::explain {

/// `result` comes from a call with `list_walks`.
[[nodiscard]] Scene dungeon_scene(const Map& map, const DungeonOptions& options,
                                  const DungeonResult& result, const Canvas& canvas);

}  // namespace lexwalk::detail::explain
