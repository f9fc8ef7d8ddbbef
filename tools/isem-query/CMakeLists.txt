add_executable(isem-query
  Checklist.cpp
  Compare.cpp
  Describe.cpp
  Diff.cpp
  List.cpp
  Main.cpp
  Report.cpp
  Roots.cpp
  Setting.cpp
  Show.cpp)
isem_own_tool(query)
target_include_directories(isem-query PRIVATE "${PROJECT_SOURCE_DIR}/lib")
# Not the shared library, which would bring a second copy of the generator's
# LLVMSupport.
llvm_map_components_to_libnames(subtargets AllTargetsDescs AllTargetsInfos MC)
target_link_libraries(isem-query PRIVATE ISemDriver ${subtargets})
