# Only build.test compiles these. The target gives clang-tidy their flags.
set(mock Inputs/llvm/lib/Target)
file(GLOB_RECURSE mock_sources Inputs/llvm/lib/*.cpp)
add_library(ISemMockBackends OBJECT EXCLUDE_FROM_ALL ${mock_sources}
  "${PROJECT_SOURCE_DIR}/lib/Backend/AMDGPUInputs.cpp")
isem_own_target(ISemMockBackends)
target_include_directories(ISemMockBackends PRIVATE ${mock} "${PROJECT_SOURCE_DIR}/lib")
target_link_libraries(ISemMockBackends PRIVATE ISemAMDGPUGenerated)
