//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares two snapshots, and holds the records against the differences.
///
//===----------------------------------------------------------------------===//

#include "Compare.h"
#include "Model/Slips.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

static const Entry *lookup(const Snapshot *S, const std::string &Name) {
  if (!S)
    return nullptr;
  auto Found = S->Intrinsics.find(Name);
  return Found == S->Intrinsics.end() ? nullptr : &Found->second;
}

/// The properties of \p A, apart from memory, that \p B lacks.
static std::string subtract(const Entry &A, const Entry &B) {
  SmallVector<StringRef> Rest;
  for (const std::string &Property : drop_begin(A.Properties))
    if (!is_contained(B.Properties, Property))
      Rest.push_back(Property);
  return join(Rest, ", ");
}

/// Empty if there is no change.
static std::string describeChange(const Entry &Old, const Entry &New) {
  SmallVector<std::string> Parts;
  if (Old.Record != New.Record)
    Parts.push_back("its record " + Old.Record + " becomes " + New.Record);
  if (Old.Signature != New.Signature)
    Parts.push_back("signature '" + Old.Signature + "' becomes '" +
                    New.Signature + "'");
  if (Old.Properties.front() != New.Properties.front())
    Parts.push_back(Old.Properties.front() + " becomes " +
                    New.Properties.front());
  if (std::string Gained = subtract(New, Old); !Gained.empty())
    Parts.push_back("gains " + Gained);
  if (std::string Lost = subtract(Old, New); !Lost.empty())
    Parts.push_back("loses " + Lost);
  return join(Parts, "; ");
}

static std::string cite(const Place &Where) {
  return formatv("{}:{}", sys::path::filename(Where.File), Where.Line);
}

static void add(Comparison::GroupsByPlace &Groups, const Place &Where,
                const std::string &Text, const std::string &Name) {
  Groups[{Where.File, Where.Line, Text}].insert(Name);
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
  const Entry *findDefinition(const Snapshot &S, const std::string &Name) const;
  void findStaleRecords(const std::string &Name, const Entry &Old);
  void reviewRecords(const std::string &Name, const Entry &Old,
                     const Entry &New);
  void askQuestions(const std::string &Name, const Entry *Old,
                    const Entry &New);

  const Evidence &Given;
  /// Null if the records could be read against neither LLVM.
  const Snapshot *WithRecords;
  Comparison Result;
};

} // namespace

const Entry *Comparer::findDefinition(const Snapshot &S,
                                      const std::string &Name) const {
  const Entry *E = lookup(&S, Name);
  if (!E || E->IsOwn)
    return nullptr;
  if (!E->Prefix.empty())
    return is_contained(Given.Records.Prefixes, E->Prefix) ? E : nullptr;
  // Of the generic intrinsics, those count that the records know.
  const Entry *Old = lookup(&Given.Old, Name);
  auto Describes = [&](const Snapshot *Read) {
    const Entry *Found = lookup(Read, Name);
    return Found && Found->IsDescribed;
  };
  return Given.Records.Mentions.contains(E->Record) ||
                 (Old && Given.Records.Mentions.contains(Old->Record)) ||
                 Describes(&Given.New) || Describes(Given.OldWithRecords)
             ? E
             : nullptr;
}

void Comparer::findStaleRecords(const std::string &Name, const Entry &Old) {
  // The records may have taken over its definition.
  if (const Entry *Own = lookup(&Given.New, Name); Own && Own->IsOwn)
    return;
  std::vector<Place> Places = Given.Records.Mentions.lookup(Old.Record);
  // A record may put the name together.
  if (const Entry *Before = lookup(Given.OldWithRecords, Name);
      Before && Places.empty())
    copy_if(Before->NamedAt, std::back_inserter(Places), [&](const Place &At) {
      auto Lines = Given.Records.SeenLines.find(At.File);
      return Lines != Given.Records.SeenLines.end() &&
             Lines->second.contains(At.Line);
    });
  for (const Place &Where : Places)
    add(Result.Stale, Where, "names " + Old.Record, Name);
}

void Comparer::reviewRecords(const std::string &Name, const Entry &Old,
                             const Entry &New) {
  const Entry *Described = lookup(WithRecords, Name);
  if (!Described)
    return;
  if (Old.Signature != New.Signature && !Described->TiedToSignature.empty()) {
    SetVector<std::string, SmallVector<std::string>, std::set<std::string>>
        Places;
    Places.insert_range(map_range(Described->TiedToSignature, cite));
    Result
        .Decisions["its signature has changed, so check the records at " +
                   join(Places, ", ")]
        .insert(Name);
  }
  for (StringRef Property : {"IntrConvergent", "IntrHasSideEffects"})
    if (!New.Prefix.empty() && is_contained(Old.Properties, Property) &&
        !is_contained(New.Properties, Property) &&
        none_of(Described->Claims,
                [&](const Claim &C) { return C.Property == Property; }))
      Result
          .Decisions[formatv(
              "it has lost {}, so the optimizer may now move its calls",
              Property)]
          .insert(Name);
  for (const Claim &C : Described->Claims) {
    auto Agrees = [&](const Entry &E) {
      return is_contained(E.Properties, C.Property) == C.IsPresent;
    };
    if (Agrees(New) && !Agrees(Old))
      add(Result.Needless, C.Stated.Where,
          C.Stated.Text + " is what LLVM now says", Name);
    else if (!Agrees(New) &&
             (Agrees(Old) ||
              (StringRef(C.Property).starts_with("memory(") &&
               Old.Properties.front() != New.Properties.front())))
      Result
          .Decisions[formatv(
              "LLVM has changed the property that {} at {} is about",
              C.Stated.Text, cite(C.Stated.Where))]
          .insert(Name);
  }
}

void Comparer::askQuestions(const std::string &Name, const Entry *Old,
                            const Entry &New) {
  // Where the records are unseen, they are taken to answer the old questions.
  for (const std::string &Question : New.Questions)
    if (Given.NewHasRecords || !Old ||
        (!is_contained(Old->Questions, Question) &&
         Old->Properties != New.Properties))
      Result.Decisions[Question].insert(Name);
  if (New.MayReadInput && !(Old && Old->MayReadInput) &&
      (!WithRecords || WithRecords->HasInputs))
    Result
        .Decisions["it makes a result from neither operands nor memory, so it "
                   "may read an implicit input; no record says Reads, Needs "
                   "or NeedsNothing"]
        .insert(Name);
  if (Given.OldWithRecords && Given.New.RequiredTables.empty() &&
      New.IsImpure && !(Old && Old->IsImpure))
    for (const std::string &Table : Given.OldWithRecords->RequiredTables)
      Result
          .Decisions["its result may depend on memory or other lanes, so a "
                     "record must give its " +
                     Table]
          .insert(Name);
}

Comparison Comparer::run() {
  Result.Target = Given.Records.Target;
  Result.OldVersion = Given.Old.Version;
  Result.NewVersion = Given.New.Version;
  Result.Complaints = Given.New.Complaints;
  for (const std::string &Name : make_first_range(Given.Old.Intrinsics)) {
    const Entry *Old = findDefinition(Given.Old, Name);
    if (!Old)
      continue;
    Result.Families[Name] = getWidestFamily(Name, Old->Prefix);
    const Entry *New = findDefinition(Given.New, Name);
    if (!New || New->Record != Old->Record)
      findStaleRecords(Name, *Old);
    if (!New) {
      Result.Gone.insert(Name);
    } else if (std::string Change = describeChange(*Old, *New);
               !Change.empty()) {
      Result.Changed[Change].insert(Name);
      reviewRecords(Name, *Old, *New);
    }
  }
  for (const auto &[Name, New] : Given.New.Intrinsics) {
    // LLVM may have changed the family of one of the records' own.
    if (!New.IsOwn && !findDefinition(Given.New, Name))
      continue;
    Result.Families[Name] = getWidestFamily(Name, New.Prefix);
    const Entry *Old = New.IsOwn ? &New : lookup(&Given.Old, Name);
    askQuestions(Name, Old, New);
    if (!Old)
      Result.Added.insert(Name);
    if (const Entry *Own = lookup(Given.OldWithRecords, Name);
        Own && Own->IsOwn)
      add(Result.Needless, Own->Where, "defines what LLVM now defines", Name);
  }
  return std::move(Result);
}

Comparison query::compare(const Evidence &Given) {
  return Comparer(Given).run();
}
