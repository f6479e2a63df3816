#pragma once

#include <string_view>

namespace lexwalk {

/// The release, as MAJOR.MINOR.PATCH.
[[nodiscard]] std::string_view version();

/// The vector kernels in use: `portable`, `avx2` or `avx512`. The environment variable
/// `LEXWALK_ISA` forces one. If it names one that cannot run here, this function and every
/// solver throw `InputError`.
[[nodiscard]] std::string_view kernel_name();

}  // namespace lexwalk
