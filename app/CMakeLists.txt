file(GLOB sources CONFIGURE_DEPENDS *.cpp judge/*.cpp
  ../src/system/posix/*.cpp ../src/system/linux/*.cpp)
add_executable(lexwalk_app ${sources})
lexwalk_configure(lexwalk_app)
list(FILTER sources EXCLUDE REGEX "parser.cpp$")
lexwalk_compile_by_folder(lexwalk_app ${sources})
# The parser runs once, so its size matters more than its speed.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -Os)
set_target_properties(lexwalk_app PROPERTIES
  OUTPUT_NAME lexwalk RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(lexwalk_app PRIVATE .)
target_link_libraries(lexwalk_app PRIVATE CLI11::CLI11)

# A contest case is solved in less time than it takes to load the shared C++ library.
if(LEXWALK_STATIC)
  include(CheckCXXSourceCompiles)
  set(static_libraries -static Threads::Threads
    ${LEXWALK_GMP_STATIC_LDFLAGS} ${LEXWALK_UTF8PROC_STATIC_LDFLAGS})
  set(CMAKE_REQUIRED_LIBRARIES ${static_libraries})
  check_cxx_source_compiles("int main() {}" LEXWALK_CAN_LINK_STATICALLY)
endif()
if(LEXWALK_STATIC AND LEXWALK_CAN_LINK_STATICALLY)
  # Linking the targets would bring their shared dependencies along, so name the archives.
  add_dependencies(lexwalk_app lexwalk_contest lexwalk)
  target_link_libraries(lexwalk_app PRIVATE
    $<TARGET_FILE:lexwalk_contest> $<TARGET_FILE:lexwalk> ${static_libraries} -Wl,--gc-sections)
else()
  target_link_libraries(lexwalk_app PRIVATE lexwalk_contest lexwalk)
endif()
