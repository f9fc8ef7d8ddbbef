# The installed prefix, the CMake package and the CPack packages.

include(CMakePackageConfigHelpers)

set(package_dir lib/cmake/ISem)
install(TARGETS isem-tblgen isem-audit isem-drop-in isem-prove isem-query
  ISemPlugin ISemPasses ${ISEM_TABLE_LIBRARIES}
  EXPORT ISemTargets
  RUNTIME DESTINATION bin LIBRARY DESTINATION lib ARCHIVE DESTINATION lib)
install(DIRECTORY defs generated DESTINATION share/isem)
install(DIRECTORY lib/Tables/ DESTINATION share/isem/tables)
# The manual links to the records and the references.
install(DIRECTORY docs examples DESTINATION share/doc/isem)
install(DIRECTORY defs generated DESTINATION share/doc/isem
  FILES_MATCHING PATTERN "*.td" PATTERN "*.md")
install(FILES README.md CHANGELOG.md LICENSE.txt DESTINATION share/doc/isem)

configure_package_config_file(cmake/ISemConfig.cmake.in
  ${package_dir}/ISemConfig.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(${package_dir}/ISemConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
foreach(file ISemCheckTarget.cmake ISemFunctions.cmake ISemHostLLVM.cmake
             ISemLit.cfg.py.in)
  configure_file(cmake/${file} ${package_dir}/ COPYONLY)
  install(FILES cmake/${file} DESTINATION ${package_dir})
endforeach()
export(EXPORT ISemTargets NAMESPACE ISem::
  FILE "${PROJECT_BINARY_DIR}/${package_dir}/ISemTargets.cmake")
install(EXPORT ISemTargets NAMESPACE ISem:: DESTINATION ${package_dir})
install(FILES
  "${PROJECT_BINARY_DIR}/${package_dir}/ISemConfig.cmake"
  "${PROJECT_BINARY_DIR}/${package_dir}/ISemConfigVersion.cmake"
  DESTINATION ${package_dir})

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME isem)
set(CPACK_PACKAGE_CONTACT "The intrinsic-semantics developers")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE.txt")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "llvm-${LLVM_VERSION_MAJOR}-dev")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
include(CPack)
