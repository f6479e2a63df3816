include(${CMAKE_CURRENT_LIST_DIR}/link_dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/lexwalk-targets.cmake)
