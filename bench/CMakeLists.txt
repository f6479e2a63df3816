# The baselines get every advantage: this very processor's instructions, and no shared libraries.
foreach(baseline baselines route empty read)
  add_executable(baseline_${baseline} baselines/${baseline}.cpp)
  target_compile_options(baseline_${baseline} PRIVATE -O3 -march=native)
  target_link_options(baseline_${baseline} PRIVATE -static)
endforeach()

add_executable(bench_workload workloads/main.cpp workloads/mazes.cpp)
add_executable(bench_evolve evolve.cpp)
add_executable(bench_runner runner/main.cpp runner/measure.cpp runner/chart.cpp)
foreach(tool bench_workload bench_evolve bench_runner)
  lexwalk_configure(${tool})
  target_include_directories(${tool} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${tool} PRIVATE lexwalk_tools lexwalk)
endforeach()
target_compile_definitions(bench_runner PRIVATE
  LEXWALK_BUILD_FOLDER="${PROJECT_BINARY_DIR}" LEXWALK_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
