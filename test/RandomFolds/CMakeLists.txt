set(prover "${PROJECT_SOURCE_DIR}/tools/isem-prove")
add_library(RandomFolds STATIC
  EvaluateIR.cpp
  RandomCall.cpp
  Refinement.cpp
  "${prover}/Instances.cpp"
  "${prover}/Solver.cpp")
isem_own_target(RandomFolds)
target_include_directories(RandomFolds PUBLIC "${prover}")
target_link_libraries(RandomFolds PUBLIC ISemDriver LLVMAsmParser LLVMCore)

foreach(tool CheckFolds JudgeConstantFolder)
  add_executable(${tool} ${tool}.cpp)
  isem_own_target(${tool})
  target_link_libraries(${tool} PRIVATE RandomFolds)
  add_dependencies(test-dependencies ${tool})
endforeach()

# Both targets' sections go into one file, as in a tree's constant folder.
_isem_get_llvm(INCLUDE_DIRS includes)
list(TRANSFORM includes PREPEND -I)
set(defs "${PROJECT_SOURCE_DIR}/defs")
file(GLOB_RECURSE records CONFIGURE_DEPENDS "${defs}/*.td")
foreach(target AMDGPU DirectX)
  add_custom_command(OUTPUT ${target}GenWrongConstantFolds.inc
    COMMAND isem-tblgen -gen-wrong-constant-folds "-I${defs}" ${includes}
      "${defs}/${target}Semantics.td" -write-if-changed
      -o ${target}GenWrongConstantFolds.inc
    DEPENDS isem-tblgen ${records} VERBATIM)
  target_sources(JudgeConstantFolder PRIVATE ${target}GenWrongConstantFolds.inc)
endforeach()
target_include_directories(JudgeConstantFolder PRIVATE
  "${CMAKE_CURRENT_BINARY_DIR}")
