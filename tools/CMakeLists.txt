add_library(ISemSubprocess STATIC Common/Subprocess.cpp)
isem_own_target(ISemSubprocess)
target_include_directories(ISemSubprocess PUBLIC .)
link_libraries(ISemSubprocess)

add_subdirectory(isem-audit)
add_subdirectory(isem-drop-in)
add_subdirectory(isem-prove)
add_subdirectory(isem-query)
