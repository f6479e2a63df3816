include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lexwalk)
install(TARGETS lexwalk EXPORT lexwalk-targets)
install(EXPORT lexwalk-targets NAMESPACE lexwalk:: DESTINATION ${package_folder})
install(DIRECTORY include/ TYPE INCLUDE)
write_basic_package_version_file(lexwalk-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/lexwalk-config.cmake
  ${PROJECT_BINARY_DIR}/lexwalk-config-version.cmake DESTINATION ${package_folder})
install(FILES README.md LICENSE THIRD_PARTY_NOTICES.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
if(LEXWALK_BUILD_APP)
  install(TARGETS lexwalk_app)
endif()

# The full licence texts of what the executable contains, as this system's packages give them.
foreach(package libcli11-dev libfmt-dev libutf8proc-dev nlohmann-json3-dev libc6)
  install(FILES /usr/share/doc/${package}/copyright
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${package}.txt OPTIONAL)
endforeach()
foreach(licence LGPL-2.1 GPL-3)
  install(FILES /usr/share/common-licenses/${licence}
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The lexwalk authors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# The executable is static; this is for programs that link the library.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libutf8proc-dev)
include(CPack)
