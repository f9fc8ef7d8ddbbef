add_executable(isem-audit
  CallFacts.cpp
  Details.cpp
  EffectVerdict.cpp
  Inference.cpp
  MachineEffects.cpp
  Main.cpp
  Motion.cpp
  Probe.cpp
  PromiseCheck.cpp
  Report.cpp
  Runner.cpp
  Selector.cpp
  Situation.cpp
  Snippets.cpp
  Verdict.cpp)
isem_own_tool(audit)
target_link_libraries(isem-audit PRIVATE ISemDriver ISemPasses ${ISEM_TABLE_LIBRARIES})
_isem_link_llvm(isem-audit AllTargetsAsmParsers AllTargetsCodeGens AllTargetsDescs
  AllTargetsInfos Analysis AsmParser CodeGen Core MIRParser Passes Support TransformUtils)
add_dependencies(isem-audit isem-tblgen)

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(audit
    COMMAND isem-audit -json "${PROJECT_BINARY_DIR}/audit.json" USES_TERMINAL VERBATIM)
endif()
