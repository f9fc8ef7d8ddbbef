set(LLVM_TARGET_DEFINITIONS AMDGPU.td)

add_llvm_target(AMDGPUCodeGen
  AMDGPUAsanInstrumentation.cpp
  AMDGPUAttributor.cpp
  AMDGPUISelLowering.cpp
  AMDGPUInstCombineIntrinsic.cpp
  AMDGPUMemoryUtils.cpp
  AMDGPUTargetTransformInfo.cpp
  MockCodeGen.cpp
  SIISelLowering.cpp
  SIInstrInfo.cpp
  SIMemoryLegalizer.cpp)

add_subdirectory(Utils)
target_link_libraries(AMDGPUCodeGen AMDGPUUtils)
