add_executable(ISemUnitTests
  AttributorDropInTest.cpp
  BackendRepairTest.cpp
  BoundsTest.cpp
  ConditionTest.cpp
  EffectsTest.cpp
  InstCombineDropInTest.cpp
  ModelJSONTest.cpp
  RandomCallGraphTest.cpp
  RepairTest.cpp
  TestSupport.cpp
  "${PROJECT_SOURCE_DIR}/lib/Backend/DirectXRepair.cpp")
isem_own_target(ISemUnitTests)
set_target_properties(ISemUnitTests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(ISemUnitTests PRIVATE
  ISEM_GENERATED_DIR="${PROJECT_BINARY_DIR}/lib"
  ISEM_TEST_DIR="${PROJECT_SOURCE_DIR}/test")
target_link_libraries(ISemUnitTests PRIVATE
  ISemPasses ISemAMDGPU ISemDirectX ISemAMDGPUGenerated ISemDirectXGenerated
  ISemExport GTest::gtest_main)
_isem_link_entry_point(ISemUnitTests)
_isem_link_llvm(ISemUnitTests AllTargetsCodeGens AllTargetsDescs AllTargetsInfos
  AsmParser Core Passes Support)
