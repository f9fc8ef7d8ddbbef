# Sets ISEM_SHIPPED_TARGETS to the targets that have a root file in defs/.

set(defs "${CMAKE_CURRENT_LIST_DIR}/../defs")
file(GLOB ISEM_SHIPPED_TARGETS RELATIVE "${defs}" "${defs}/*Semantics.td")
list(TRANSFORM ISEM_SHIPPED_TARGETS REPLACE "Semantics.td$" "")
unset(defs)
