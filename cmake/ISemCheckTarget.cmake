# Fails unless JSON, the model of RECORDS, is for the target EXPECTED. The
# compiler would otherwise find the generated code in the wrong namespace.

file(READ "${JSON}" start LIMIT 512)
string(REGEX MATCH [["target":"([^"]*)"]] found "${start}")
if(NOT CMAKE_MATCH_1 STREQUAL "${EXPECTED}")
  message(FATAL_ERROR "isem_add_plugin: ${RECORDS} is given for ${EXPECTED}, "
    "but its Target record is named ${CMAKE_MATCH_1}")
endif()
