add_library(AMDGPUUtils STATIC AMDGPUBaseInfo.cpp)
if(LLVM_COMMON_DEPENDS)
  add_dependencies(AMDGPUUtils ${LLVM_COMMON_DEPENDS})
endif()
