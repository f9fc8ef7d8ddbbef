set(LLVM_LINK_COMPONENTS Core)

add_llvm_component_library(LLVMAnalysis ConstantFolding.cpp)
