# The values that isem-audit shares. They need nothing of TableGen's library.
add_library(ISemValues STATIC
  Inputs/Inputs.cpp
  Term/Condition.cpp)
isem_own_target(ISemValues)
target_include_directories(ISemValues PUBLIC .)

add_library(ISemGenerator STATIC
  Driver/Actions.cpp
  Driver/Diagnostics.cpp
  Driver/IncludeCycles.cpp
  Driver/OutputSet.cpp
  Driver/ParserCrash.cpp
  Effects/CorrectionsEmitter.cpp
  Effects/EffectsEmitter.cpp
  Effects/FamilySlips.cpp
  Effects/Lint.cpp
  Effects/NewIntrinsicsEmitter.cpp
  Effects/ReadResources.cpp
  Effects/ResourceQueries.cpp
  Folds/Fold.cpp
  Folds/FoldOverlap.cpp
  Folds/FoldParser.cpp
  Folds/FoldRuleEmitter.cpp
  Folds/FoldsEmitter.cpp
  Folds/FoldSlips.cpp
  Folds/FoldTestsEmitter.cpp
  Folds/FoldTypes.cpp
  Folds/ReadFolds.cpp
  Host/HostLLVM.cpp
  Host/Properties.cpp
  Host/ReadIntrinsics.cpp
  Host/Signature.cpp
  Inputs/AttributesEmitter.cpp
  Inputs/AttributorEmitter.cpp
  Inputs/InputTestsEmitter.cpp
  Inputs/InstructionNeeds.cpp
  Inputs/ReadAuditPlan.cpp
  Inputs/ReadInputs.cpp
  Inputs/ReadInstructions.cpp
  Model/IntrinsicInfo.cpp
  Model/Model.cpp
  Model/Origin.cpp
  Model/ReadBackend.cpp
  Model/ReadFacts.cpp
  Model/ReadTarget.cpp
  Model/RecordReader.cpp
  Model/ResolveFacts.cpp
  Model/Slips.cpp
  Output/Code.cpp
  Output/Common.cpp
  Output/DocsEmitter.cpp
  Output/JSONEmitter.cpp
  Output/TestIR.cpp
  Term/FeatureSlips.cpp
  Term/ReadConditions.cpp
  Term/Term.cpp)
isem_own_target(ISemGenerator)
target_include_directories(ISemGenerator PUBLIC .)
target_link_libraries(ISemGenerator PUBLIC ISemValues LLVMTableGen LLVMSupport)

add_executable(isem-tblgen Main.cpp)
add_executable(ISem::tblgen ALIAS isem-tblgen)
isem_own_target(isem-tblgen)
set_target_properties(isem-tblgen PROPERTIES
  EXPORT_NAME tblgen INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(isem-tblgen PRIVATE ISemGenerator)
