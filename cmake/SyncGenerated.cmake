# Compares generated/ with the fresh output under FRESH. With -DMODE=update it
# copies instead. CHECKED_IN replaces the path of generated/.

if(NOT CHECKED_IN)
  set(CHECKED_IN "${CMAKE_CURRENT_LIST_DIR}/../generated")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/ShippedTargets.cmake")
foreach(target IN LISTS ISEM_SHIPPED_TARGETS)
  set(files GenAccesses.inc GenAttributor.inc GenEffects.inc GenFolds.inc
    GenNewIntrinsics.inc GenOperands.inc GenResults.inc GenTables.inc Reference.md)
  file(STRINGS "${FRESH}/ISem${target}Generated/${target}Attributes.def" inputs
    REGEX "^[A-Z0-9_]+_ATTRIBUTE\\(")
  if(inputs)
    list(APPEND files Attributes.def)
  endif()
  foreach(file IN LISTS files)
    set(fresh "${FRESH}/ISem${target}Generated/${target}${file}")
    set(old "${CHECKED_IN}/${target}/${target}${file}")
    if(MODE STREQUAL update)
      file(MAKE_DIRECTORY "${CHECKED_IN}/${target}")
      file(COPY_FILE "${fresh}" "${old}" ONLY_IF_DIFFERENT)
      continue()
    endif()
    execute_process(COMMAND "${CMAKE_COMMAND}" -E compare_files "${fresh}" "${old}"
      RESULT_VARIABLE differs)
    if(differs)
      message(SEND_ERROR "generated/${target}/${target}${file} is out of date. "
        "Run:\n  cmake --build build --target update-generated")
    endif()
  endforeach()
endforeach()
