#include "grid/kernels.hpp"

namespace lexwalk::detail::grid {
namespace {

// Written without branches, so that it compiles to vector code.
bool check_tiles(const char* text, std::size_t size) {
  unsigned char worst = 0;
  for (std::size_t at = 0; at < size; ++at) {
    const auto tile = static_cast<unsigned char>(text[at]);
    const auto least = [](unsigned char one, unsigned char other) {
      return one < other ? one : other;
    };
    const unsigned char past_a = (tile | 0x20) - 'a';
    const unsigned char past_z = past_a - least(past_a, 25);
    const unsigned char past_hash = (tile - '#') & ~1;  // `#` and `$` are neighbours.
    const unsigned char not_dot = (tile | 4) ^ '.';     // `*` and `.` differ in that bit alone.
    worst |= least(least(past_z, past_hash), least(not_dot, tile ^ '@'));
  }
  return worst == 0;
}

}  // namespace

const Kernels Kernels::LEXWALK_KERNEL{check_tiles};

}  // namespace lexwalk::detail::grid
