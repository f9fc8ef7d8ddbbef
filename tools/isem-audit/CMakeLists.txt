add_executable(isem-audit
  Details.cpp
  EffectVerdict.cpp
  Finding.cpp
  Inference.cpp
  MachineEffects.cpp
  Main.cpp
  Probe.cpp
  PromiseCheck.cpp
  Records.cpp
  Report.cpp
  Runner.cpp
  Selector.cpp
  Situation.cpp
  Snippets.cpp
  Verdict.cpp)
isem_own_tool(audit)
target_link_libraries(isem-audit PRIVATE ISemExport ISemPasses ${ISEM_TABLE_LIBRARIES})
_isem_get_llvm(INCLUDE_DIRS llvm_includes)
list(JOIN llvm_includes ":" llvm_includes)
target_compile_definitions(isem-audit PRIVATE
  ISEM_LLVM_INCLUDE_DIRS="${llvm_includes}")
_isem_link_llvm(isem-audit AllTargetsAsmParsers AllTargetsCodeGens AllTargetsDescs
  AllTargetsInfos Analysis AsmParser CodeGen Core MIRParser Passes Support TransformUtils)
add_dependencies(isem-audit isem-tblgen)

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(audit
    COMMAND isem-audit -json "${PROJECT_BINARY_DIR}/audit.json" USES_TERMINAL VERBATIM)
endif()
