#include "explain/parts.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <map>

#include "grid/grid_data.hpp"
#include "grid/map_data.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace lexwalk::detail::explain {
namespace {

constexpr std::size_t line_length = 78;
/// As many as the contest's largest grid has cells.
constexpr std::size_t most_items = 10'000;

std::string doors_phrase(std::string_view doors) {
  return (doors.size() == 1 ? "door " : "doors ") + spaced(doors);
}

std::string trouble_phrase(const LostKey& lost) {
  switch (lost.trouble) {
    case KeyTrouble::not_on_map: return "is not on the map";
    case KeyTrouble::walled_in: return "is walled in";
    case KeyTrouble::locked_away: return "lies behind " + doors_phrase(lost.doors);
    case KeyTrouble::in_cycle: break;
  }
  return "lies behind " + doors_phrase(lost.doors) + ", in a cycle that leads back to it";
}

}  // namespace

Viewport Canvas::viewport(int cell_width) const {
  constexpr int row_numbers = 7;
  Viewport fitting = draw::full_viewport;
  if (terminal_columns != 0)
    fitting.columns = std::clamp((terminal_columns - row_numbers) / cell_width, 4, fitting.columns);
  return fitting;
}

Panel grid_panel(std::string caption, const Grid& grid, Viewport viewport, Cell focus) {
  const GridData& data = GridData::of(grid);
  Panel panel(std::move(caption), data, viewport, focus);
  panel.fill([&](Cell cell) { return Tile{data.letters.spelling(data.at(cell))}; });
  return panel;
}

Panel map_panel(const Map& map, Viewport viewport, Cell focus) {
  const MapData& data = MapData::of(map);
  Panel panel("", data, viewport, focus);
  panel.fill([&](Cell cell) {
    const char& tile = data.tiles[data.index(cell)];
    return Tile{{&tile, 1}, {}, is_wall(tile) ? Paint::wall : Paint::plain};
  });
  return panel;
}

Cell middle_of(const std::vector<Cell>& cells) {
  if (cells.empty()) return {};
  const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  return {(top.row + bottom.row + 1) / 2, (left.column + right.column + 1) / 2};
}

void add_walk(Panel& panel, const std::vector<Cell>& walk) {
  for (std::size_t step = 0; step < walk.size(); ++step) {
    if (step != 0) panel.add_arrow(walk[step - 1], walk[step]);
    Tile* const tile = panel.find(walk[step]);
    if (tile == nullptr) continue;
    const std::string earlier(tile->label.text());
    const std::string both = earlier + (earlier.empty() ? "" : ",") + std::to_string(step + 1);
    const bool fits = earlier.empty() || both.size() <= 5;
    if (!earlier.ends_with('+')) tile->label = Label(fits ? both : earlier + "+");
    tile->paint = Paint::marked;
  }
}

std::string name_of(Cell cell) {
  return fmt::format(FMT_COMPILE("({},{})"), cell.row + 1, cell.column + 1);
}

std::vector<std::string> names_of(const std::vector<Cell>& cells) {
  std::vector<std::string> names(cells.size());
  std::ranges::transform(cells, names.begin(), name_of);
  return names;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string spaced(std::string_view letters) {
  return letters.empty() ? "none" : formatted("{}", fmt::join(letters, " "));
}

void add_list(Scene& scene, std::string_view lead, const std::vector<std::string>& items) {
  scene.notes.emplace_back(lead);
  if (items.empty()) scene.notes.back() += " none";
  std::size_t width = lead.size();
  for (std::size_t index = 0; index < std::min(items.size(), most_items); ++index) {
    const std::string& item = items[index];
    const std::size_t item_width = is_printable_ascii(item) ? item.size() : text_width(item);
    if (width + 1 + item_width > line_length) width = scene.notes.emplace_back("   ").size();
    scene.notes.back().append(" ").append(item);
    width += 1 + item_width;
  }
  if (items.size() > most_items)
    scene.notes.push_back(formatted("    and {} more", items.size() - most_items));
}

void add_reasons(Scene& scene, const std::vector<UnreachedDocument>& documents,
                 const std::vector<LostKey>& lost_keys, std::string_view keys_to_explain) {
  std::map<std::string_view, std::vector<std::string>> behind_doors;
  for (std::size_t index = 0; index < std::min(documents.size(), most_items); ++index) {
    behind_doors[documents[index].doors].push_back(name_of(documents[index].cell));
  }
  KeySet to_explain = parse_keys(keys_to_explain);
  for (const auto& [doors, cells] : behind_doors) {
    const std::string reason = doors.empty() ? "walled in" : "behind " + doors_phrase(doors);
    add_list(scene, (cells.size() == 1 ? "Document " : "Documents ") + reason + ":", cells);
    to_explain |= parse_keys(doors);
  }
  if (documents.size() > most_items) {
    scene.notes.push_back(formatted("{} more are out of reach; --json lists them all.",
                                    documents.size() - most_items));
  }
  for (std::size_t pass = 0; pass < lost_keys.size(); ++pass) {
    for (const LostKey& lost : lost_keys) {
      if ((to_explain & key_bit(lost.key)) != 0) to_explain |= parse_keys(lost.doors);
    }
  }
  for (const LostKey& lost : lost_keys) {
    if ((to_explain & key_bit(lost.key)) == 0) continue;
    scene.notes.push_back(formatted("Key {} {}.", lost.key, trouble_phrase(lost)));
  }
}

}  // namespace lexwalk::detail::explain
