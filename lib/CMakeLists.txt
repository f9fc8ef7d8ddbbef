# No LLVM library is linked: the tool that loads the plugin has them all.
add_library(ISemPasses STATIC)
add_subdirectory(Effects)
add_subdirectory(Folds)
add_subdirectory(Inputs)
add_subdirectory(Plugin)
add_subdirectory(ResourceRepair)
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
