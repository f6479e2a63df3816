find_package(GTest REQUIRED)

function(lexwalk_add_tests target)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${target} ${sources})
  lexwalk_configure(${target})
  lexwalk_compile_by_folder(${target} ${sources})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -O1)
  target_link_libraries(${target} PRIVATE
    lexwalk_tools lexwalk PkgConfig::LEXWALK_GMP nlohmann_json::nlohmann_json GTest::gtest_main)
endfunction()

lexwalk_add_tests(library_tests naive/*.cpp solvers/*.cpp formats/*.cpp contest/*.cpp)
foreach(kernel portable avx2 avx512)
  add_test(NAME library.${kernel} COMMAND library_tests --gtest_brief=1)
  set_tests_properties(library.${kernel} PROPERTIES
    ENVIRONMENT LEXWALK_ISA=${kernel} SKIP_REGULAR_EXPRESSION "which this processor lacks")
endforeach()

# Solutions for the judge to try. Sanitizers would change their time and memory.
foreach(solution alphabet word keys unruly)
  add_executable(solution_${solution} solutions/${solution}.cpp)
  target_compile_options(solution_${solution} PRIVATE -O2 -fno-sanitize=all)
  target_link_options(solution_${solution} PRIVATE -fno-sanitize=all)
  list(APPEND solutions solution_${solution})
endforeach()

lexwalk_add_tests(cli_tests cli/*.cpp)
add_dependencies(cli_tests lexwalk_app ${solutions})
target_compile_definitions(cli_tests PRIVATE
  LEXWALK_BUILD_FOLDER="${PROJECT_BINARY_DIR}" LEXWALK_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
foreach(suite Commands Streaming Pictures Limits Judge Mistakes Languages)
  add_test(NAME cli.${suite} COMMAND cli_tests --gtest_brief=1 --gtest_filter=${suite}.*)
endforeach()
# These measure a solution's time, or the memory of a build with no sanitizer.
set_tests_properties(cli.Judge cli.Mistakes cli.Languages PROPERTIES RUN_SERIAL ON)
set_tests_properties(cli.Limits cli.Mistakes cli.Languages PROPERTIES LABELS release_only)
