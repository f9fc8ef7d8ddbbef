add_executable(isem-prove
  Counterexample.cpp
  Instances.cpp
  Main.cpp
  Obligation.cpp
  Prove.cpp
  Solver.cpp)
isem_own_tool(prove)
target_link_libraries(isem-prove PRIVATE ISemGenerator)
_isem_get_llvm(INCLUDE_DIRS llvm_includes)
list(JOIN llvm_includes ":" llvm_includes)
target_compile_definitions(isem-prove PRIVATE
  ISEM_LLVM_INCLUDE_DIRS="${llvm_includes}")
