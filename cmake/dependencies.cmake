include(${CMAKE_CURRENT_LIST_DIR}/link_dependencies.cmake)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

if(LEXWALK_BUILD_APP)
  find_package(CLI11 REQUIRED)
endif()
