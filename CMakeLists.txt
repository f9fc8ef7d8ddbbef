cmake_minimum_required(VERSION 3.23)
# LLVM's package needs C to find its own dependencies.
project(ISem VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "Generates LLVM's GPU attributor tables and folds from records")

option(ISEM_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ISEM_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# The build tree has the layout of an installed prefix, so that the tools and
# the CMake package find the records in the same way in both.
set(ISEM_DATA_DIR "${PROJECT_BINARY_DIR}/share/isem")
file(MAKE_DIRECTORY "${ISEM_DATA_DIR}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/defs" "${ISEM_DATA_DIR}/defs" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/lib/Tables" "${ISEM_DATA_DIR}/tables"
  SYMBOLIC)

set_property(GLOBAL PROPERTY ISEM_DEFS_DIR "${PROJECT_SOURCE_DIR}/defs")
set_property(GLOBAL PROPERTY ISEM_TABLES_DIR "${PROJECT_SOURCE_DIR}/lib/Tables")
include(cmake/ShippedTargets.cmake)
set_property(GLOBAL PROPERTY ISEM_SHIPPED_TARGETS ${ISEM_SHIPPED_TARGETS})
list(TRANSFORM ISEM_SHIPPED_TARGETS PREPEND ISem OUTPUT_VARIABLE ISEM_TABLE_LIBRARIES)
include(cmake/ISemFunctions.cmake)

# The generator and the tools spend most of their time in LLVM's libraries, and
# -O3 would only make them slower to build.
_isem_lower_optimization(ISEM_TOOL_OPTIMIZATION -O1)

# Settings for the project's own code, which a user's plugin does not get.
function(isem_own_target target)
  _isem_use_llvm(${target})
  target_compile_definitions(${target} PRIVATE ISEM_VERSION="${PROJECT_VERSION}")
  target_compile_options(${target} PRIVATE -Wall -Wextra
    $<$<BOOL:${ISEM_WERROR}>:-Werror>)
  # A tree compiles the generator and its output with these too.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(${target} PRIVATE -pedantic -Wcast-qual
      -Wcovered-switch-default -Wctad-maybe-unsupported -Wimplicit-fallthrough
      -Wnon-virtual-dtor -Wstring-conversion -Wsuggest-override)
  endif()
endfunction()

# The same for the program isem-<name>, which is installed as ISem::<name>.
function(isem_own_tool name)
  isem_own_target(isem-${name})
  target_compile_options(isem-${name} PRIVATE ${ISEM_TOOL_OPTIMIZATION})
  add_executable(ISem::${name} ALIAS isem-${name})
  _isem_get_llvm(LIBRARY_DIR llvm_libraries)
  set_target_properties(isem-${name} PROPERTIES EXPORT_NAME ${name})
  set_property(TARGET isem-${name} APPEND PROPERTY INSTALL_RPATH "${llvm_libraries}")
endfunction()

# Gives <target> and its users an include path with a link to <folder> alone. So
# an include of a folder whose library is not linked does not compile.
function(isem_expose_folder target folder)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
  set(links "${CMAKE_CURRENT_BINARY_DIR}/${target}/${parent}")
  file(MAKE_DIRECTORY "${links}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${links}/${folder}" SYMBOLIC)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${links}")
  set_property(TARGET ${target} APPEND PROPERTY INCLUDE_DIRECTORIES "${links}")
endfunction()

add_subdirectory(tablegen)
add_subdirectory(lib)
add_subdirectory(lib/Runtime)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tools)
  include(cmake/Install.cmake)
else()
  add_subdirectory(tools EXCLUDE_FROM_ALL)
endif()
if(ISEM_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
