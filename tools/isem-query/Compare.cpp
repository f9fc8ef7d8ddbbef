//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares two models, and holds the records against the differences.
///
//===----------------------------------------------------------------------===//

#include "Describe.h"
#include "Diff.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

using Kind = Fact::Kind;

static const IntrinsicInfo *lookup(const StoredModel *M, StringRef Name) {
  return M ? M->ByName.lookup(Name) : nullptr;
}

/// Whether it looks like the reading of an input, and no record says its needs.
static bool mayReadInput(const IntrinsicInfo *I) {
  return I && !I->TargetPrefix.empty() && !I->Sig.Results.empty() &&
         I->Resolved.getMemory().doesNotAccessMemory() &&
         all_of(seq<unsigned>(I->Sig.Params.size()),
                [&](unsigned Operand) { return I->isImmArg(Operand); }) &&
         none_of(I->Facts,
                 [](const Fact &F) { return F.Topic == Kind::Needs; });
}

/// Whether its result may depend on memory or on other lanes.
static bool isImpure(const IntrinsicInfo *I) {
  return I && !I->TargetPrefix.empty() && !I->Sig.Results.empty() &&
         (I->isConvergent() || !I->Resolved.getMemory().doesNotAccessMemory());
}

/// The places of the meanings and rules of an intrinsic, and before them those
/// of its facts that \p Keep.
static std::vector<Origin> findRecords(const StoredModel *M, StringRef Name,
                                       function_ref<bool(const Fact &)> Keep) {
  std::vector<Origin> Places;
  const IntrinsicInfo *I = lookup(M, Name);
  if (!I)
    return Places;
  for (const Fact &F : concat<const Fact>(I->Facts, I->TableFacts))
    if (!F.IsAssumed && Keep(F))
      Places.push_back(F.Where);
  for (const Meaning *Each : getMeanings(*M, *I))
    Places.push_back(Each->Where);
  for (const Fold *Rule : getRules(*M, *I))
    Places.push_back(Rule->Where);
  return Places;
}

static bool isTiedToSignature(const Fact &F) {
  return F.Index != Fact::FunctionIndex ||
         F.When.mentions(Atom::Kind::OperandAtMost) ||
         F.When.mentions(Atom::Kind::OperandInAddressSpace);
}

/// The property that \p F gives or takes away, if any, and whether it gives it.
static std::pair<std::string, bool>
getClaim(const Model &M, const IntrinsicInfo &I, const Fact &F) {
  if (F.Index != Fact::FunctionIndex &&
      is_contained({Kind::NoFree, Kind::NoFreeObj}, F.K))
    return {F.Spelling, true};
  if (F.K == Kind::CallsOut || !(I.isCorrection(F) || isRedundant(M, I, F)))
    return {};
  if (F.K == Kind::Memory)
    return {spellMemoryAttribute(I.Resolved), true};
  return {getNames(F.About).InRecords.str(), I.Resolved.has(F.About)};
}

/// Empty if there is no change.
static std::string describeChange(const IntrinsicInfo &Old,
                                  const IntrinsicInfo &New) {
  SmallVector<std::string> Parts;
  auto Compare = [&](StringRef What, const std::string &A,
                     const std::string &B) {
    if (A != B)
      Parts.push_back(What.str() + A + " becomes " + B);
  };
  auto Subtract = [&](StringRef Verb, ArrayRef<std::string> A,
                      ArrayRef<std::string> B) {
    SmallVector<StringRef> Rest;
    copy_if(A.drop_front(), std::back_inserter(Rest),
            [&](StringRef P) { return !is_contained(B, P); });
    if (!Rest.empty())
      Parts.push_back(Verb.str() + join(Rest, ", "));
  };
  std::vector<std::string> Before = spellProperties(Old.Inherited);
  std::vector<std::string> After = spellProperties(New.Inherited);
  Compare("its record ", getRecordName(Old), getRecordName(New));
  Compare("signature ", "'" + spellSignature(Old.Sig) + "'",
          "'" + spellSignature(New.Sig) + "'");
  Compare("", Before.front(), After.front());
  Subtract("gains ", After, Before);
  Subtract("loses ", Before, After);
  return join(Parts, "; ");
}

static std::string cite(const Origin &Where) {
  return formatv("{}:{}", sys::path::filename(Where.getPath()),
                 Where.getLine());
}

static Remark remark(const Origin &Where, const Twine &Text) {
  return {Where.getPath().str(), Where.getLine(), Text.str()};
}

std::vector<Remark> query::getComplaints(const Model &M) {
  std::vector<Remark> Complaints;
  for (const Finding &F : M.Findings)
    if (F.Question.empty())
      Complaints.push_back(
          remark(F.Where, (F.IsError ? "error: " : "warning: ") + F.Message));
  return Complaints;
}

namespace {

class Comparer {
public:
  explicit Comparer(const Evidence &Given)
      : Given(Given),
        WithRecords(Given.NewHasRecords ? &Given.New : Given.OldWithRecords) {}

  Comparison run();

private:
  /// LLVM's definition of an intrinsic that concerns the target, or null.
  const IntrinsicInfo *findDefinition(const StoredModel &M,
                                      StringRef Name) const;
  void ask(const IntrinsicInfo &I, const Twine &Question) {
    Result.Decisions[Question.str()].insert(I.Name);
  }
  void findStaleRecords(const IntrinsicInfo &Old);
  void reviewRecords(const IntrinsicInfo &Old, const IntrinsicInfo &New);
  void askQuestions(const IntrinsicInfo *Old, const IntrinsicInfo &New);

  const Evidence &Given;
  /// Null if the records could be read against neither LLVM.
  const StoredModel *WithRecords;
  Comparison Result;
};

} // namespace

const IntrinsicInfo *Comparer::findDefinition(const StoredModel &M,
                                              StringRef Name) const {
  const IntrinsicInfo *I = lookup(&M, Name);
  if (!I || I->IsNew)
    return nullptr;
  if (!I->TargetPrefix.empty())
    return is_contained(Given.Records.Prefixes, I->TargetPrefix) ? I : nullptr;
  // Of the generic intrinsics, those count that the records know.
  auto IsNamed = [&](const IntrinsicInfo *Each) {
    return Each && Given.Records.Mentions.contains(getRecordName(*Each));
  };
  auto Describes = [&](const StoredModel *Read) {
    return !findRecords(Read, Name, [](const Fact &) { return true; }).empty();
  };
  return IsNamed(I) || IsNamed(lookup(&Given.Old, Name)) ||
                 Describes(&Given.New) || Describes(Given.OldWithRecords)
             ? I
             : nullptr;
}

void Comparer::findStaleRecords(const IntrinsicInfo &Old) {
  // The records may have taken over its definition.
  if (const IntrinsicInfo *Own = lookup(&Given.New, Old.Name);
      Own && Own->IsNew)
    return;
  std::string Record = getRecordName(Old);
  if (Given.Records.Settled.contains(Record))
    return;
  std::vector<Origin> Places = Given.Records.Mentions.lookup(Record);
  // A record may put the name together.
  if (Places.empty())
    Places = findRecords(Given.OldWithRecords, Old.Name,
                         [](const Fact &F) { return !F.IsByGlob; });
  for (const Origin &Where : Places)
    if (Given.Records.SeenLines.lookup(Where.getPath())
            .contains(Where.getLine()))
      Result.Stale[remark(Where, "names " + Record)].insert(Old.Name);
}

void Comparer::reviewRecords(const IntrinsicInfo &Old,
                             const IntrinsicInfo &New) {
  const IntrinsicInfo *Described = lookup(WithRecords, New.Name);
  if (!Described)
    return;
  SetVector<std::string, SmallVector<std::string>, std::set<std::string>> Tied;
  if (spellSignature(Old.Sig) != spellSignature(New.Sig))
    for (const Origin &Where :
         findRecords(WithRecords, New.Name, isTiedToSignature))
      Tied.insert(cite(Where));
  if (!Tied.empty())
    ask(New, "its signature has changed, so check the records at " +
                 join(Tied, ", "));

  std::vector<std::string> Before = spellProperties(Old.Inherited);
  std::vector<std::string> After = spellProperties(New.Inherited);
  SmallVector<std::string> Claimed;
  for (const Fact &F : Described->Facts) {
    auto [Property, IsPresent] = getClaim(*WithRecords, *Described, F);
    if (Property.empty())
      continue;
    Claimed.push_back(Property);
    bool Agreed = is_contained(Before, Property) == IsPresent;
    bool Agrees = is_contained(After, Property) == IsPresent;
    if (Agrees && !Agreed)
      Result.Needless[remark(F.Where, F.Spelling + " is what LLVM now says")]
          .insert(New.Name);
    else if (!Agrees && (Agreed || (F.K == Kind::Memory &&
                                    Before.front() != After.front())))
      ask(New, formatv("LLVM has changed the property that {} at {} is about",
                       F.Spelling, cite(F.Where)));
  }
  for (Property::Kind K : {Property::Convergent, Property::SideEffects})
    if (StringRef Name = getNames(K).InRecords;
        !New.TargetPrefix.empty() && Old.Inherited.has(K) &&
        !New.Inherited.has(K) && !is_contained(Claimed, Name))
      ask(New,
          "it has lost " + Name + ", so the optimizer may now move its calls");
}

void Comparer::askQuestions(const IntrinsicInfo *Old,
                            const IntrinsicInfo &New) {
  // Where the records are unseen, they are taken to answer the old questions.
  auto IsNews = [&](const Finding &Asked) {
    return spellProperties(Old->Inherited) != spellProperties(New.Inherited) &&
           none_of(Given.Old.Findings, [&](const Finding &F) {
             return F.Intrinsic == New.Name && F.Question == Asked.Question;
           });
  };
  for (const Finding &F : Given.New.Findings)
    if (F.Intrinsic == New.Name && (Given.NewHasRecords || !Old || IsNews(F)))
      ask(New, F.Question);
  if (mayReadInput(&New) && !mayReadInput(Old) &&
      (!WithRecords || !WithRecords->Needs.Inputs.empty()))
    ask(New, "it makes a result from neither operands nor memory, so it "
             "may read an implicit input; no record says Reads, Needs "
             "or NeedsNothing");
  auto IsRequired = std::mem_fn(&FactTable::RequiredIfImpure);
  if (Given.OldWithRecords && none_of(Given.New.Tables, IsRequired) &&
      isImpure(&New) && !isImpure(Old))
    for (const FactTable &T :
         make_filter_range(Given.OldWithRecords->Tables, IsRequired))
      ask(New, "its result may depend on memory or other lanes, so a "
               "record must give its " +
                   T.Name);
}

Comparison Comparer::run() {
  Result.Target = Given.Records.Target;
  Result.OldVersion = Given.Old.HostVersion;
  Result.NewVersion = Given.New.HostVersion;
  Result.Complaints = getComplaints(Given.New);
  for (const IntrinsicInfo &Old : Given.Old.Intrinsics) {
    const std::string &Name = Old.Name;
    if (!findDefinition(Given.Old, Name))
      continue;
    Result.GroupOf[Name] = getWidestGroup(Name, Old.TargetPrefix);
    const IntrinsicInfo *New = findDefinition(Given.New, Name);
    if (!New || New->Enumerator != Old.Enumerator)
      findStaleRecords(Old);
    if (!New) {
      Result.Gone.insert(Name);
    } else if (std::string Change = describeChange(Old, *New);
               !Change.empty()) {
      Result.Changed[Change].insert(Name);
      reviewRecords(Old, *New);
    }
  }
  for (const IntrinsicInfo &New : Given.New.Intrinsics) {
    const std::string &Name = New.Name;
    // LLVM may have changed the group of one of the records' own.
    if (!New.IsNew && !findDefinition(Given.New, Name))
      continue;
    Result.GroupOf[Name] = getWidestGroup(Name, New.TargetPrefix);
    const IntrinsicInfo *Old = New.IsNew ? &New : lookup(&Given.Old, Name);
    askQuestions(Old, New);
    if (!Old)
      Result.Added.insert(Name);
    if (const IntrinsicInfo *Own = lookup(Given.OldWithRecords, Name);
        Own && Own->IsNew)
      Result.Needless[remark(Own->Where, "defines what LLVM now defines")]
          .insert(Name);
  }
  return std::move(Result);
}

Comparison query::compare(const Evidence &Given) {
  return Comparer(Given).run();
}
