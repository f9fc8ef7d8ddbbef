# Warns, in every build, while the file COPY differs from the file FRESH.

execute_process(
  COMMAND "${CMAKE_COMMAND}" -E compare_files --ignore-eol "${FRESH}" "${COPY}"
  RESULT_VARIABLE differs)
if(differs)
  file(REMOVE "${FRESH}.checked")
  message(WARNING "The corrections to the properties of intrinsics no longer "
    "match the records. Run isem-drop-in again, or:\n  cp ${FRESH} ${COPY}")
else()
  file(TOUCH "${FRESH}.checked")
endif()
