# A mock of an LLVM tree. It has the names that isem-drop-in looks for, and
# borrows its libraries and its CMake modules from an installed LLVM.
cmake_minimum_required(VERSION 3.23)
project(MockLLVM C CXX)

find_package(LLVM REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
set(LLVM_RUNTIME_OUTPUT_INTDIR "${CMAKE_BINARY_DIR}/bin")
set(LLVM_LIBRARY_OUTPUT_INTDIR "${CMAKE_BINARY_DIR}/lib")
include(AddLLVM)
include(TableGen)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_INCLUDE_CURRENT_DIR ON)
set(LLVM_MAIN_INCLUDE_DIR "${CMAKE_SOURCE_DIR}/include")
include_directories("${LLVM_MAIN_INCLUDE_DIR}" lib/Target)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
add_compile_options(-Wall -Werror -fno-rtti)

function(add_llvm_target name)
  add_library(${name} STATIC ${ARGN})
  add_dependencies(${name} intrinsics_gen ${LLVM_COMMON_DEPENDS})
  # For the libraries in the folders below.
  include_directories("${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

# The installed LLVM has taken the names.
function(add_llvm_component_library name)
  add_llvm_target(Mock${name} ${ARGN})
endfunction()

# Not this one: add_subdirectory(utils/TableGen)
add_subdirectory(utils/TableGen)
add_subdirectory(lib/IR)
add_subdirectory(lib/Analysis)
add_subdirectory(lib/Target/AMDGPU)
add_subdirectory(lib/Target/DirectX)

add_executable(mock-opt lib/Target/MockOpt.cpp
  lib/Transforms/InstCombine/InstCombineCalls.cpp)
set(libraries LLVM)
if(NOT TARGET LLVM)
  llvm_map_components_to_libnames(libraries AMDGPU IRReader Passes)
endif()
target_link_libraries(mock-opt AMDGPUCodeGen DirectXCodeGen MockLLVMAnalysis
  MockLLVMCore ${libraries})
