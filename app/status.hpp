#pragma once

#include "system/stop.hpp"

namespace lexwalk::app {

/// The exit statuses. Of several, the greatest counts.
enum class Status { passed = 0, failed = 1, unusable = 2, cut_short = system::stopped_status };

}  // namespace lexwalk::app
