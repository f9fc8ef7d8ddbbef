# Defines isem_generate, isem_add_plugin and isem_add_tests. The project's own
# build, the installed package and FetchContent all use this file.
# docs/own-plugin.md describes the functions.

include("${CMAKE_CURRENT_LIST_DIR}/ISemHostLLVM.cmake")

function(_isem_use_llvm target)
  _isem_get_llvm(INCLUDE_DIRS includes)
  _isem_get_llvm(DEFINITIONS definitions)
  _isem_get_llvm(ENABLE_RTTI rtti)
  if(TARGET intrinsics_gen)
    add_dependencies(${target} intrinsics_gen)
  endif()
  separate_arguments(definitions NATIVE_COMMAND "${definitions}")
  target_include_directories(${target} SYSTEM PRIVATE ${includes})
  target_compile_options(${target} PRIVATE ${definitions} -fno-exceptions
    $<$<NOT:$<BOOL:${rtti}>>:-fno-rtti>)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# An option that puts <level> in the place of an optimized build's own.
function(_isem_lower_optimization result level)
  set(${result}
    "$<$<AND:$<CONFIG:Release,RelWithDebInfo>,$<CXX_COMPILER_ID:GNU,Clang>>:${level}>"
    PARENT_SCOPE)
endfunction()

function(_isem_check_arguments function)
  if(ARG_UNPARSED_ARGUMENTS OR ARG_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${function}: unexpected or incomplete arguments: "
      "${ARG_UNPARSED_ARGUMENTS} ${ARG_KEYWORDS_MISSING_VALUES}")
  endif()
endfunction()

# The folders to search for what <records> includes, apart from LLVM's.
function(_isem_get_includes result records)
  get_property(defs GLOBAL PROPERTY ISEM_DEFS_DIR)
  cmake_path(GET records PARENT_PATH records_dir)
  set(includes)
  foreach(dir IN LISTS ARGN records_dir defs)
    cmake_path(ABSOLUTE_PATH dir)
    list(APPEND includes "${dir}")
  endforeach()
  list(REMOVE_DUPLICATES includes)
  set(${result} "${includes}" PARENT_SCOPE)
endfunction()

# isem_generate(<name> TARGET <target> RECORDS <file.td>
#               [INCLUDE_DIRS <dir>...])
#
# Writes every output for the records to <current binary dir>/<name>/, and
# defines the interface library <name>, which puts them on the include path.
function(isem_generate name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "TARGET;RECORDS" "INCLUDE_DIRS")
  _isem_check_arguments(isem_generate)
  if(NOT ARG_TARGET OR NOT ARG_RECORDS)
    message(FATAL_ERROR "isem_generate: TARGET and RECORDS are required")
  endif()
  _isem_get_llvm(INCLUDE_DIRS llvm_includes)
  cmake_path(ABSOLUTE_PATH ARG_RECORDS OUTPUT_VARIABLE LLVM_TARGET_DEFINITIONS)
  _isem_get_includes(includes "${LLVM_TARGET_DEFINITIONS}" ${ARG_INCLUDE_DIRS})
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    # tablegen() uses depfiles with Ninja only, and otherwise misses subfolders.
    list(TRANSFORM includes APPEND "/*.td" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE LLVM_TARGET_DEPENDS ${patterns})
  endif()

  # tablegen() knows of one output. So the generator writes to a staging folder,
  # and a second step declares the rest and copies those that have changed.
  set(out "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  file(MAKE_DIRECTORY "${out}" "${out}.staging")
  if(NOT ISEM_TABLEGEN_EXE)
    set(ISEM_TABLEGEN_EXE ISem::tblgen)
  endif()
  set(LLVM_ENABLE_WARNINGS ON)
  tablegen(ISEM "${name}.staging/${ARG_TARGET}.json" -gen-all ${_isem_generator_flags}
    EXTRA_INCLUDES ${includes} ${llvm_includes})
  # The second step must run even if the JSON is the one file that is unchanged.
  add_custom_command(OUTPUT "${out}.staging/${ARG_TARGET}.json" APPEND
    COMMAND "${CMAKE_COMMAND}" -E touch "${out}.staging/${ARG_TARGET}.json")

  set(files .json Attributes.def GenAccesses.inc GenAttributor.inc
    GenEffects.inc GenFolds.inc GenNewIntrinsics.inc GenOperands.inc
    GenResults.inc GenTables.inc GenTests.test Reference.md)
  list(TRANSFORM files PREPEND "${out}.staging/${ARG_TARGET}"
    OUTPUT_VARIABLE staged)
  list(TRANSFORM files PREPEND "${out}/${ARG_TARGET}" OUTPUT_VARIABLE outputs)
  set(check)
  if(_isem_check_target)
    set(check COMMAND "${CMAKE_COMMAND}" -DEXPECTED=${ARG_TARGET}
      "-DRECORDS=${ARG_RECORDS}" "-DJSON=${out}.staging/${ARG_TARGET}.json"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ISemCheckTarget.cmake")
  endif()
  add_custom_command(OUTPUT ${outputs} ${check}
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${staged} "${out}"
    DEPENDS "${out}.staging/${ARG_TARGET}.json" ${ISEM_TABLEGEN_EXE}
    COMMENT "Updating ${name}" VERBATIM)
  add_custom_target(${name}Files DEPENDS ${outputs})

  add_library(${name} INTERFACE)
  add_dependencies(${name} ${name}Files)
  target_include_directories(${name} INTERFACE "${out}")
  set_target_properties(${name}Files PROPERTIES
    ISEM_RECORDS "${LLVM_TARGET_DEFINITIONS}"
    ISEM_INCLUDES "${includes};${llvm_includes}"
    ISEM_TESTS "${out}/${ARG_TARGET}GenTests.test")
endfunction()

# The static library <name>: one target's generated code, ready for the passes.
function(_isem_add_tables name target records)
  set(_isem_check_target TRUE)
  isem_generate(${name}Generated TARGET ${target} RECORDS "${records}"
    INCLUDE_DIRS ${ARGN} "${CMAKE_CURRENT_SOURCE_DIR}")
  get_property(dir GLOBAL PROPERTY ISEM_TABLES_DIR)
  set(queries "${dir}/InputTable.cpp" "${dir}/EffectTable.cpp"
    "${dir}/CallTable.cpp")
  add_library(${name} STATIC "${dir}/FoldTable.cpp" ${queries})
  _isem_use_llvm(${name})
  # Each edit of a rule recompiles the folds, so they get little optimization and
  # precompiled headers. A folder's targets share those, and so the same flags.
  _isem_lower_optimization(low -Og)
  _isem_lower_optimization(high -O2)
  target_compile_options(${name} PRIVATE ${low})
  set_source_files_properties(${queries} PROPERTIES
    COMPILE_OPTIONS "${high}" SKIP_PRECOMPILE_HEADERS ON)
  set_target_properties(${name} PROPERTIES ISEM_TARGET ${target})
  set_source_files_properties("${dir}/FoldTable.cpp" ${queries} PROPERTIES
    COMPILE_DEFINITIONS ISEM_TARGET=$<TARGET_PROPERTY:ISEM_TARGET>)
  get_property(first DIRECTORY PROPERTY ISEM_FIRST_TABLES)
  if(first)
    target_precompile_headers(${name} REUSE_FROM ${first})
  elseif(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    set_property(DIRECTORY PROPERTY ISEM_FIRST_TABLES ${name})
    target_precompile_headers(${name} PRIVATE <llvm/IR/Module.h>
      <llvm/MC/MCSubtargetInfo.h> <llvm/Support/CommandLine.h>
      <llvm/Transforms/InstCombine/InstCombiner.h>)
  endif()
  # Not linked, because then it would have to be exported too.
  add_dependencies(${name} ${name}GeneratedFiles)
  target_include_directories(${name} PRIVATE
    "${CMAKE_CURRENT_BINARY_DIR}/${name}Generated")
endfunction()

# Makes the passes in <name> serve the targets that follow.
function(_isem_list_targets name)
  list(TRANSFORM ARGN REPLACE ".+" "ISEM_LINKED_TARGET(\\0)\n")
  list(JOIN ARGN "" lines)
  set(out "${CMAKE_CURRENT_BINARY_DIR}/${name}Targets")
  file(GENERATE OUTPUT "${out}/Targets.def" CONTENT "${lines}")
  get_property(dir GLOBAL PROPERTY ISEM_TABLES_DIR)
  target_sources(${name} PRIVATE "${dir}/AllTables.cpp")
  target_include_directories(${name} PRIVATE "${out}")
endfunction()

# Draws the passes out of their static library. Nothing else refers to them.
function(_isem_link_entry_point name)
  target_link_options(${name} PRIVATE LINKER:-u,llvmGetPassPluginInfo)
endfunction()

# isem_add_plugin(<name> [<target> <file.td>]... [INCLUDE_DIRS <dir>...])
#
# Builds <name>.so. A target of the project that is given no records gets the
# project's.
function(isem_add_plugin name)
  # The name of any target is a keyword, and is known by the file after it.
  set(targets)
  set(previous "")
  foreach(argument IN LISTS ARGN)
    if(argument MATCHES "\\.td$" AND previous MATCHES "^[A-Z][A-Za-z0-9_]*$")
      list(APPEND targets ${previous})
    endif()
    set(previous "${argument}")
  endforeach()
  get_property(shipped GLOBAL PROPERTY ISEM_SHIPPED_TARGETS)
  list(APPEND targets ${shipped})
  list(REMOVE_DUPLICATES targets)
  list(REMOVE_ITEM targets INCLUDE_DIRS)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "${targets}" "INCLUDE_DIRS")
  _isem_check_arguments(isem_add_plugin)
  _isem_get_llvm(VERSION_MAJOR version)
  get_property(built GLOBAL PROPERTY ISEM_BUILT_FOR_LLVM)
  if(built AND NOT built EQUAL version)
    message(FATAL_ERROR "isem_add_plugin: the installed passes were built for "
      "LLVM ${built}, and this project uses LLVM ${version}. Build isem against it.")
  endif()
  add_library(${name} MODULE)
  _isem_use_llvm(${name})
  set_target_properties(${name} PROPERTIES PREFIX "")
  target_link_libraries(${name} PRIVATE ISem::Passes)
  _isem_link_entry_point(${name})
  _isem_list_targets(${name} ${targets})
  foreach(target IN LISTS targets)
    if(ARG_${target})
      _isem_add_tables(${name}${target} ${target} "${ARG_${target}}"
        ${ARG_INCLUDE_DIRS})
      target_link_libraries(${name} PRIVATE ${name}${target})
      set_property(TARGET ${name} APPEND PROPERTY ISEM_OWN_TARGETS ${target})
    else()
      target_link_libraries(${name} PRIVATE ISem::${target})
    endif()
  endforeach()
endfunction()

# isem_add_tests(<name> PLUGIN <plugin>)
#
# For the records given to isem_add_plugin(<plugin>), the build target
# <name>-generated runs their generated tests, <name>-proofs proves their rules,
# and <name> does both. CTest gets them too.
function(isem_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "PLUGIN" "")
  _isem_check_arguments(isem_add_tests)
  set(targets)
  if(TARGET "${ARG_PLUGIN}")
    get_target_property(targets ${ARG_PLUGIN} ISEM_OWN_TARGETS)
  endif()
  if(NOT targets)
    message(FATAL_ERROR "isem_add_tests: PLUGIN must name a plugin that "
      "isem_add_plugin has been given records for")
  endif()

  _isem_find_test_tools()
  _isem_get_llvm(TOOLS_BINARY_DIR tools)
  set(suite "${CMAKE_CURRENT_BINARY_DIR}/${name}.tests")
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ISemLit.cfg.py.in" config)
  string(CONFIGURE "${config}" config @ONLY)
  file(GENERATE OUTPUT "${suite}/lit.cfg.py" CONTENT "${config}")
  file(REMOVE_RECURSE "${suite}/Generated")
  file(MAKE_DIRECTORY "${suite}/Generated")

  set(lit "${ISEM_LIT}" -sv "${suite}")
  add_test(NAME ${name}-generated COMMAND ${lit})
  add_custom_target(${name}-generated COMMAND ${lit} USES_TERMINAL VERBATIM)
  add_dependencies(${name}-generated ${ARG_PLUGIN})

  set(proofs)
  foreach(target IN LISTS targets)
    set(files ${ARG_PLUGIN}${target}GeneratedFiles)
    get_target_property(tests ${files} ISEM_TESTS)
    file(CREATE_LINK "${tests}" "${suite}/Generated/${target}.test" SYMBOLIC)
    get_target_property(records ${files} ISEM_RECORDS)
    get_target_property(includes ${files} ISEM_INCLUDES)
    list(TRANSFORM includes PREPEND -I)
    set(prove ISem::prove ${includes} "${records}")
    add_test(NAME ${name}-proofs-${target} COMMAND ${prove})
    list(APPEND proofs COMMAND ${prove})
  endforeach()
  add_custom_target(${name}-proofs ${proofs} USES_TERMINAL VERBATIM)

  add_custom_target(${name})
  add_dependencies(${name} ${name}-generated ${name}-proofs)
endfunction()
