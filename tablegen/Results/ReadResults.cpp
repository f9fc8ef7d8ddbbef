//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads what is known of results, and checks that generated code can use it.
///
//===----------------------------------------------------------------------===//

#include "Results/Results.h"
#include "Target/ReadConditions.h"
#include "Target/ReadFacts.h"
#include "Term/TermParser.h"
#include "Term/TypeBinding.h"
#include "llvm/ADT/StringSwitch.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

StringRef isem::getBoundsFunction(const TermOperator &Op) {
  static constexpr std::pair<StringLiteral, StringLiteral> Renamed[] = {
      {"and", "bitAnd"},
      {"all", "bitAnd"},
      {"or", "bitOr"},
      {"any", "bitOr"},
      {"xor", "bitXor"},
      {"not", "bitNot"},
      {"up_to", "upTo"},
      {"bit_width", "bitWidth"},
      {"zext", "zextOrTrunc"},
      {"trunc", "zextOrTrunc"},
      {"zext_or_trunc", "zextOrTrunc"},
      {"sext", "sextOrTrunc"},
      {"sext_or_trunc", "sextOrTrunc"}};
  StringRef Name = Op.Name;
  for (auto [Own, Function] : Renamed)
    if (Name == Own)
      return Function;
  if (Name.starts_with("icmp_") && Op.Evaluate)
    return "compare";
  return is_contained({"add", "sub", "mul", "shl", "lshr", "ashr", "umin",
                       "umax", "smin", "smax", "ctpop", "select"},
                      Name)
             ? Name
             : "";
}

const Term *isem::findParameterLike(const Term &T, const Definition &D) {
  auto Found = find_if(D.Parameters, [&](const Term &Parameter) {
    return Parameter.Type.hasElementOf(T.Type);
  });
  return Found == D.Parameters.end() ? nullptr : &*Found;
}

static bool isSpan(const Term *T) {
  return T->getOp() && T->getOp()->Name == "up_to";
}

/// Whether \p T is one value plus at most one span, whichever branch it takes.
/// Its values then lie between its least and its greatest, as a proof assumes.
static bool isOneRun(const Term &T) {
  auto IsOpen = [](const Term &Part) {
    return any_of(Part.preorder(), isSpan);
  };
  if (!IsOpen(T))
    return true;
  if (!T.Name.empty() || !T.getOp())
    return false;
  if (T.getOp()->Name == "add")
    return count_if(T.Operands, IsOpen) == 1 && all_of(T.Operands, isOneRun);
  return (isSpan(&T) || T.getOp()->Name == "select") &&
         !IsOpen(T.Operands.front()) && all_of(T.Operands, isOneRun);
}

/// Only the fact itself, and no helper, can ask about the call's setting.
static void checkWorkable(const Definition &D, bool IsHelper,
                          RecordReader &Reader) {
  for (const Term *T : D.Value.preorder()) {
    if (!Reader.ok())
      return;
    if (const Helper *H = T->getHelper(); H && H->Formula)
      checkWorkable(*H->Formula, /*IsHelper=*/true, Reader);
    if (T->getOp() && getBoundsFunction(*T->getOp()).empty())
      Reader.error("the compiler cannot work out the bounds of " +
                   T->getOp()->Name + "; say what it gives with up_to");
    else if (T->getUnknown() || (T->getTest() && IsHelper) ||
             (T->getConstant() &&
              T->getConstant()->K != ConstantSpec::Kind::Int) ||
             (T->Type.Element.empty() && IsHelper &&
              !findParameterLike(*T, D)) ||
             T->Type.Classes != TypeFacts::Int)
      Reader.error(
          "the term of a KnownResult takes only integer operands, "
          "plain numbers, conditions, and helpers on their own operands");
  }
}

static void readBounds(ResultFact &R, RecordReader &Reader, TermScope &Scope) {
  const DagInit *Call = Reader.getDag("Call");
  const IntrinsicInfo &I = *R.Callee;
  if (!Call)
    return;
  checkArity(I.Name, I.Sig.Params.size(), Call->getNumArgs(), Reader);
  for (auto [Index, Operand] : enumerate(Call->getArgs()))
    if (isA(asRecord(Operand), "Literal"))
      R.Literals.push_back(Index);
    else if (!isa<UnsetInit>(Operand))
      Reader.error("an operand of a KnownResult is a name, ? or a Literal");
  if (I.Sig.Results.size() != 1)
    Reader.error(I.Name + " has several results, so none can be a KnownResult");
  R.IsOnlyInCodeGen = Reader.getBit("OnlyInCodeGen");

  TermParser Parser(Scope, Reader, "the term");
  Definition &D = R.Bounds.emplace();
  D.Parameters = Parser.parseParameters(*Call);
  D.Value = Parser.parse(Reader.getDag("Term"), "", TermParser::Role::Meaning);
  Parser.finish(D, I.Sig);
  checkWorkable(D, /*IsHelper=*/false, Reader);
  if (Reader.ok() && !isOneRun(D.Value))
    Reader.error("up_to may only be added to the rest, once in each branch of "
                 "a select, and cannot be named");
}

static FPClassTest readClasses(RecordReader &Reader) {
  FPClassTest Classes = fcNone;
  for (const Record *Def : Reader.getRecords("Classes")) {
    const auto *Known = find_if(FloatClassNames, [&](const auto &Entry) {
      return Entry.first == Def->getName();
    });
    if (Known == std::end(FloatClassNames))
      Reader.error(spellName(*Def) + " is not one of LLVM's classes");
    else
      Classes |= Known->second;
  }
  if (Reader.ok() && Classes == fcNone)
    Reader.error(Reader.getSpelling() + " needs a class, such as fcNan");
  return Classes;
}

static void readNever(ResultFact &R, RecordReader &Reader) {
  R.Never = readClasses(Reader);
  R.IsCanonical = Reader.is("ResultIsCanonical");
  for (const Record *Def : Reader.getRecords("Given")) {
    RecordReader Test(*Def, Reader);
    unsigned Operand = readOperand(Test, "Operand", *R.Callee, TypeFacts::FP,
                                   "of floating point");
    R.Given.emplace_back(Operand, readClasses(Test));
  }
}

/// Generated code tests each type by itself, so the overloads must be all that
/// their types can be combined to.
static bool hasAllCombinations(ArrayRef<Overload> Overloads,
                               const Signature &Sig) {
  size_t Combinations = 1;
  for (int Index : seq<int>(Sig.Params.size() + 1)) {
    if (!Sig.at(Index) || !Sig.at(Index)->IsOverloaded)
      continue;
    std::set<std::string> Elements;
    std::set<std::optional<unsigned>> Sizes;
    for (const Overload &Types : Overloads) {
      Elements.insert(Types[Index].Element);
      Sizes.insert(Types[Index].NumElements);
    }
    Combinations *= Elements.size() * Sizes.size();
  }
  return Overloads.size() == Combinations;
}

static void findOverloads(ResultFact &R, RecordReader &Reader, TermScope &Scope,
                          ArrayRef<Meaning> Meanings) {
  const IntrinsicInfo &I = *R.Callee;
  StringSet<> Allowed;
  for (const Record *Type : Reader.getRecords("Types"))
    Allowed.insert(Scope.Signatures.readType(*Type, Reader).Facts.Element);
  auto Fits = [&](const Overload &Types) {
    return (!R.Bounds || TypeBinding().bind(*R.Bounds, Types)) &&
           all_of(seq<int>(Types.size()), [&](int Index) {
             return Allowed.empty() || !I.Sig.at(Index)->IsOverloaded ||
                    Allowed.contains(Types[Index].Element);
           });
  };
  for (const Meaning &Each : Meanings)
    copy_if(Each.Overloads, std::back_inserter(R.Overloads), Fits);

  if (Meanings.empty() && R.Waiver.empty())
    Reader.error(I.Name + " has no meaning to prove this from; give it one, or "
                          "give the fact a `waiver` that cites its source");
  else if (R.Overloads.empty() && !(Meanings.empty() && Allowed.empty()))
    Reader.error("the fact fits no overload that a meaning of " + I.Name +
                 " lists");
  else if (!Meanings.empty() && !hasAllCombinations(R.Overloads, I.Sig))
    Reader.error("the meanings of " + I.Name +
                 " list only some combinations "
                 "of their types; state the fact for each with `types`");
}

std::vector<ResultFact> isem::readResults(RecordSet &Records, TermScope &Scope,
                                          const Meanings &Known) {
  // What the project has proved rests on its own meaning.
  for (IntrinsicInfo &I : Scope.Target.Intrinsics)
    if (any_of(Known.of(I), [](const Meaning &M) {
          return M.Where.isOfFork() && !M.Spelling.empty();
        }))
      erase_if(I.Facts, [](const Fact &F) {
        return F.K == Fact::Kind::Result && !F.Where.isOfFork();
      });

  std::vector<ResultFact> Facts;
  auto Read = [&](const IntrinsicInfo &I, const Fact &F, RecordReader &Reader) {
    if (!Reader.is("ResultFact"))
      return;
    bool IsOfFloats = Reader.is("ResultIsNever");
    unsigned Wanted = IsOfFloats ? TypeFacts::FP : TypeFacts::Int;
    if (I.Sig.Results.empty() ||
        !(I.Sig.getFacts(I.Sig.Results[0]).Classes & Wanted))
      return Reader.error(I.Name + " does not return " +
                          (IsOfFloats ? "floating point" : "an integer"));
    if (I.TargetPrefix.empty())
      return Reader.error("LLVM asks a target only about its own intrinsics, "
                          "which " +
                          I.Name + " is not");
    ResultFact R;
    R.Callee = &I;
    R.Stated = &F;
    R.Waiver = StringRef(Reader.getText("Waiver")).trim();
    checkTests(F.When, nullptr, Reader);
    if (IsOfFloats)
      readNever(R, Reader);
    else if (Reader.is("ResultIs"))
      readBounds(R, Reader, Scope);
    else if (R.BackendBound = Reader.getText("Bound");
             R.BackendBound.empty() || R.Waiver.empty())
      Reader.error("BackendBoundsResult needs an expression and a waiver");
    if (Reader.ok())
      findOverloads(R, Reader, Scope, Known.of(I));
    if (Reader.ok())
      Facts.push_back(std::move(R));
  };
  forEachFact(Scope.Target, Records, Fact::Kind::Result, Read);
  return Facts;
}
