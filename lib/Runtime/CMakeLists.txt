# Each header is compiled alone, so that it is warned of and linted even if no
# records need it.
file(GLOB headers CONFIGURE_DEPENDS *.h)
add_library(ISemRuntime OBJECT EXCLUDE_FROM_ALL ${headers})
set_source_files_properties(${headers} PROPERTIES LANGUAGE CXX)
set_target_properties(ISemRuntime PROPERTIES UNITY_BUILD OFF)
isem_own_target(ISemRuntime)
