//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the generator's own checks, and keeps what they say.
///
//===----------------------------------------------------------------------===//

#include "ReadSnapshot.h"
#include "Describe.h"
#include "Host/HostLLVM.h"
#include "Model/ModelBuilder.h"
#include "Model/Slips.h"
#include "Names.h"
#include "Export/JSONEmitter.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

using Kind = Fact::Kind;

static Place toPlace(const Origin &Where) {
  return {toText(Where.getPath()), Where.getLine()};
}

static bool mayReadInput(const IntrinsicInfo &I) {
  return !I.TargetPrefix.empty() && !I.Sig.Results.empty() &&
         I.Resolved.getMemory().doesNotAccessMemory() &&
         all_of(seq<unsigned>(I.Sig.Params.size()),
                [&](unsigned Operand) { return I.isImmArg(Operand); }) &&
         none_of(I.Facts, [](const Fact &F) { return F.Topic == Kind::Needs; });
}

static std::optional<Claim> getClaim(const Model &M, const IntrinsicInfo &I,
                                     const Fact &F) {
  Remark Stated{toPlace(F.Where), F.Spelling};
  if (F.Index != Fact::FunctionIndex &&
      is_contained({Kind::NoFree, Kind::NoFreeObj}, F.K))
    return Claim{Stated, F.Spelling, true};
  if (F.K == Kind::CallsOut || !(I.isCorrection(F) || isRedundant(M, I, F)))
    return std::nullopt;
  if (F.K == Kind::Memory)
    return Claim{Stated, spellMemoryAttribute(I.Resolved), true};
  return Claim{Stated, getNames(F.About).InRecords.str(),
               I.Resolved.has(F.About)};
}

static Entry makeEntry(const Model &M, const IntrinsicInfo &I) {
  Entry E;
  E.Record = getRecordName(I);
  E.Prefix = I.TargetPrefix;
  E.Signature = spellSignature(I.Sig);
  E.Where = toPlace(I.Where);
  E.Properties = spellProperties(I.Inherited);
  E.IsOwn = I.IsNew;
  E.MayReadInput = mayReadInput(I);
  E.IsImpure =
      !I.TargetPrefix.empty() && !I.Sig.Results.empty() &&
      (I.isConvergent() || !I.Resolved.getMemory().doesNotAccessMemory());
  for (const Fact &F : I.Facts)
    if (std::optional<Claim> Made = getClaim(M, I, F))
      E.Claims.push_back(*Made);
  auto Note = [&](const Origin &Where, bool IsTied, bool IsByGlob = false) {
    E.IsDescribed = true;
    if (!IsByGlob)
      E.NamedAt.push_back(toPlace(Where));
    if (IsTied)
      E.TiedToSignature.push_back(toPlace(Where));
  };
  for (const Fact &F : concat<const Fact>(I.Facts, I.TableFacts))
    if (!F.IsAssumed)
      Note(F.Where,
           F.Index != Fact::FunctionIndex ||
               F.When.mentions(Atom::Kind::OperandAtMost) ||
               F.When.mentions(Atom::Kind::OperandInAddressSpace),
           F.IsByGlob);
  for (const Meaning *Each : getMeanings(M, I))
    Note(Each->Where, /*IsTied=*/true);
  for (const Fold *Rule : getRules(M, I))
    Note(Rule->Where, /*IsTied=*/true);
  return E;
}

namespace {

/// Keeps the errors and warnings that would be printed.
class Listener {
public:
  Listener() { SrcMgr.setDiagHandler(hear, this); }
  ~Listener() { SrcMgr.setDiagHandler(nullptr); }

  /// Moves all that was heard into \p S, and returns whether a record was bad.
  bool handOver(Snapshot &S);

private:
  static void hear(const SMDiagnostic &Message, void *Self) {
    if (Message.getKind() != SourceMgr::DK_Note)
      static_cast<Listener *>(Self)->Heard.push_back(Message);
  }

  std::vector<SMDiagnostic> Heard;
};

} // namespace

/// Takes a message at an intrinsic's definition that names it. Returns false
/// for any other.
static bool addQuestion(const Remark &Said, Snapshot &S) {
  StringRef Text = Said.Text;
  StringRef Name = Text.substr(Text.find("llvm.")).take_until([](char C) {
    return C == ' ' || C == ',';
  });
  auto Found = S.Intrinsics.find(Name.str());
  if (Found == S.Intrinsics.end() ||
      Found->second.Where.str() != Said.Where.str())
    return false;
  // Without the name, the intrinsics with one question can be listed together.
  auto [Before, After] = Text.split(Name);
  std::string Question = (Before + "it" + After).str();
  if (!is_contained(Found->second.Questions, Question))
    Found->second.Questions.push_back(Question);
  return true;
}

bool Listener::handOver(Snapshot &S) {
  bool HasBadRecord = false;
  for (const SMDiagnostic &Message : std::exchange(Heard, {})) {
    Remark Said{{toText(Message.getFilename()),
                 unsigned(std::max(Message.getLineNo(), 0))},
                toText(Message.getMessage())};
    if (addQuestion(Said, S))
      continue;
    bool IsError = Message.getKind() == SourceMgr::DK_Error;
    HasBadRecord |= IsError;
    Said.Text.insert(0, IsError ? "error: " : "warning: ");
    S.Complaints.push_back(Said);
  }
  return HasBadRecord;
}

static Snapshot makeSnapshot(const Model &M) {
  Snapshot S;
  S.Version = getHostVersion();
  S.HasInputs = !M.Inputs.empty();
  for (const IntrinsicInfo &I : M.Intrinsics)
    S.Intrinsics[I.Name] = makeEntry(M, I);
  for (const FactTable &T : M.Tables)
    if (T.RequiredIfImpure)
      S.RequiredTables.push_back(T.Name);
  return S;
}

Snapshot query::readBareSnapshot(const RecordKeeper &Records,
                                 ArrayRef<std::string> Prefixes) {
  Listener Messages;
  Model M;
  M.IntrinsicPrefixes = Prefixes;
  ModelBuilder(Records, M).readIntrinsics();
  for (IntrinsicInfo &I : M.Intrinsics) {
    I.applyCorrections();
    I.checkDecisions();
  }
  Snapshot S = makeSnapshot(M);
  Messages.handOver(S);
  return S;
}

Snapshot query::readSnapshot(const RecordKeeper &Records) {
  Listener Messages;
  std::unique_ptr<Model> M = buildModel(Records);
  Snapshot S = makeSnapshot(*M);
  // A missing decision leaves the model whole, as the search for slips needs.
  if (Messages.handOver(S))
    checkAssumedAnswers(*M);
  else
    checkSlips(Records, *M);
  Messages.handOver(S);
  return S;
}
