set(prover "${PROJECT_SOURCE_DIR}/tools/isem-prove")
add_executable(CheckFolds
  CheckFolds.cpp
  EvaluateIR.cpp
  RandomCall.cpp
  Refinement.cpp
  "${prover}/Instances.cpp"
  "${prover}/Solver.cpp")
isem_own_target(CheckFolds)
target_include_directories(CheckFolds PRIVATE "${prover}")
target_link_libraries(CheckFolds PRIVATE ISemDriver LLVMAsmParser LLVMCore)
add_dependencies(test-dependencies CheckFolds)
