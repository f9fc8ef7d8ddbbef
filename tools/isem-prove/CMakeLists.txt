add_executable(isem-prove
  Counterexample.cpp
  Instances.cpp
  Main.cpp
  Obligation.cpp
  OpenParts.cpp
  Prove.cpp
  ProveResult.cpp
  Solver.cpp
  Wave.cpp)
isem_own_tool(prove)
target_link_libraries(isem-prove PRIVATE ISemDriver)
