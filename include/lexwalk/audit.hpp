#pragma once

#include <string>
#include <vector>

#include "lexwalk/keys.hpp"

namespace lexwalk {

struct UnreachedDocument {
  Cell cell;
  /// Sorted capitals of the doors that stay shut on a way there with the fewest such doors.
  /// Empty if the document is walled in.
  std::string doors;
};

/// Why a key cannot be had.
enum class KeyTrouble {
  not_on_map,
  walled_in,
  locked_away,  ///< Behind doors whose keys have troubles of their own.
  in_cycle,     ///< Behind doors whose keys lead back to this one.
};

struct LostKey {
  char key = 'a';
  KeyTrouble trouble = KeyTrouble::not_on_map;
  /// As in `UnreachedDocument`, for the copy of the key that is behind the fewest.
  std::string doors;
};

/// If it is not exact, the lists may be short, but what they hold is true.
struct LevelAudit {
  bool exact = true;
  Stop stop = Stop::none;
  /// Keys, held or found, without which fewer documents can be reached.
  std::string essential_keys;
  /// Keys, held or on the map, whose letter has no door.
  std::string keys_without_door;
  /// Doors whose key is neither held nor on the map.
  std::string doors_without_key;
  /// In reading order.
  std::vector<UnreachedDocument> unreached;
  /// Each letter that has a key or a door on the map and is never held.
  std::vector<LostKey> lost_keys;
  /// The exits out of reach, in reading order.
  std::vector<UnreachedDocument> unreached_exits{};
};

/// Says what a level depends on, and why anything in it is out of reach. Linear in the cells.
[[nodiscard]] LevelAudit audit_level(const Map& map, const KeysOptions& options = {});

}  // namespace lexwalk
