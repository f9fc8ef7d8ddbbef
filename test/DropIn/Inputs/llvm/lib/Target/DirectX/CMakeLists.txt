set(LLVM_TARGET_DEFINITIONS DirectX.td)

add_llvm_target(DirectXCodeGen DirectXTargetMachine.cpp DXILShaderFlags.cpp
  DirectXTargetTransformInfo.cpp)
