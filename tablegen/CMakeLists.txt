include(EmbedRuntime.cmake)
add_compile_options(${ISEM_TOOL_OPTIMIZATION})

# The values that isem-audit shares. They need nothing of TableGen's library.
add_library(ISemValues STATIC
  Inputs/Inputs.cpp
  Model/NameSearch.cpp
  Term/Condition.cpp)
isem_own_target(ISemValues)
target_include_directories(ISemValues PUBLIC .)

add_library(ISemGenerator STATIC
  Driver/Actions.cpp
  Driver/Diagnostics.cpp
  Driver/IncludeCycles.cpp
  Driver/OutputSet.cpp
  Driver/ParserCrash.cpp
  Driver/SearchPath.cpp
  Effects/Corrections.cpp
  Effects/FamilySlips.cpp
  Effects/ReadFamilyCorrections.cpp
  Effects/ReadResources.cpp
  Effects/ResourceQueries.cpp
  Folds/ConstantFolds.cpp
  Folds/Fold.cpp
  Folds/FoldEffects.cpp
  Folds/FoldOverlap.cpp
  Folds/FoldParser.cpp
  Folds/FoldRuleEmitter.cpp
  Folds/FoldSlips.cpp
  Folds/FoldTestsEmitter.cpp
  Folds/FoldTypes.cpp
  Folds/MatchEmitter.cpp
  Folds/Provable.cpp
  Folds/ReadFamilies.cpp
  Folds/ReadFolds.cpp
  Folds/TypeLimits.cpp
  Host/HostLLVM.cpp
  Host/Properties.cpp
  Host/ReadIntrinsics.cpp
  Host/Signature.cpp
  Inputs/InputSlips.cpp
  Inputs/InputTestsEmitter.cpp
  Inputs/InstructionNeeds.cpp
  Inputs/ReadAuditPlan.cpp
  Inputs/ReadInputs.cpp
  Inputs/ReadNeeds.cpp
  Model/Model.cpp
  Model/Origin.cpp
  Model/ReadFacts.cpp
  Model/ReadTarget.cpp
  Model/RecordReader.cpp
  Model/Slips.cpp
  Output/Common.cpp
  Output/JSONEmitter.cpp
  Output/Print.cpp
  Output/TestIR.cpp
  Tables/FactTable.cpp
  Tables/MissingAnswers.cpp
  Term/Circuit.cpp
  Term/Declines.cpp
  Term/FeatureSlips.cpp
  Term/Interpreter.cpp
  Term/LaneOperators.cpp
  Term/Operator.cpp
  Term/PrintCxx.cpp
  Term/PrintSolver.cpp
  Term/Query.cpp
  Term/ReadConditions.cpp
  Term/ReadMeanings.cpp
  Term/ReadVocabulary.cpp
  Term/RuleOperators.cpp
  Term/ScalarOperators.cpp
  Term/Term.cpp
  Term/TermParser.cpp
  Term/TypeBinding.cpp
  Term/TypeSolver.cpp)
isem_own_target(ISemGenerator)
target_include_directories(ISemGenerator PUBLIC .)
target_link_libraries(ISemGenerator PUBLIC ISemValues LLVMTableGen LLVMSupport)
isem_embed_runtime(ISemGenerator "${PROJECT_SOURCE_DIR}/lib")
_isem_get_llvm(INCLUDE_DIRS llvm_includes)
list(JOIN llvm_includes ":" llvm_includes)
set_source_files_properties(Driver/SearchPath.cpp PROPERTIES
  COMPILE_DEFINITIONS ISEM_LLVM_INCLUDE_DIRS="${llvm_includes}")

# Main.cpp and the files that register an action. Nothing refers to those, so a
# linker would leave them out of a static library.
add_library(ISemActions OBJECT
  Effects/CorrectionsEmitter.cpp
  Effects/EffectsEmitter.cpp
  Effects/Lint.cpp
  Effects/NewIntrinsicsEmitter.cpp
  Folds/FoldsEmitter.cpp
  Inputs/AttributesEmitter.cpp
  Inputs/AttributorEmitter.cpp
  Main.cpp
  Output/DocsEmitter.cpp
  Output/JSONActions.cpp
  Output/TestsEmitter.cpp
  Tables/TablesEmitter.cpp)
isem_own_target(ISemActions)
target_link_libraries(ISemActions PUBLIC ISemGenerator)

add_executable(isem-tblgen)
isem_own_tool(tblgen)
target_link_libraries(isem-tblgen PRIVATE ISemActions)
