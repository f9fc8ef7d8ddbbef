set(prover "${PROJECT_SOURCE_DIR}/tools/isem-prove")
add_executable(CheckOperators CheckOperators.cpp "${prover}/Solver.cpp")
target_include_directories(CheckOperators PRIVATE "${prover}")
add_executable(SampleMeanings SampleMeanings.cpp)
add_executable(EvaluateCalls EvaluateCalls.cpp)
foreach(tool CheckOperators EvaluateCalls SampleMeanings)
  isem_own_target(${tool})
  target_link_libraries(${tool} PRIVATE ISemDriver)
endforeach()

isem_add_plugin(FormulaPlugin DirectX Inputs/Formulas.td)
isem_own_target(FormulaPluginDirectX)

add_dependencies(quick-test-dependencies CheckOperators EvaluateCalls
  SampleMeanings FormulaPlugin)
