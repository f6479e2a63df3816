#pragma once

#include "explain/explain.hpp"

// Panels and phrases that several explanations share.
namespace lexwalk::detail::explain {

using draw::Label;
using draw::Paint;
using draw::Panel;
using draw::Tile;

[[nodiscard]] Panel grid_panel(std::string caption, const Grid& grid, Viewport viewport,
                               Cell focus);
[[nodiscard]] Panel map_panel(const Map& map, Viewport viewport, Cell focus);

/// The middle of the box around some cells.
[[nodiscard]] Cell middle_of(const std::vector<Cell>& cells);
/// Numbers the cells of a walk from 1 and joins them with arrows.
void add_walk(Panel& panel, const std::vector<Cell>& walk);

/// "(row,column)", counted from 1.
[[nodiscard]] std::string name_of(Cell cell);
[[nodiscard]] std::vector<std::string> names_of(const std::vector<Cell>& cells);
/// "1 door" or "2 doors".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);
/// "a b c", or "none".
[[nodiscard]] std::string spaced(std::string_view letters);

/// Adds `lead` and the items, wrapped to a line's length. A very long list is cut, and says so.
void add_list(Scene& scene, std::string_view lead, const std::vector<std::string>& items);

/// Says why each document is out of reach, and what is wrong with each key in `keys_to_explain`
/// and with those that they or the documents depend on.
void add_reasons(Scene& scene, const std::vector<UnreachedDocument>& documents,
                 const std::vector<LostKey>& lost_keys, std::string_view keys_to_explain);

}  // namespace lexwalk::detail::explain
