add_library(ISemGenerator STATIC
  Driver/Actions.cpp
  Driver/Diagnostics.cpp
  Driver/IncludeCycles.cpp
  Driver/OutputSet.cpp
  Driver/ParserCrash.cpp
  Emitters/AttributesEmitter.cpp
  Emitters/AttributorEmitter.cpp
  Emitters/Code.cpp
  Emitters/Common.cpp
  Emitters/CorrectionsEmitter.cpp
  Emitters/DocsEmitter.cpp
  Emitters/EffectsEmitter.cpp
  Emitters/FoldRuleEmitter.cpp
  Emitters/FoldsEmitter.cpp
  Emitters/FoldTestsEmitter.cpp
  Emitters/InputTestsEmitter.cpp
  Emitters/InstructionNeeds.cpp
  Emitters/JSONEmitter.cpp
  Emitters/NewIntrinsicsEmitter.cpp
  Emitters/ResourceQueries.cpp
  Emitters/TestIR.cpp
  Host/HostLLVM.cpp
  Model/Condition.cpp
  Model/FamilySlips.cpp
  Model/FeatureSlips.cpp
  Model/Fold.cpp
  Model/FoldOverlap.cpp
  Model/FoldParser.cpp
  Model/FoldSlips.cpp
  Model/FoldTypes.cpp
  Model/IntrinsicInfo.cpp
  Model/Lint.cpp
  Model/Model.cpp
  Model/Origin.cpp
  Model/Properties.cpp
  Model/ReadBackend.cpp
  Model/ReadConditions.cpp
  Model/ReadFacts.cpp
  Model/ReadFolds.cpp
  Model/ReadInputs.cpp
  Model/ReadInstructions.cpp
  Model/ReadIntrinsics.cpp
  Model/ReadResources.cpp
  Model/ReadTarget.cpp
  Model/RecordReader.cpp
  Model/ResolveFacts.cpp
  Model/Signature.cpp
  Model/Slips.cpp)
isem_own_target(ISemGenerator)
target_include_directories(ISemGenerator PUBLIC .)
target_link_libraries(ISemGenerator PUBLIC LLVMTableGen LLVMSupport)

add_executable(isem-tblgen Main.cpp)
add_executable(ISem::tblgen ALIAS isem-tblgen)
isem_own_target(isem-tblgen)
set_target_properties(isem-tblgen PROPERTIES
  EXPORT_NAME tblgen INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(isem-tblgen PRIVATE ISemGenerator)
