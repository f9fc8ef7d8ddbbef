//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lists what the nearest siblings of an intrinsic have and it lacks, as
/// records.
///
//===----------------------------------------------------------------------===//

#include "Describe.h"
#include "Export/JSONMapper.h"
#include "Lookup.h"
#include "Support/Print.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

constexpr size_t MaxSiblings = 3;

namespace {
struct Item {
  const IntrinsicInfo *Sibling;
  const Fact *Stated;
  std::string Record;
  /// Why the record cannot be pasted as it is. May be empty.
  std::string Obstacle;
};
} // namespace

/// Whether \p I has the results and the operands of \p Sibling, and perhaps
/// more operands after those.
static bool hasOperandsOf(const IntrinsicInfo &I,
                          const IntrinsicInfo &Sibling) {
  auto Spell = [](const IntrinsicInfo &Of, ArrayRef<TypeSpec> Types) {
    return to_vector(map_range(Types, [&](const TypeSpec &Type) {
      return Of.Sig.getFacts(Type).spell();
    }));
  };
  size_t Count = Sibling.Sig.Params.size();
  return Spell(I, I.Sig.Results) == Spell(Sibling, Sibling.Sig.Results) &&
         Spell(I, ArrayRef(I.Sig.Params).take_front(Count)) ==
             Spell(Sibling, Sibling.Sig.Params) &&
         all_of(seq<unsigned>(Count), [&](unsigned Operand) {
           return I.isImmArg(Operand) == Sibling.isImmArg(Operand);
         });
}

/// Each word of the name counts, twice if those before it agree too, and so do
/// the signature and the properties. It is zero for strangers.
static int measureLikeness(const IntrinsicInfo &I, const IntrinsicInfo &Other) {
  auto GetWords = [](const IntrinsicInfo &Of) {
    return to_vector(
        split(StringRef(Of.Enumerator)
                  .substr(Of.TargetPrefix.size() + !Of.TargetPrefix.empty()),
              '_'));
  };
  auto Own = GetWords(I), Others = GetWords(Other);
  int Leading = mismatch(Own, Others).first - Own.begin();
  int Shared =
      count_if(Own, [&](StringRef Word) { return is_contained(Others, Word); });
  int Foreign = count_if(
      Others, [&](StringRef Word) { return !is_contained(Own, Word); });
  int Alike =
      (spellSignature(I.Sig) == spellSignature(Other.Sig)) +
      hasOperandsOf(I, Other) +
      2 * (spellProperties(I.Inherited) == spellProperties(Other.Inherited));
  if (!Shared && Alike < 4)
    return 0;
  return std::max(2 * (Leading + Shared + Alike) - Foreign, 1);
}

static std::vector<const IntrinsicInfo *> findSiblings(const Model &M,
                                                       const IntrinsicInfo &I) {
  std::vector<std::pair<int, const IntrinsicInfo *>> Ranked;
  for (const IntrinsicInfo &Other : M.Intrinsics)
    if (&Other != &I && Other.TargetPrefix == I.TargetPrefix)
      if (int Likeness = measureLikeness(I, Other))
        Ranked.emplace_back(-Likeness, &Other);
  sort(Ranked, [](const auto &A, const auto &B) {
    return std::tie(A.first, A.second->Name) <
           std::tie(B.first, B.second->Name);
  });
  std::vector<const IntrinsicInfo *> Siblings;
  for (auto [Distance, Other] : ArrayRef(Ranked).take_front(MaxSiblings))
    if (3 * Distance <= 2 * Ranked.front().first)
      Siblings.push_back(Other);
  return Siblings;
}

/// Whether \p F, a fact of a sibling, answers a question that is open for \p I.
static bool isLacking(const Fact &F, const IntrinsicInfo &I) {
  // A derived entry comes with its cause, and a table without a query is about
  // LLVM's own code for the sibling.
  if (!F.Def || F.IsAssumed || (F.Table && F.Table->Query.empty()))
    return false;
  if (is_contained({Fact::Kind::Memory, Fact::Kind::IsConvergent,
                    Fact::Kind::CallsStayApart, Fact::Kind::Lacks},
                   F.Topic) &&
      !I.isCorrection(F))
    return false;
  return none_of(F.Table ? I.TableFacts : I.Facts, [&](const Fact &Own) {
    return !Own.IsAssumed && Own.isOnTopicOf(F);
  });
}

static std::string findObstacle(const Model &M, const IntrinsicInfo &I,
                                const Item &New) {
  const Fact &F = *New.Stated;
  if (F.K == Fact::Kind::Reads)
    return "it gives the very value that the sibling gives";
  if (F.K == Fact::Kind::Result && M.Computes.of(I).empty())
    return "it has a Meaning to prove this from";
  const IntrinsicInfo &Sibling = *New.Sibling;
  if (F.K == Fact::Kind::Access &&
      I.Resolved.getMemory() != Sibling.Resolved.getMemory())
    return "it fits its memory effects, which differ from the sibling's";
  auto GetKind = [](const IntrinsicInfo &Of) {
    return std::tuple(Of.Sig.Results.empty(), Of.isConvergent(),
                      any_of(Of.Sig.Params, [&](const TypeSpec &Type) {
                        return Of.Sig.getFacts(Type).Classes ==
                               TypeFacts::Pointer;
                      }));
  };
  if (F.Table && GetKind(I) != GetKind(Sibling))
    return "it holds although the two differ in having a result, a pointer or "
           "convergence";
  bool IsOfOperands =
      F.Index != Fact::FunctionIndex || F.isReadLater() ||
      any_of(F.When.getAtoms(), [](const Atom *A) { return A->needsCall(); });
  if (IsOfOperands && !hasOperandsOf(I, Sibling))
    return "the numbers are those of its own operands, which differ from the "
           "sibling's";
  return "";
}

static std::string spellRecord(const Fact &F, const IntrinsicInfo &I,
                               const IntrinsicInfo &Sibling) {
  std::string Text = F.Spelling;
  // A fact about the result may spell out the call.
  std::string Old = "(" + getRecordName(Sibling);
  if (size_t At = Text.find(Old); At != std::string::npos)
    Text.replace(At + 1, Old.size() - 1, getRecordName(I));
  return formatv("def : Semantics<[{}], [{}]>;", getRecordName(I), Text);
}

static std::vector<Item> listItems(const Model &M, const IntrinsicInfo &I,
                                   ArrayRef<const IntrinsicInfo *> Siblings) {
  std::vector<Item> Items;
  for (const IntrinsicInfo *Sibling : Siblings)
    for (const Fact &F :
         concat<const Fact>(Sibling->Facts, Sibling->TableFacts)) {
      if (!isLacking(F, I))
        continue;
      Item New{Sibling, &F, spellRecord(F, I, *Sibling), ""};
      New.Obstacle = findObstacle(M, I, New);
      if (any_of(Items, [&](const Item &Other) {
            return Other.Sibling != Sibling && Other.Stated->isOnTopicOf(F);
          })) {
        if (!New.Obstacle.empty())
          continue;
        New.Obstacle = "the nearer sibling's answer above is wrong for it";
      }
      if (none_of(Items, [&](const Item &Other) {
            return Other.Record == New.Record;
          }))
        Items.push_back(std::move(New));
    }
  return Items;
}

/// What no record can take over: open questions, meanings and rules.
static std::vector<std::string>
listNotes(const Model &M, const IntrinsicInfo &I,
          ArrayRef<const IntrinsicInfo *> Siblings) {
  std::vector<std::string> Notes;
  for (const Finding &Found : M.Findings)
    if (Found.Intrinsic == I.Name)
      Notes.push_back("The generator asks: " + Found.Question);
  if (!Siblings.empty()) {
    std::vector<std::string> Own = spellProperties(I.Resolved),
                             Lacked = spellProperties(Siblings[0]->Resolved);
    erase_if(Lacked,
             [&](const std::string &Each) { return is_contained(Own, Each); });
    if (!Lacked.empty())
      Notes.push_back(formatv("Unlike {}, its definition lacks {}.",
                              Siblings[0]->Name, join(Lacked, ", ")));
  }
  bool HasMeaning = !getMeanings(M, I).empty(),
       HasRules = !getRules(M, I).empty();
  for (const IntrinsicInfo *Sibling : Siblings) {
    if (auto Meanings = getMeanings(M, *Sibling);
        !HasMeaning && !Meanings.empty()) {
      Notes.push_back(formatv("It has no Meaning, and {} has one at {}:{}.",
                              Sibling->Name, Meanings[0]->Where.getFile(),
                              Meanings[0]->Where.getLine()));
      HasMeaning = true;
    }
    if (auto Rules = getRules(M, *Sibling); !HasRules && !Rules.empty()) {
      Notes.push_back(formatv(
          "It has no rules, and {} has {}.", Sibling->Name,
          join(map_range(Rules, [](const Fold *Rule) { return Rule->Name; }),
               ", ")));
      HasRules = true;
    }
  }
  return Notes;
}

void query::printChecklist(const Model &M, const IntrinsicInfo &I, bool AsJSON,
                           raw_ostream &OS) {
  std::vector<const IntrinsicInfo *> Siblings = findSiblings(M, I);
  std::vector<Item> Items = listItems(M, I, Siblings);
  std::vector<std::string> Notes = listNotes(M, I, Siblings);
  auto Names = to_vector(map_range(
      Siblings, [](const IntrinsicInfo *Each) { return Each->Name; }));
  if (AsJSON) {
    json::Array Records;
    for (const Item &Each : Items)
      Records.push_back(
          json::Object{{"text", toText(Each.Record)},
                       {"only_if", Each.Obstacle},
                       {"sibling", Each.Sibling->Name},
                       {"file", toText(Each.Stated->Where.getFile())},
                       {"line", Each.Stated->Where.getLine()}});
    OS << json::Value(json::Array{
        json::Object{{"target", M.TargetName},
                     {"name", I.Name},
                     {"siblings", json::Array(Names)},
                     {"records", std::move(Records)},
                     {"notes", json::Array(map_range(Notes, toText))}}});
    return;
  }

  OS << comment(0, Siblings.empty()
                       ? "No intrinsic is like " + I.Name + "."
                       : I.Name + " is most like " + join(Names, ", ") + ". " +
                             (Items.empty()
                                  ? "It has every kind of fact that they have."
                                  : "Keep a record only if it is true of this "
                                    "intrinsic too."));
  for (const Item &Each : Items)
    OS << '\n'
       << comment(0, formatv("As for {}, at {}:{}.{}", Each.Sibling->Name,
                             Each.Stated->Where.getFile(),
                             Each.Stated->Where.getLine(),
                             Each.Obstacle.empty()
                                 ? ""
                                 : " Use it only if " + Each.Obstacle + ":"))
       << (Each.Obstacle.empty() ? "" : "// ") << Each.Record << '\n';
  for (const std::string &Note : Notes)
    OS << '\n' << comment(0, Note);
}
