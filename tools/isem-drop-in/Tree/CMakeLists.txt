# The generator of intrinsic-semantics (isem), and the rules that run it.
# isem-drop-in replaces this folder when it updates the tree. Your own records
# belong in lib/Target/<Target>/<Target>LocalSemantics.td.

include("${CMAKE_CURRENT_LIST_DIR}/Files.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Version.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tablegen/EmbedRuntime.cmake")

set(LLVM_LINK_COMPONENTS Support)
add_tablegen(isem-tblgen ISEM ${generator_sources})
# That sets these for the folder above, and this one needs them too.
foreach(name ISEM_TABLEGEN_EXE ISEM_TABLEGEN_TARGET)
  get_directory_property(${name} DIRECTORY ../.. DEFINITION ${name})
endforeach()
target_include_directories(isem-tblgen PRIVATE tablegen)
isem_embed_runtime(isem-tblgen "${CMAKE_CURRENT_LIST_DIR}/lib")
target_compile_definitions(isem-tblgen PRIVATE ISEM_VERSION="${isem_version}")
if(NOT "${AMDGPU_parts};${DirectX_parts}" MATCHES "folds|results")
  target_compile_definitions(isem-tblgen PRIVATE ISEM_WITHOUT_RULES)
endif()

# Generates <file> from the records of <target>, in the current folder.
function(isem_tablegen target file)
  set(home "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  include("${home}/Files.cmake")
  cmake_path(SET backend NORMALIZE "${home}/../../lib/Target/${target}")
  set(LLVM_TARGET_DEFINITIONS "${backend}/${target}LocalSemantics.td")
  # Only some versions of CMake, with Ninja, learn which files were read.
  file(GLOB_RECURSE LLVM_TARGET_DEPENDS CONFIGURE_DEPENDS
    "${home}/defs/*.td" "${backend}/*.td"
    "${LLVM_MAIN_INCLUDE_DIR}/llvm/CodeGen/*.td"
    "${LLVM_MAIN_INCLUDE_DIR}/llvm/IR/*.td")
  if("tables" IN_LIST ${target}_parts)
    list(APPEND ARGN -DISEM_TREE_HAS_TABLES)
  endif()
  tablegen(ISEM ${file} ${ARGN} -DISEM_IN_TREE "-I${home}/defs" "-I${backend}")
  set(TABLEGEN_OUTPUT ${TABLEGEN_OUTPUT} PARENT_SCOPE)
endfunction()

# Adds the rules for a backend's generated files, and sets ISEM_SOURCES to the
# sources that it gains.
function(isem_add_to_backend target)
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Files.cmake")
  set(TABLEGEN_OUTPUT)
  if("attributor" IN_LIST ${target}_parts)
    isem_tablegen(${target} ${target}GenAttributes.def -gen-attributes)
    isem_tablegen(${target} ${target}GenAttributor.inc -gen-attributor)
  endif()
  if("folds" IN_LIST ${target}_parts)
    isem_tablegen(${target} ${target}GenFolds.inc -gen-folds)
  endif()
  if("repair" IN_LIST ${target}_parts)
    isem_tablegen(${target} ${target}GenEffects.inc -gen-effects)
    isem_tablegen(${target} ${target}GenNewIntrinsics.inc -gen-new-intrinsics)
  endif()
  if("results" IN_LIST ${target}_parts)
    isem_tablegen(${target} ${target}GenResults.inc -gen-results)
  endif()
  if("tables" IN_LIST ${target}_parts)
    isem_tablegen(${target} ${target}GenTables.inc -gen-tables)
    if(target STREQUAL AMDGPU)
      isem_tablegen(${target} ${target}GenAccesses.inc -gen-accesses)
    endif()
  endif()
  if(TABLEGEN_OUTPUT)
    add_public_tablegen_target(${target}SemanticsTableGen)
  endif()

  set_source_files_properties(${${target}_sources} PROPERTIES
    INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/isem")
  set(ISEM_SOURCES ${${target}_sources} PARENT_SCOPE)
  set(LLVM_COMMON_DEPENDS ${LLVM_COMMON_DEPENDS} PARENT_SCOPE)
endfunction()

# Adds the rules for <target><file> of each target that has <part>, for the
# library of the current folder.
macro(isem_add_to_library part file action name)
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Files.cmake")
  set(TABLEGEN_OUTPUT)
  foreach(target IN LISTS targets)
    if("${part}" IN_LIST ${target}_parts)
      isem_tablegen(${target} ${target}${file} ${action})
    endif()
  endforeach()
  add_public_tablegen_target(${name}SemanticsTableGen)
  set(LLVM_COMMON_DEPENDS ${LLVM_COMMON_DEPENDS} PARENT_SCOPE)
endmacro()

function(isem_add_to_constant_folder)
  isem_add_to_library(folds GenWrongConstantFolds.inc -gen-wrong-constant-folds
    ConstantFolding)
endfunction()

function(isem_add_to_verifier)
  isem_add_to_library(operands GenOperands.inc -gen-operands Verifier)
endfunction()

# Two things follow the records but are in the source tree: which hand-written
# code is deleted, and the corrections, which Intrinsics.td includes. Nothing
# that uses an intrinsic is built until they are checked.
set(checks)
foreach(target IN LISTS targets)
  set(TABLEGEN_OUTPUT)
  isem_tablegen(${target} ${target}Coverage.txt -gen-coverage)
  set(copy)
  if("corrections" IN_LIST ${target}_parts)
    isem_tablegen(${target} IntrinsicCorrections${target}.td -gen-corrections
      -DISEM_UNCORRECTED)
    set(copy "${LLVM_MAIN_INCLUDE_DIR}/llvm/IR/IntrinsicCorrections${target}.td")
  endif()
  file(GLOB code CONFIGURE_DEPENDS "../../lib/Target/${target}/*.cpp" "*.txt"
    ../../lib/Transforms/InstCombine/InstCombineCalls.cpp)
  add_custom_command(OUTPUT ${target}.checked
    COMMAND "${CMAKE_COMMAND}" -DTARGET=${target} "-DCORRECTS=$<BOOL:${copy}>"
      "-DHOME=${CMAKE_CURRENT_LIST_DIR}" "-DFRESH=${CMAKE_CURRENT_BINARY_DIR}"
      -P "${CMAKE_CURRENT_LIST_DIR}/Check.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch ${target}.checked
    DEPENDS ${TABLEGEN_OUTPUT} ${copy} ${code} Check.cmake
    COMMENT "Checking the tree against the ${target} records" VERBATIM)
  list(APPEND checks ${target}.checked)
endforeach()
add_custom_target(isem-check DEPENDS ${checks})
cmake_language(DEFER DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/../.."
  CALL add_dependencies intrinsics_gen isem-check)
