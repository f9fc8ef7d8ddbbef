# No LLVM library is linked: the tool that loads the plugin has them all.
add_library(ISemPasses STATIC)

# Makes <folder> a library whose objects go into ISemPasses. It can include only
# the earlier folders that it USES.
function(isem_add_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 ARG HEADERS_ONLY "" USES)
  set(name ISemLib${folder})
  if(ARG_HEADERS_ONLY)
    add_library(${name} INTERFACE)
    isem_expose_folder(${name} ${folder})
    return()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} OBJECT ${sources})
  isem_own_target(${name})
  isem_expose_folder(${name} ${folder})
  list(TRANSFORM ARG_USES PREPEND ISemLib)
  target_link_libraries(${name} PUBLIC ${ARG_USES})
  target_sources(ISemPasses PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

isem_add_folder(Runtime HEADERS_ONLY)
isem_add_folder(Tables HEADERS_ONLY)
isem_add_folder(Support USES Runtime Tables)
isem_add_folder(Calls USES Support)
isem_add_folder(Effects USES Support)
isem_add_folder(Folds USES Support)
isem_add_folder(Inputs USES Support)
isem_add_folder(ResourceRepair USES Support)
isem_add_folder(Plugin USES Calls Effects Folds Inputs ResourceRepair)

add_library(ISem::Passes ALIAS ISemPasses)
isem_own_target(ISemPasses)
set_target_properties(ISemPasses PROPERTIES EXPORT_NAME Passes)
target_include_directories(ISemPasses PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
# For a tool that links the passes. A plugin's own list comes ahead of this one.
_isem_list_targets(ISemPasses ${ISEM_SHIPPED_TARGETS})

# A newer LLVM, or that of a project that fetches this one, may have intrinsics
# that the records have not met. Those are warnings, and must not stop the build.
if(PROJECT_IS_TOP_LEVEL AND LLVM_VERSION_MAJOR LESS_EQUAL 22)
  set(_isem_generator_flags -Werror)
endif()

foreach(target IN LISTS ISEM_SHIPPED_TARGETS)
  _isem_add_tables(ISem${target} ${target}
                   "${PROJECT_SOURCE_DIR}/defs/${target}Semantics.td")
  add_library(ISem::${target} ALIAS ISem${target})
  isem_own_target(ISem${target})
  set_target_properties(ISem${target} PROPERTIES EXPORT_NAME ${target})
endforeach()

isem_add_plugin(ISemPlugin)
add_library(ISem::Plugin ALIAS ISemPlugin)
isem_own_target(ISemPlugin)
set_target_properties(ISemPlugin PROPERTIES EXPORT_NAME Plugin)

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(update-generated
    COMMAND "${CMAKE_COMMAND}" -DMODE=update "-DFRESH=${CMAKE_CURRENT_BINARY_DIR}"
      -P "${PROJECT_SOURCE_DIR}/cmake/SyncGenerated.cmake"
    COMMENT "Copying the generator's output to generated/" VERBATIM)
  foreach(library IN LISTS ISEM_TABLE_LIBRARIES)
    add_dependencies(update-generated ${library}GeneratedFiles)
  endforeach()
endif()
