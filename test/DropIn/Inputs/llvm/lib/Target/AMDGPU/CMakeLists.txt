set(LLVM_TARGET_DEFINITIONS AMDGPU.td)

add_llvm_target(AMDGPUCodeGen
  AMDGPUAttributor.cpp
  AMDGPUInstCombineIntrinsic.cpp)
