//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints one intrinsic, topic by topic.
///
//===----------------------------------------------------------------------===//

#include "Describe.h"
#include "Export/JSONFormat.h"
#include "Host/HostLLVM.h"
#include "Lookup.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

using Kind = Fact::Kind;

/// The rules that can fire here, each with what is left of its condition.
static std::vector<std::pair<const Fold *, Condition>>
getRulesIn(const Setting &Here, const Model &M, const IntrinsicInfo &I) {
  std::vector<std::pair<const Fold *, Condition>> Rules;
  for (const Fold *Rule : getRules(M, I))
    if (std::optional<Condition> Rest = Here.narrow(Rule->When))
      Rules.emplace_back(Rule, *Rest);
  return Rules;
}

static std::vector<std::string> spellOverloads(const Meaning &Each) {
  std::vector<std::string> Overloads;
  append_range(Overloads, map_range(Each.Overloads, isem::spell));
  return Overloads;
}

namespace {

class Printer {
public:
  Printer(const Model &M, const IntrinsicInfo &Whole, const Setting &Here,
          raw_ostream &OS)
      : M(M), Whole(Whole), I(Here.narrow(Whole)), Here(Here), OS(OS) {}

  void print();

private:
  void heading(StringRef Title) { OS << '\n' << Title << '\n'; }
  void item(const Twine &Text) { OS << "  " << Text << '\n'; }
  void detail(const Twine &Text) { OS << "    " << Text << '\n'; }
  void cite(const Origin &Where, StringRef Reason);
  /// Prints the facts on \p Topics, and returns whether there were any.
  bool printFacts(ArrayRef<Kind> Topics);
  std::string listInputs(InputMask Mask) const;
  std::string describe(const Fact &F) const;

  void printMeanings();
  void printCallbacks();
  void printLifetime();
  void printEffects();
  void printTables();
  void printRules();

  const Model &M;
  /// What the model's other parts point to.
  const IntrinsicInfo &Whole;
  /// The same with only what holds here.
  const IntrinsicInfo I;
  const Setting &Here;
  raw_ostream &OS;
};

} // namespace

void Printer::cite(const Origin &Where, StringRef Reason) {
  std::string Text = formatv("{}:{}", Where.getFile(), Where.getLine());
  // A reason may have several lines.
  SmallVector<StringRef> Words;
  SplitString(Reason, Words);
  detail(Words.empty() ? Text : Text + ": " + join(Words, " "));
}

static std::string spellValue(int Index) {
  return Index ? "operand " + itostr(Index - 1) : "the result";
}

std::string Printer::listInputs(InputMask Mask) const {
  return join(map_range(M.Needs.getInputs(Mask),
                        [](const ImplicitInput *Input) {
                          return Input->Name + " (" + Input->Attribute + ")";
                        }),
              ", ");
}

std::string Printer::describe(const Fact &F) const {
  bool IsOfCall = F.Index == Fact::FunctionIndex;
  switch (F.K) {
  case Kind::Reads: {
    InputMask Read = InputMask(1) << F.ReadInput;
    return "reads " + listInputs(Read) +
           (F.Inputs == Read
                ? ""
                : ", and so needs " + listInputs(F.Inputs & ~Read));
  }
  case Kind::Needs:
    return "needs " + listInputs(F.Inputs);
  case Kind::NeedsNothing:
    return "needs none";
  case Kind::NamesRegister:
    return spellValue(F.Index) + " names a register";
  case Kind::Leaf:
    return "calls no function";
  case Kind::CallsOut:
    return "may call any function";
  case Kind::NoFree:
    return IsOfCall ? "frees nothing"
                    : "frees nothing through " + spellValue(F.Index);
  case Kind::MayFree:
    return IsOfCall ? "may free memory"
                    : "may free memory through " + spellValue(F.Index);
  case Kind::NoFreeObj:
    return "what " + spellValue(F.Index) + " points to is " +
           (F.Index ? "not freed during the call" : "never freed");
  case Kind::MayBeFreed:
    return "what " + spellValue(F.Index) + " points to may be freed";
  case Kind::MustNotMerge:
    return spellValue(F.Index) + " must not pass through a phi or select";
  case Kind::MayMerge:
    return spellValue(F.Index) + " may pass through a phi or select";
  default:
    return F.Spelling +
           (I.isCorrection(F) ? " corrects LLVM" : " agrees with LLVM");
  }
}

bool Printer::printFacts(ArrayRef<Kind> Topics) {
  bool Printed = false;
  for (const Fact &F : I.Facts)
    if (is_contained(Topics, F.Topic)) {
      item(F.isReadLater() ? F.Spelling : describe(F) + spellWhen(F.When));
      cite(F.Where, F.Reason);
      Printed = true;
    }
  return Printed;
}

void Printer::printMeanings() {
  constexpr size_t MaxOverloadsShown = 6;
  heading("Meaning");
  std::vector<const Meaning *> Meanings = getMeanings(M, Whole);
  if (Meanings.empty())
    item("no record gives one");
  for (const Meaning *Each : Meanings) {
    item(Each->Spelling.empty() ? "the input that it reads" : Each->Spelling);
    std::vector<std::string> Overloads = spellOverloads(*Each);
    if (Overloads.size() > MaxOverloadsShown) {
      size_t More = Overloads.size() - MaxOverloadsShown + 1;
      Overloads.resize(MaxOverloadsShown);
      Overloads.back() = "and " + utostr(More) + " more";
    }
    if (!I.Sig.Overloads.empty())
      detail("for " + join(Overloads, "; "));
    cite(Each->Where, Each->Source);
  }
}

void Printer::printCallbacks() {
  heading("Callbacks");
  if (printFacts({Kind::Leaf}))
    return;
  if (const Fact *Elsewhere = Whole.find(Kind::CallsOut)) {
    item("calls no function here");
    cite(Elsewhere->Where, Elsewhere->Reason);
  } else {
    item(I.mayCallOutIn({}) ? "may call any function, because it lacks "
                              "nocallback and no record says more"
                            : "calls no function, as its definition says");
  }
}

void Printer::printLifetime() {
  heading("Lifetime");
  if (!I.find(Kind::NoFree) && !I.find(Kind::MayFree))
    item(I.Resolved.has(Property::NoFree)
             ? "frees nothing, as its definition says"
             : "its definition lacks nofree");
  printFacts({Kind::NoFree, Kind::NoFreeObj});
}

void Printer::printEffects() {
  heading("Effects");
  std::vector<std::string> Inherited = spellProperties(I.Inherited);
  std::vector<std::string> Resolved = spellProperties(I.Resolved);
  item("inherited: " + join(Inherited, ", "));
  if (Resolved != Inherited)
    item("corrected: " + join(Resolved, ", "));
  printFacts({Kind::Memory, Kind::IsConvergent, Kind::CallsStayApart,
              Kind::Lacks, Kind::MustNotMerge});
}

void Printer::printTables() {
  bool Started = false;
  for (const FactTable &T : M.Tables)
    for (const Answer &A : getAnswers(M, T, I)) {
      // The most cautious answer is no news, unless another stands beside it.
      if (!A.Entry && !A.Position && (T.IsFlag || T.getEntries(I).empty()))
        continue;
      if (!std::exchange(Started, true))
        heading("Tables");
      item(T.Name + ": " + A.Text);
      if (A.Entry)
        cite(A.Entry->Where, A.Entry->Reason);
      else
        cite(T.Where, "");
    }
}

void Printer::printRules() {
  heading("Rules");
  auto Rules = getRulesIn(Here, M, Whole);
  if (Rules.empty())
    item("none");
  for (const auto &[Rule, When] : Rules) {
    item(Rule->Name +
         (Rule->Of ? ", of the family " + Rule->Of->Call.Name : "") + ": " +
         Rule->PatternSpelling + " -> " + Rule->ResultSpelling);
    if (!When.isAlways())
      detail("when " + When.inWords());
    for (const Term &Guard : Rule->Guards)
      detail("if " + Guard.getHelper()->Spelling);
    if (!Rule->WaivedBecause.empty())
      detail("not proved: " + Rule->WaivedBecause);
    cite(Rule->Where, Rule->Reason);
  }

  SmallVector<StringRef> Others;
  for (const Fold &Rule : M.Folds.Rules) {
    auto Calls = [&](const Term &Tree) {
      return any_of(Tree.preorder(),
                    [&](const Term *T) { return T->getCallee() == &Whole; });
    };
    if (&Rule.getCallee() != &Whole &&
        (Calls(Rule.Root) || Calls(Rule.Value)) && Here.narrow(Rule.When))
      Others.push_back(Rule.Name);
  }
  if (!Others.empty())
    item("rules of other intrinsics that match or build it: " +
         join(Others, ", "));
}

void Printer::print() {
  std::string Narrowed = Here.describe();
  OS << I.Name << " (" << M.TargetName << " in LLVM " << getHostVersion()
     << (Narrowed.empty() ? "" : ", ") << Narrowed << ")\n";
  heading("Signature");
  item(spellSignature(I.Sig));
  cite(I.Where, getRecordName(I));
  printMeanings();
  heading("Inputs");
  if (!printFacts({Kind::Needs}))
    item("no record gives it any");
  for (const HiddenArgument &Argument : Here.getHiddenArguments(M, I)) {
    item("needs " + listInputs(M.Needs.Inputs[Argument.Input].Closure) +
         spellWhenRead(Argument));
    cite(Argument.Where, "");
  }
  if (const Fact *Calls = I.find(Kind::CallsOut); I.mayEverCallOut())
    item("needs whatever the function that it calls needs" +
         (Calls ? spellWhen(Calls->When) : ""));
  printFacts({Kind::NamesRegister});
  printCallbacks();
  printLifetime();
  printEffects();
  for (auto [Title, Topic] : {std::pair("Result", Kind::Result),
                              {"Accesses", Kind::Access},
                              {"Valid operands", Kind::ValidOperand}})
    if (any_of(I.Facts, [K = Topic](const Fact &F) { return F.K == K; })) {
      heading(Title);
      printFacts({Topic});
    }
  printTables();
  printRules();
}

void query::printIntrinsic(const Model &M, const IntrinsicInfo &I,
                           const Setting &Here, raw_ostream &OS) {
  Printer(M, I, Here, OS).print();
}

void query::printIntrinsicAsJSON(const Model &M, const IntrinsicInfo &I,
                                 const Setting &Here, raw_ostream &OS) {
  json::OStream J(OS);
  ModelMapper Mapper(M, J);
  J.arrayBegin();
  J.object([&] {
    J.attribute("target", M.TargetName);
    J.attribute("name", I.Name);
    J.attribute("signature", spellSignature(I.Sig));
    // In an object of its own, because a fork's table may have any name.
    Mapper.object("intrinsic", [&] { Mapper.write(Here.narrow(I)); });
    Mapper.objects("hidden_arguments", Here.getHiddenArguments(M, I),
                   [&](const HiddenArgument &A) { Mapper.write(A); });
    Mapper.objects("meanings", getMeanings(M, I), [&](const Meaning *Each) {
      Mapper.write(*Each);
      J.attribute("overloads", json::Array(spellOverloads(*Each)));
    });
    Mapper.objects("folds", getRulesIn(Here, M, I), [&](const auto &Entry) {
      Mapper.write(*Entry.first);
      if (!Entry.second.isAlways())
        Mapper.object("when", [&] { Mapper.write(Entry.second); });
    });
  });
  J.arrayEnd();
}
