include(EmbedRuntime.cmake)
add_compile_options(${ISEM_TOOL_OPTIMIZATION})

# Makes <folder> the library ISem<folder>. It can include only the floors below
# that it names.
function(isem_add_floor folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/Main.cpp$")
  add_library(ISem${folder} STATIC ${sources})
  isem_own_target(ISem${folder})
  isem_expose_folder(ISem${folder} ${folder})
  list(TRANSFORM ARGN PREPEND ISem)
  target_link_libraries(ISem${folder} PUBLIC ${ARGN})
endfunction()

isem_add_floor(Support)
isem_add_floor(Host Support)
isem_add_floor(Target Host)
isem_add_floor(Term Target)
isem_add_floor(Accesses Target)
isem_add_floor(Effects Target)
isem_add_floor(Folds Term)
isem_add_floor(Inputs Target)
isem_add_floor(Operands Target)
isem_add_floor(Results Term)
isem_add_floor(Tables Target)
isem_add_floor(Model Accesses Effects Folds Inputs Operands Results Tables)
isem_add_floor(Export Model)
isem_add_floor(Driver Export)
# A tool that wants only the search path must not get TableGen's options with it.
set_target_properties(ISemDriver PROPERTIES UNITY_BUILD OFF)

isem_embed_runtime(ISemTarget "${PROJECT_SOURCE_DIR}/lib")
_isem_get_llvm(INCLUDE_DIRS llvm_includes)
list(JOIN llvm_includes ":" llvm_includes)
set_source_files_properties(Driver/SearchPath.cpp PROPERTIES
  COMPILE_DEFINITIONS ISEM_LLVM_INCLUDE_DIRS="${llvm_includes}")

# LLVM's shared library has Support and not TableGen. A program that links it
# must not get a second Support along with TableGen.
target_link_libraries(ISemSupport PUBLIC
  "$<IF:$<BOOL:$<TARGET_PROPERTY:ISEM_LINKS_SHARED_LLVM>>,$<TARGET_FILE:LLVMTableGen>;LLVM,LLVMTableGen;LLVMSupport>")

# A linker would not draw the actions out of a library.
file(GLOB actions CONFIGURE_DEPENDS Driver/Actions/*.cpp)
add_library(ISemActions OBJECT Driver/Main.cpp ${actions})
isem_own_target(ISemActions)
target_link_libraries(ISemActions PUBLIC ISemDriver)

add_executable(isem-tblgen)
isem_own_tool(tblgen)
target_link_libraries(isem-tblgen PRIVATE ISemActions)
