if(NOT LEXWALK_FETCH)
  find_package(GTest QUIET)
endif()
if(TARGET GTest::gtest_main)
  add_library(lexwalk_gtest ALIAS GTest::gtest_main)
else()
  lexwalk_fetch(googletest google/googletest release-1.12.1)
  set(gtest ${googletest_SOURCE_DIR}/googletest)
  add_library(lexwalk_gtest STATIC ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
  target_include_directories(lexwalk_gtest SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest})
  target_compile_options(lexwalk_gtest PRIVATE -O0)
endif()

# GMP is the oracle for large counts. LEXWALK_GMP_ROOT names a copy for another architecture.
find_path(LEXWALK_GMP_HEADER gmp.h REQUIRED HINTS ${LEXWALK_GMP_ROOT}/include
  PATH_SUFFIXES ${CMAKE_LIBRARY_ARCHITECTURE})
find_path(LEXWALK_GMPXX_HEADER gmpxx.h REQUIRED HINTS ${LEXWALK_GMP_ROOT}/include)
find_library(LEXWALK_GMP_LIBRARY NAMES libgmp.a gmp REQUIRED HINTS ${LEXWALK_GMP_ROOT}/lib
  PATH_SUFFIXES ${CMAKE_LIBRARY_ARCHITECTURE})
add_library(lexwalk_gmp INTERFACE IMPORTED)
target_include_directories(lexwalk_gmp INTERFACE ${LEXWALK_GMP_HEADER} ${LEXWALK_GMPXX_HEADER})
target_link_libraries(lexwalk_gmp INTERFACE ${LEXWALK_GMP_LIBRARY})
