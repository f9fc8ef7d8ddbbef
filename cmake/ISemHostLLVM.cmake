# Finds the LLVM to build against: the source tree that this is called in, the
# one that LLVM_DIR names, or else an installed one.

# True inside LLVM's own build, where find_package would bring in another LLVM.
macro(_isem_in_llvm_tree result)
  set(${result} FALSE)
  if(LLVM_MAIN_INCLUDE_DIR AND NOT LLVM_INCLUDE_DIRS)
    set(${result} TRUE)
  endif()
endmacro()

_isem_in_llvm_tree(_isem_in_tree)
if(NOT _isem_in_tree)
  get_property(_isem_built GLOBAL PROPERTY ISEM_BUILT_FOR_LLVM)
  # Without a hint, CMake would take whichever of Debian's versions it met first.
  foreach(_isem_version ${_isem_built} 22 21)
    if(NOT LLVM_DIR AND NOT DEFINED ENV{LLVM_DIR})
      find_package(LLVM ${_isem_version}.1 CONFIG QUIET
        PATHS /usr/lib/llvm-${_isem_version})
    endif()
  endforeach()
  if(NOT LLVM_FOUND)
    find_package(LLVM CONFIG QUIET)
  endif()
  if(NOT LLVM_FOUND OR LLVM_VERSION_MAJOR LESS 21)
    set(_isem_found "no LLVM")
    if(LLVM_FOUND)
      set(_isem_found "LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")
    endif()
    unset(LLVM_DIR CACHE)
    message(FATAL_ERROR
      "isem needs LLVM 21 or later, but found ${_isem_found}. Install llvm-22-dev "
      "(Debian) or llvmdev=22 (conda-forge), and configure again with "
      "-DLLVM_DIR=<prefix>/lib/cmake/llvm.")
  endif()
endif()
if(LLVM_VERSION_MAJOR GREATER 22)
  message(WARNING "isem has been tested with LLVM 21 and 22, and this is LLVM "
    "${LLVM_VERSION_MAJOR}. Run its tests and isem-audit before you rely on it.")
endif()

# A project that fetches this one may call the functions from a directory in
# which LLVM's variables are not set.
foreach(_isem_name INCLUDE_DIRS DEFINITIONS ENABLE_RTTI VERSION_MAJOR
                   LIBRARY_DIR TOOLS_BINARY_DIR)
  set_property(GLOBAL PROPERTY ISEM_LLVM_${_isem_name} "${LLVM_${_isem_name}}")
endforeach()

# Reads LLVM_<name> for the LLVM of the calling directory.
function(_isem_get_llvm name result)
  _isem_in_llvm_tree(in_tree)
  if(in_tree)
    set(LLVM_INCLUDE_DIRS "${LLVM_MAIN_INCLUDE_DIR}" "${LLVM_INCLUDE_DIR}")
    # The directory already has them.
    set(LLVM_DEFINITIONS "")
  elseif(NOT LLVM_INCLUDE_DIRS)
    get_property(LLVM_${name} GLOBAL PROPERTY ISEM_LLVM_${name})
  endif()
  set(${result} "${LLVM_${name}}" PARENT_SCOPE)
endfunction()

# Sets ISEM_LIT and ISEM_FILECHECK. conda-forge keeps LLVM's test tools in
# libexec, and ships lit separately.
function(_isem_find_test_tools)
  _isem_get_llvm(TOOLS_BINARY_DIR tools)
  set(hints "${tools}" "${tools}/../libexec/llvm" /usr/lib/llvm-22/bin)
  find_program(ISEM_LIT NAMES lit llvm-lit HINTS ${hints} REQUIRED)
  find_program(ISEM_FILECHECK FileCheck HINTS ${hints} REQUIRED)
endfunction()

if(NOT COMMAND tablegen)
  list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
  include(TableGen)
endif()

# Links LLVM's shared library, or these components where there is none.
function(_isem_link_llvm target)
  set(libraries LLVM)
  if(TARGET LLVM)
    set_target_properties(${target} PROPERTIES ISEM_LINKS_SHARED_LLVM ON)
  else()
    llvm_map_components_to_libnames(libraries ${ARGN})
  endif()
  target_link_libraries(${target} PRIVATE ${libraries})
endfunction()
