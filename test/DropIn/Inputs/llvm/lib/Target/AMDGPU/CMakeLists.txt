set(LLVM_TARGET_DEFINITIONS AMDGPU.td)

add_llvm_target(AMDGPUCodeGen
  AMDGPUAttributor.cpp
  AMDGPUInstCombineIntrinsic.cpp
  AMDGPUMemoryUtils.cpp
  AMDGPUTargetTransformInfo.cpp
  SIISelLowering.cpp)

add_subdirectory(Utils)
target_link_libraries(AMDGPUCodeGen AMDGPUUtils)
