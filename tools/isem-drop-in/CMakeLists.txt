add_executable(isem-drop-in
  AccessHooks.cpp
  AttributorHooks.cpp
  BuildHooks.cpp
  ChangeSet.cpp
  Copies.cpp
  Diff.cpp
  FoldHooks.cpp
  HookedFile.cpp
  Hooks.cpp
  Main.cpp
  Manifest.cpp
  Parts.cpp
  Plan.cpp
  Prune.cpp
  Records.cpp
  Report.cpp
  Restore.cpp
  ResultHooks.cpp
  SourceFile.cpp
  Survey.cpp
  Syntax.cpp
  TableHooks.cpp
  Unhook.cpp)
isem_own_tool(drop-in)
# It alone uses the generator's names, some of which the others have too.
set_source_files_properties(Records.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(isem-drop-in PRIVATE ISemExport)
add_dependencies(isem-drop-in isem-tblgen)

file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/KnownPieces.txt"
  "${ISEM_DATA_DIR}/KnownPieces.txt" SYMBOLIC)
if(PROJECT_IS_TOP_LEVEL)
  install(FILES KnownPieces.txt DESTINATION share/isem)
endif()

# share/isem/tree holds what goes into a tree, laid out as below llvm/. In the
# build folder it is made of links, so that it is never out of date.
file(REMOVE_RECURSE "${ISEM_DATA_DIR}/tree")

# Ships these files or folders of <base> to the same paths below <destination>.
function(isem_ship base destination)
  foreach(path IN LISTS ARGN)
    cmake_path(SET to "${destination}/${path}")
    cmake_path(GET to PARENT_PATH folder)
    file(MAKE_DIRECTORY "${ISEM_DATA_DIR}/tree/${folder}")
    file(CREATE_LINK "${base}/${path}" "${ISEM_DATA_DIR}/tree/${to}" SYMBOLIC)
    if(PROJECT_IS_TOP_LEVEL AND IS_DIRECTORY "${base}/${path}")
      install(DIRECTORY "${base}/${path}" DESTINATION share/isem/tree/${folder}
        PATTERN CMakeLists.txt EXCLUDE)
    elseif(PROJECT_IS_TOP_LEVEL)
      install(FILES "${base}/${path}" DESTINATION share/isem/tree/${folder})
    endif()
  endforeach()
endfunction()

set(own "${CMAKE_CURRENT_SOURCE_DIR}/Tree")
configure_file(Tree/Version.cmake.in Version.cmake @ONLY)
isem_ship("${CMAKE_CURRENT_BINARY_DIR}" utils/isem Version.cmake)
isem_ship("${own}" utils/isem CMakeLists.txt Check.cmake)
isem_ship("${PROJECT_SOURCE_DIR}" utils/isem defs lib/Runtime tablegen)
isem_ship("${own}" include/llvm/IR IntrinsicCorrections.td)

isem_ship("${own}" lib/Target/AMDGPU AMDGPULocalSemantics.td)
isem_ship("${PROJECT_SOURCE_DIR}/lib" lib/Target/AMDGPU/isem
  Backend/AMDGPUAccesses.h
  Backend/AMDGPUInputs.cpp
  Backend/AMDGPUInputs.h
  Backend/AMDGPULanes.h
  Backend/AMDGPUResults.h
  Backend/AMDGPUTables.h
  Backend/AMDGPUVolatileCopy.h
  Inputs/GlobalLowering.cpp
  Inputs/GlobalLowering.h
  Inputs/Operands.cpp
  Inputs/Operands.h
  Inputs/RegisterUse.cpp
  Inputs/RegisterUse.h
  Support/IR.h
  Tables/EffectTable.h
  Tables/Tables.h)

isem_ship("${own}" lib/Target/DirectX DirectXLocalSemantics.td)
isem_ship("${PROJECT_SOURCE_DIR}/lib" lib/Target/DirectX/isem
  Backend/DirectXRepair.cpp
  Backend/DirectXRepair.h
  ResourceRepair
  Support/IR.h
  Tables/EffectTable.h)
isem_ship("${own}" test/CodeGen/DirectX/isem repair.ll)
