# The public library: solvers and readers.
file(GLOB sources CONFIGURE_DEPENDS
  machine/*.cpp grid/*.cpp alphabet/*.cpp word/*.cpp keys/*.cpp route/*.cpp find/*.cpp
  formats/*.cpp)
file(GLOB kernel_sources CONFIGURE_DEPENDS */kernels.cpp)
list(REMOVE_ITEM sources ${kernel_sources})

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
  Threads::Threads PkgConfig::LEXWALK_GMP PkgConfig::LEXWALK_UTF8PROC)

# What only the command line needs: pictures, JSON and the judge.
if(LEXWALK_BUILD_APP)
  file(GLOB tool_sources CONFIGURE_DEPENDS draw/*.cpp explain/*.cpp contest/*.cpp judge/*.cpp)
  add_library(lexwalk_tools STATIC ${tool_sources})
  lexwalk_configure(lexwalk_tools)
  lexwalk_compile_by_folder(lexwalk_tools ${tool_sources})
  target_link_libraries(lexwalk_tools PRIVATE lexwalk nlohmann_json::nlohmann_json)
endif()
