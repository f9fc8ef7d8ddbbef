//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Calls each feature's reader in turn, and then its checks.
///
//===----------------------------------------------------------------------===//

#include "Model/Model.h"
#include "Host/HostLLVM.h"
#include "Target/ReadConditions.h"
#include "Target/ReadFacts.h"
#include "Target/Slips.h"
#include "llvm/ADT/StringExtras.h"

// An LLVM tree that lacks the folds and the results lacks their readers too.
#ifndef ISEM_WITHOUT_RULES
#include "Term/TermParser.h"
#endif

using namespace llvm;
using namespace llvm::isem;

/// Only a fork can say that its LLVM knows of a need that the fork has added.
static std::vector<const IntrinsicInfo *> findInferredByLLVM(const Model &M) {
  StringRef Name = "inferred_by_llvm";
  std::vector<const IntrinsicInfo *> Members = getMembers(M, M.Tables, Name);
  erase_if(Members, [&](const IntrinsicInfo *I) {
    return any_of(
               I->Facts,
               [](const Fact &F) { return F.Inputs && F.Where.isOfFork(); }) &&
           none_of(I->TableFacts, [&](const Fact &F) {
             return F.Table->Name == Name && F.Where.isOfFork();
           });
  });
  return Members;
}

/// The tables of pointer operands follow from the accesses.
static void derivePointerTables(Model &M) {
  auto Derive = [&](const Access &A, StringRef Table, StringRef Answer) {
    const FactTable *T = findTable(M.Tables, Table);
    if (T && !deriveEntry(
                 *M.IntrinsicsByEnumerator[A.Callee->Enumerator], *T, Answer,
                 T->PerOperand ? int(A.PlaceNumber) + 1 : Fact::FunctionIndex,
                 *A.Stated))
      M.Findings.error(A.Stated->Where, "the answers of " + Table + " are " +
                                            join(T->Answers, ", ") +
                                            ", and not '" + Answer + "'");
  };
  const IntrinsicInfo *Last = nullptr;
  for (const Access &A : M.Accesses) {
    // With a buffer, the instruction's offset belongs to that.
    if (std::exchange(Last, A.Callee) != A.Callee && A.hasPointer() &&
        none_of(M.Accesses, [&](const Access &Other) {
          return Other.Callee == A.Callee && Other.At == Access::InBuffer;
        }))
      Derive(A, "addressing_mode_operands", "true");
    if (!A.InferredSpaces.empty()) {
      Derive(A, "inferred_space_operands", "true");
      Derive(A, "accepted_inferred_spaces", A.InferredSpaces);
    }
  }
}

static void readFacts(RecordSet &Records, Model &M) {
  FactReader Facts(M);
  readInputs(Records, Facts, M.Needs);
  readTables(Records, Facts, M.Tables);
  addEffectFacts(Facts);

  DenseSet<const IntrinsicInfo *> NamedByBadRecord =
      Facts.readSemantics(Records);
  readFamilyCorrections(Records, Facts);
  resolveFacts(M, Records.Resolver);
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (M.RequiresDecisions && !NamedByBadRecord.contains(&I))
      M.Findings.append(checkDecisions(I));
  SmallVector<StringRef> InputNames;
  for (const ImplicitInput &Input : M.Needs.Inputs)
    InputNames.push_back(Input.Name);
  M.Findings.append(assumeMissingAnswers(M, M.Tables, InputNames));

  readNeeds(Records, Facts, M.Needs);
  M.Needs.InferredByLLVM = findInferredByLLVM(M);
}

#ifndef ISEM_WITHOUT_RULES
static void readRules(RecordSet &Records, SignatureReader &Signatures,
                      Model &M) {
  TermScope Scope(M, Signatures, M.Terms);
  readFamilies(Records, Scope, M.Folds);
  readVocabulary(Records, Scope);
  M.Computes = readMeanings(Records, Scope);
  M.Results = readResults(Records, Scope, M.Computes);
  readFolds(Records, Scope, M.Computes, M.Folds);
  for (IntrinsicInfo &I : M.Intrinsics)
    if (M.Folds.Abandoned.contains(&I))
      erase_if(I.TableFacts, [](const Fact &F) {
        return F.Table->Name == "replaces_backend_folds" && !F.Where.isOfFork();
      });
  M.Folds.FullyFolded = getMembers(M, M.Tables, "replaces_backend_folds");
  readWrongFolds(Records, Scope,
                 getMembers(M, M.Tables, "wrongly_folded_by_llvm"), M.Folds);
  M.Folds.AlwaysUniform =
      getMembers(M, M.Tables, "uniformity", "always_uniform");
  M.Folds.UniformToLLVM = getMembers(M, M.Tables, "uniform_to_llvm");
}
#endif

static void checkSlips(RecordSet &Records, Model &M) {
  std::vector<StringRef> Attributes;
  Attributes.reserve(M.Needs.Inputs.size());
  for (const ImplicitInput &Input : M.Needs.Inputs)
    Attributes.push_back(Input.Attribute);
  for (const FindingList &Slips :
       {checkSubtargetFeatures(Records), checkTestedNames(Records, Attributes),
        checkSubjects(Records, M), checkInputs(Records, M.Needs),
        checkEffects(M)})
    M.Findings.append(Slips);
#ifndef ISEM_WITHOUT_RULES
  M.Findings.append(checkFoldsMakeProgress(M.Folds));
#endif
}

/// Reports what keeps the records from having exactly one.
static std::optional<RecordReader> findTarget(RecordSet &Records) {
  Origin Start = Records.getRoot();
  if (!all_of(ArrayRef<StringRef>{"Statement", "Intrinsic", "IntrinsicProperty",
                                  "LLVMType", "EnumAttr"},
              [&](StringRef Name) { return Records.Keeper.getClass(Name); })) {
    Records.Found.error(
        Start, "the schema is missing; include \"AMDGPUSemantics.td\", "
               "\"DirectXSemantics.td\" or \"isem/Schema.td\"");
    return std::nullopt;
  }
  std::vector<RecordReader> Targets = Records.read("Target");
  if (Targets.empty()) {
    Records.Found.error(Start, "the records define no Target");
    return std::nullopt;
  }
  for (RecordReader &Extra : drop_begin(Targets)) {
    Extra.error("there can be only one Target");
    Extra.note(Targets.front().getOrigin(), "the first is here");
  }
  return Targets.front();
}

std::unique_ptr<Model> isem::buildModel(const RecordKeeper &Keeper) {
  auto M = std::make_unique<Model>();
  M->HostVersion = getHostVersion();
  RecordSet Records(Keeper, M->Findings);
  M->Findings.append(checkHostMacros(Records));
  std::optional<RecordReader> Target = findTarget(Records);
  if (!Target)
    return M;

  SignatureReader Signatures(Records);
  readTarget(*Target, Records, *M);
  M->addIntrinsics(Records, Signatures);
  readFacts(Records, *M);
  M->Resources = readResources(Records, *M);
#ifndef ISEM_WITHOUT_RULES
  readRules(Records, Signatures, *M);
#endif
  M->OperandChecks = readOperandChecks(Records, *M);
  M->Accesses = readAccesses(Records, *M);
  derivePointerTables(*M);
  M->Audit = readAuditPlan(Records, M->Needs);
  ruleOutEntryFunctions(*M);

  // A bad record may have said what a check would miss. A missing decision
  // leaves the model whole.
  if (none_of(M->Findings,
              [](const Finding &F) { return F.IsError && F.Question.empty(); }))
    checkSlips(Records, *M);
  M->Replacements = std::move(Records.Resolver.Replacements);
  return M;
}

std::unique_ptr<Model> isem::buildBareModel(const RecordKeeper &Keeper,
                                            ArrayRef<std::string> Prefixes) {
  auto M = std::make_unique<Model>();
  M->HostVersion = getHostVersion();
  RecordSet Records(Keeper, M->Findings);
  SignatureReader Signatures(Records);
  M->IntrinsicPrefixes = Prefixes;
  M->addIntrinsics(Records, Signatures);
  for (IntrinsicInfo &I : M->Intrinsics) {
    I.applyCorrections();
    M->Findings.append(checkDecisions(I));
  }
  return M;
}
