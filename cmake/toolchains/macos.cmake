# Zig brings Clang and the headers of macOS. Only the checks build this, and nothing runs it.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(zig $ENV{TOOLS}/bin/zig)
set(CMAKE_CXX_COMPILER ${zig} c++ -target aarch64-macos.13.0)
set(CMAKE_CXX_FLAGS_INIT "-g0 -fno-sanitize=all")
set(CMAKE_CXX_ARCHIVE_CREATE "${zig} ar qcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
set(CMAKE_INSTALL_NAME_TOOL true)
