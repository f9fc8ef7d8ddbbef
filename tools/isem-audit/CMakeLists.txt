add_executable(isem-audit
  Main.cpp
  Probe.cpp
  Records.cpp
  Report.cpp
  Runner.cpp
  Selector.cpp
  Verdict.cpp)
add_executable(ISem::audit ALIAS isem-audit)
isem_own_target(isem-audit)
set_target_properties(isem-audit PROPERTIES
  EXPORT_NAME audit INSTALL_RPATH_USE_LINK_PATH ON)
target_compile_definitions(isem-audit PRIVATE
  ISEM_LLVM_INCLUDE_DIR="${LLVM_INCLUDE_DIR}")
target_link_libraries(isem-audit PRIVATE LLVM)
add_dependencies(isem-audit isem-tblgen)

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(audit
    COMMAND isem-audit -json "${PROJECT_BINARY_DIR}/audit.json" USES_TERMINAL VERBATIM)
endif()
