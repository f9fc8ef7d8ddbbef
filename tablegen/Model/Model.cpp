//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Builds the model one stage after another.
///
//===----------------------------------------------------------------------===//

#include "Model/ModelBuilder.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

std::vector<const IntrinsicInfo *> Model::getNewIntrinsics() const {
  std::vector<const IntrinsicInfo *> New;
  for (const IntrinsicInfo &I : Intrinsics)
    if (I.IsNew)
      New.push_back(&I);
  return New;
}

const Fact *Model::findHiddenArgumentsRead(const IntrinsicInfo &I) const {
  const Fact *Reads = I.find(Fact::Kind::Reads);
  return Reads && Inputs[Reads->ReadInput].HoldsHiddenArguments ? Reads
                                                                : nullptr;
}

const Family *Model::findFamily(const IntrinsicInfo *Call) const {
  auto Found =
      find_if(Families, [&](const Family &F) { return &F.Call == Call; });
  return Found == Families.end() ? nullptr : &*Found;
}

ModelBuilder::ModelBuilder(const RecordKeeper &Records, Model &M)
    : Records(Records), M(M), Signatures(Records) {
  // One scan of all records, where getAllDerivedDefinitions would make one for
  // each class.
  uint64_t FirstOwnID = Records.getClass("Statement")->getID();
  for (const auto &Entry : Records.getDefs())
    if (Entry.second->getID() > FirstOwnID)
      OwnDefs.push_back(Entry.second.get());
  sort(OwnDefs, LessRecordByID());

  for (const Record *Def : getAll("Without"))
    Withdrawn.insert_range(RecordReader(*Def).getRecords("Records"));
}

std::vector<const Record *> ModelBuilder::getAll(StringRef ClassName) const {
  std::vector<const Record *> Defs;
  if (const Record *Class = Records.getClass(ClassName))
    for (const Record *Def : OwnDefs)
      if (Def->isSubClassOf(Class) && !Withdrawn.contains(Def))
        Defs.push_back(Def);
  return Defs;
}

const Record *ModelBuilder::getOnly(StringRef ClassName) const {
  std::vector<const Record *> Defs = getAll(ClassName);
  if (Defs.empty())
    return nullptr;
  for (const Record *Extra : drop_begin(Defs)) {
    Origin(*Extra).error("there can be only one " + ClassName);
    Origin(*Defs.front()).note("the first is here");
  }
  return Defs.front();
}

/// Without an entry calling convention, no test can be given an entry function.
/// This comes last, so that asking for one is no error.
static void ruleOutEntryFunctions(Model &M) {
  if (any_of(M.CallingConventions,
             [](const CallingConvention &CC) { return CC.IsEntry; }))
    return;
  for (const Atom &Test : M.Atoms)
    if (Test.K == Atom::Kind::InEntryFunction)
      M.Worlds.Axioms.push_back(Condition::of(Test).negated());
}

/// Only a fork can say that its LLVM knows of a need that the fork has added.
static std::vector<const IntrinsicInfo *> findInferredByLLVM(const Model &M) {
  StringRef Name = "inferred_by_llvm";
  std::vector<const IntrinsicInfo *> Members = getMembers(M, Name);
  erase_if(Members, [&](const IntrinsicInfo *I) {
    return any_of(I->Facts,
                  [&](const Fact &F) {
                    return F.Inputs && !M.isShipped(F.Where);
                  }) &&
           none_of(I->TableFacts, [&](const Fact &F) {
             return F.Table->Name == Name && !M.isShipped(F.Where);
           });
  });
  return Members;
}

std::unique_ptr<Model> isem::buildModel(const RecordKeeper &Records) {
  auto M = std::make_unique<Model>();
  M->RootFile = sys::path::filename(Records.getInputFilename());
  SMLoc Start = SMLoc::getFromPointer(
      SrcMgr.getMemoryBuffer(SrcMgr.getMainFileID())->getBufferStart());

  if (!all_of(ArrayRef<StringRef>{"Statement", "Intrinsic", "IntrinsicProperty",
                                  "LLVMType", "EnumAttr"},
              [&](StringRef Name) { return Records.getClass(Name); })) {
    PrintError(Start, "the schema is missing; include \"AMDGPUSemantics.td\", "
                      "\"DirectXSemantics.td\" or \"isem/Schema.td\"");
    return M;
  }
  ModelBuilder Builder(Records, *M);
  const Record *Target = Builder.getOnly("Target");
  if (!Target) {
    PrintError(Start, "the records define no Target");
    return M;
  }
  Builder.readTarget(*Target);
  Builder.readInputs();
  Builder.readIntrinsics();
  Builder.readTables();
  Builder.readFacts();
  Builder.assumeMissingAnswers();
  M->InferredByLLVM = findInferredByLLVM(*M);
  M->FullyFolded = getMembers(*M, "replaces_backend_folds");
  Builder.readNeeds();
  M->Resources = readResources(Builder);
  Builder.readFamilies();
  Builder.readVocabulary();
  Builder.readMeanings();
  Builder.readFolds();
  Builder.readAuditPlan();
  ruleOutEntryFunctions(*M);
  return M;
}
