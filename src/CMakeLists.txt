# The public library: readers, solvers and reports.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB contest_sources CONFIGURE_DEPENDS contest/*.cpp judge/*.cpp)
file(GLOB kernel_sources CONFIGURE_DEPENDS */kernels.cpp)
list(REMOVE_ITEM sources ${contest_sources} ${kernel_sources})

add_library(lexwalk STATIC ${sources})
add_library(lexwalk::lexwalk ALIAS lexwalk)
lexwalk_configure(lexwalk)
lexwalk_compile_by_folder(lexwalk ${sources})
lexwalk_add_kernels(lexwalk ${kernel_sources})
set_target_properties(lexwalk PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(lexwalk PRIVATE -fno-semantic-interposition)
target_compile_features(lexwalk PUBLIC cxx_std_20)
target_compile_definitions(lexwalk PRIVATE LEXWALK_VERSION="${PROJECT_VERSION}")
target_include_directories(lexwalk PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(lexwalk PRIVATE
  Threads::Threads PkgConfig::LEXWALK_GMP PkgConfig::LEXWALK_UTF8PROC
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Generators, the validator and the judge's decisions, for the fronts that want them.
add_library(lexwalk_contest STATIC EXCLUDE_FROM_ALL ${contest_sources})
lexwalk_configure(lexwalk_contest)
lexwalk_compile_by_folder(lexwalk_contest ${contest_sources})
target_link_libraries(lexwalk_contest PUBLIC lexwalk)
