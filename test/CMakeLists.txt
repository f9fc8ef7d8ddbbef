find_package(GTest REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# The tests' own programs take longer to compile than to run.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
# They pay only for a plugin that is built more than once.
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
# Several files include the same generated sections.
set(CMAKE_UNITY_BUILD OFF)

_isem_find_test_tools()
find_program(ISEM_CLANG clang-22 HINTS "${LLVM_TOOLS_BINARY_DIR}" /usr/lib/llvm-22/bin)
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
file(CREATE_LINK "${ISEM_LIT}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/isem-lit" SYMBOLIC)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(Unit/lit.site.cfg.py.in Unit/lit.site.cfg.py @ONLY)
add_subdirectory(Unit)

# The worked example of docs/own-plugin.md, with harder cases beside it.
isem_add_plugin(ForkPlugin
  AMDGPU Fork/Inputs/Demanding.td
  DirectX Fork/Inputs/DirectXResults.td)
isem_own_target(ForkPluginAMDGPU)
isem_own_target(ForkPluginDirectX)

add_subdirectory(DropIn)
add_subdirectory(FromRecords)

# The first is all that the tests need without -Dslow.
add_custom_target(quick-test-dependencies)
add_dependencies(quick-test-dependencies
  isem-tblgen isem-audit isem-drop-in isem-prove isem-query
  ISemPlugin ForkPlugin ISemUnitTests MockPieces)
add_custom_target(test-dependencies ALL)
add_dependencies(test-dependencies quick-test-dependencies BrokenPlugin ISemRuntime)
add_subdirectory(Meanings)
add_subdirectory(RandomFolds)

add_test(NAME lit COMMAND "${ISEM_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_target(check-isem
  COMMAND "${ISEM_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}" USES_TERMINAL VERBATIM)
add_dependencies(check-isem quick-test-dependencies)
