# Only build.test compiles these. The target gives clang-tidy their flags.
set(mock Inputs/llvm/lib/Target)
file(GLOB_RECURSE mock_sources Inputs/llvm/lib/*.cpp)
add_library(ISemMockBackends OBJECT EXCLUDE_FROM_ALL ${mock_sources}
  Glue.cpp
  "${PROJECT_SOURCE_DIR}/lib/Backend/AMDGPUInputs.cpp"
  "${PROJECT_SOURCE_DIR}/lib/Backend/DirectXRepair.cpp")
isem_own_target(ISemMockBackends)
target_compile_options(ISemMockBackends PRIVATE -Wno-unused-parameter)
target_include_directories(ISemMockBackends PRIVATE ${mock} ${mock}/AMDGPU
  "${PROJECT_SOURCE_DIR}/lib")
target_link_libraries(ISemMockBackends PRIVATE ISemAMDGPUGenerated ISemDirectXGenerated)

# The tests take the mock's code for that of a version that isem knows.
file(GLOB_RECURSE mock_files Inputs/llvm/lib/*)
add_custom_command(OUTPUT known.txt
  COMMAND isem-drop-in --list-pieces "${CMAKE_CURRENT_SOURCE_DIR}/Inputs" > known.txt
  DEPENDS isem-drop-in ${mock_files} VERBATIM)
add_custom_target(MockPieces DEPENDS known.txt)
