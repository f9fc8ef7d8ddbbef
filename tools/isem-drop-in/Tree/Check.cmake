# Stops the build if the source tree no longer fits the records of TARGET.
# HOME is this folder, and FRESH holds what the generator has just written.

cmake_path(SET llvm NORMALIZE "${HOME}/../..")
set(command "  isem-drop-in \"${llvm}\"")
file(READ "${FRESH}/${TARGET}Coverage.txt" coverage)

if(CORRECTS)
  set(name IntrinsicCorrections${TARGET}.td)
  set(copy "${llvm}include/llvm/IR/${name}")
  execute_process(RESULT_VARIABLE differs
    COMMAND "${CMAKE_COMMAND}" -E compare_files --ignore-eol "${FRESH}/${name}" "${copy}")
  if(differs)
    message(FATAL_ERROR "${name} no longer fits the records. Run one of these:\n"
      "${command}\n  \"${CMAKE_COMMAND}\" -E copy \"${FRESH}/${name}\" \"${copy}\"")
  endif()
  if(coverage MATCHES "\nuncorrected ([^\n]*)")
    message(FATAL_ERROR "${CMAKE_MATCH_1}")
  endif()
endif()

file(STRINGS "${HOME}/${TARGET}Coverage.txt" lines REGEX "^[+-]")
foreach(line IN LISTS lines)
  string(SUBSTRING "${line}" 1 -1 fact)
  string(FIND "${coverage}" "\n${fact}\n" place)
  if(line MATCHES "^[+]" AND place LESS 0)
    set(change "no longer state")
  elseif(line MATCHES "^-" AND place GREATER_EQUAL 0)
    set(change "now state")
  else()
    continue()
  endif()
  message(FATAL_ERROR "The ${TARGET} records ${change} `${fact}`, which decides "
    "what hand-written code the tree has. Run:\n${command}")
endforeach()

file(STRINGS "${HOME}/${TARGET}Coverage.txt" lines REGEX "^=")
foreach(line IN LISTS lines)
  string(REGEX MATCH "^=([^ ]*) (.*)" _ "${line}")
  set(shared "${CMAKE_MATCH_2}")
  if(NOT CMAKE_MATCH_1 STREQUAL path)
    set(path "${CMAKE_MATCH_1}")
    file(READ "${llvm}${path}" code)
    string(REGEX REPLACE "[^-A-Za-z0-9_(){}<>=!&|+*/%^~?:.,]+" "" code "${code}")
  endif()
  string(FIND "${code}" "${shared}" place)
  if(place LESS 0)
    message(FATAL_ERROR "An edit of ${path} may be meant for a deleted case "
      "too, which shared that code. Run:\n${command}")
  endif()
endforeach()

if(EXISTS "${HOME}/DeletedHelpers.txt")
  file(STRINGS "${HOME}/DeletedHelpers.txt" lines REGEX "^lib/Target/${TARGET}/")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "(.*) (.*)" _ "${line}")
    set(helper ${CMAKE_MATCH_2})
    file(STRINGS "${llvm}${CMAKE_MATCH_1}" uses REGEX ${helper})
    if(uses)
      message(FATAL_ERROR "The deleted helper ${helper} is back, as after a merge, "
        "and may have no caller. Run:\n${command}")
    endif()
  endforeach()
endif()
