# The generator of intrinsic-semantics (isem), and the rules that run it.
# isem-drop-in replaces this folder when it updates the tree. Your own records
# belong in lib/Target/<Target>/<Target>LocalSemantics.td.

include("${CMAKE_CURRENT_LIST_DIR}/Files.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Version.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tablegen/EmbedRuntime.cmake")

set(LLVM_LINK_COMPONENTS Support)
add_tablegen(isem-tblgen ISEM ${generator_sources})
target_include_directories(isem-tblgen PRIVATE tablegen)
isem_embed_runtime(isem-tblgen "${CMAKE_CURRENT_LIST_DIR}/lib")
target_compile_definitions(isem-tblgen PRIVATE ISEM_VERSION="${isem_version}")

# Adds the rules for a backend's generated files, and sets ISEM_SOURCES to the
# sources that it gains.
function(isem_add_to_backend target)
  set(home "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  include("${home}/Files.cmake")

  # Only Ninja learns from the generator which files it has read.
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    file(GLOB LLVM_TARGET_DEPENDS "${LLVM_MAIN_INCLUDE_DIR}/llvm/IR/*.td")
    list(TRANSFORM records PREPEND "${home}/")
    list(APPEND LLVM_TARGET_DEPENDS ${records})
  endif()

  set(TABLEGEN_OUTPUT)
  set(LLVM_TARGET_DEFINITIONS ${target}LocalSemantics.td)
  # The records come before the backend's folder, which has a <Target>.td too.
  set(flags -DISEM_IN_TREE "-I${home}/defs")
  tablegen(ISEM ${target}GenFolds.inc -gen-folds ${flags})
  tablegen(ISEM ${target}GenTables.inc -gen-tables ${flags})
  if(target STREQUAL "AMDGPU")
    tablegen(ISEM ${target}GenAttributes.def -gen-attributes ${flags})
    tablegen(ISEM ${target}GenAttributor.inc -gen-attributor ${flags})
  else()
    tablegen(ISEM ${target}GenEffects.inc -gen-effects ${flags})
    tablegen(ISEM ${target}GenNewIntrinsics.inc -gen-new-intrinsics ${flags})
  endif()

  # Intrinsics.td must be whole without a build folder, so it includes a copy of
  # the corrections, and the build only checks that copy.
  set(corrections IntrinsicCorrections${target}.td)
  tablegen(ISEM ${corrections} -gen-corrections -DISEM_UNCORRECTED ${flags})
  set(fresh "${CMAKE_CURRENT_BINARY_DIR}/${corrections}")
  set(copy "${LLVM_MAIN_INCLUDE_DIR}/llvm/IR/${corrections}")
  add_custom_command(OUTPUT "${fresh}.checked"
    COMMAND "${CMAKE_COMMAND}" "-DFRESH=${fresh}" "-DCOPY=${copy}"
      -P "${home}/CheckCorrections.cmake"
    DEPENDS "${fresh}" "${copy}"
    COMMENT "Checking ${corrections}" VERBATIM)
  list(APPEND TABLEGEN_OUTPUT "${fresh}.checked")
  add_public_tablegen_target(${target}SemanticsTableGen)

  set_source_files_properties(${${target}_sources} PROPERTIES
    INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/isem")
  set(ISEM_SOURCES ${${target}_sources} PARENT_SCOPE)
  set(LLVM_COMMON_DEPENDS ${LLVM_COMMON_DEPENDS} PARENT_SCOPE)
endfunction()
