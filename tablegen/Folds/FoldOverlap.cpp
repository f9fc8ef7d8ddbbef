//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the calls that two rules have in common by unifying their patterns.
///
//===----------------------------------------------------------------------===//

#include "Folds/Fold.h"
#include "Folds/RuleSteps.h"
#include "Term/Interpreter.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

static bool isInteger(const ConstantSpec &C) {
  return C.getClasses() == TypeFacts::Int;
}

/// Empty if no integer of that width matches \p C.
static std::optional<APInt> atWidth(const ConstantSpec &C, unsigned Width) {
  return C.fitsInWidth(Width) ? C.getBits({Width}) : std::nullopt;
}

bool isem::subsumes(const ConstantSpec &Wide, const ConstantSpec &Narrow,
                    const TypeFacts &Type) {
  if (std::optional<unsigned> Width = Type.getIntWidth();
      Width && isInteger(Wide) && isInteger(Narrow))
    return atWidth(Wide, *Width) == atWidth(Narrow, *Width);
  switch (Wide.K) {
  case Kind::AnyConstant:
    return true;
  case Kind::Literal:
    return Narrow.isNumber();
  case Kind::Undef:
    return Narrow.K == Kind::Undef || Narrow.K == Kind::Poison;
  case Kind::AnyZeroFP:
    return Narrow.K == Wide.K || (Narrow.K == Kind::FP && Narrow.FP == 0);
  default:
    return Narrow == Wide;
  }
}

static bool intersect(const ConstantSpec &A, const ConstantSpec &B,
                      const TypeFacts &Type) {
  if (subsumes(A, B, Type) || subsumes(B, A, Type))
    return true;
  // One and AllOnes, say, are the same constant in i1.
  if (isInteger(A) && isInteger(B) && !Type.getIntWidth())
    for (unsigned Width : {1, 8, 16, 32, 64})
      if (atWidth(A, Width) && atWidth(A, Width) == atWidth(B, Width))
        return true;
  return false;
}

namespace {

/// Groups the patterns that must describe one value for a call to match.
class Unifier {
public:
  /// Makes \p Root the same call as every root added before. Names are local to
  /// each root. Returns false if no call can match them all.
  bool add(const Term &Root) {
    StringMap<unsigned> &Names = NamesOfRoot.emplace_back();
    unsigned Id = number(Root, Names);
    Pending.emplace_back(0, Id);
    while (!Pending.empty()) {
      auto [A, B] = Pending.pop_back_val();
      if (!merge(Equal.findLeader(A), Equal.findLeader(B)))
        return false;
    }
    std::vector<Visit> Visits(Values.size(), Visit::NotYet);
    return isAcyclic(0, Visits);
  }

  /// Text that is equal for two rules only if they give the same result.
  std::string getResultKey(const Fold &Rule, unsigned RootIndex) const {
    std::string Key = utostr(unsigned(Rule.Does)) + utostr(Rule.Operand);
    if (Rule.DemandsBits)
      Key += " bits";
    if (Rule.CopiesFlags)
      Key += " flags";
    for (const std::string &Name : Rule.FlagSources)
      Key +=
          " " + utostr(Equal.findLeader(NamesOfRoot[RootIndex].lookup(Name)));
    if (Rule.Does == Fold::Action::Erase)
      return Key;
    return Key + getKey(Rule.Value, NamesOfRoot[RootIndex]);
  }

  /// False if a helper of the rule is sure to turn the common calls down.
  bool mayFire(const Fold &Rule, unsigned RootIndex) const {
    std::vector<const Term *> Calls = Rule.Value.postorder();
    append_range(Calls, make_pointer_range(Rule.Guards));
    return none_of(Calls, [&](const Term *Call) {
      if (!Call->getHelper())
        return false;
      SmallVector<KnownOperand> Operands;
      for (const Term &Operand : Call->Operands) {
        const Value &V = Values[Equal.findLeader(
            NamesOfRoot[RootIndex].lookup(Operand.Name))];
        Operands.push_back({V.Constant, V.Type});
      }
      return declines(*Call, Operands);
    });
  }

private:
  enum class Visit { NotYet, Open, Done };

  struct Value {
    /// A call or an instruction that makes it.
    const Term *Maker = nullptr;
    SmallVector<unsigned> Operands;
    /// The narrowest one known.
    const ConstantSpec *Constant = nullptr;
    TypeFacts Type;
  };

  unsigned number(const Term &P, StringMap<unsigned> &Names) {
    unsigned Id = Values.size();
    Values.push_back({P.isInstruction() ? &P : nullptr,
                      {},
                      P.getConstant() ? &*P.getConstant() : nullptr,
                      P.Type});
    Equal.grow(Values.size());
    if (!P.Name.empty())
      Pending.emplace_back(Id, Names.try_emplace(P.Name, Id).first->second);
    for (const Term &Answer : P.Match.Answers)
      number(Answer, Names);
    for (const Term &Operand : P.Operands) {
      unsigned OperandId = number(Operand, Names);
      Values[Id].Operands.push_back(OperandId);
    }
    return Id;
  }

  bool merge(unsigned IdA, unsigned IdB) {
    if (IdA == IdB)
      return true;
    Value A = Values[IdA];
    const Value &B = Values[IdB];
    if (!A.Type.narrow(B.Type) ||
        (A.Maker && B.Maker && !A.Maker->isSameOperationAs(*B.Maker)) ||
        (A.Constant && B.Constant &&
         !intersect(*A.Constant, *B.Constant, A.Type)))
      return false;
    for (auto [OperandA, OperandB] : zip(A.Operands, B.Operands))
      Pending.emplace_back(OperandA, OperandB);
    if (!A.Maker) {
      A.Maker = B.Maker;
      A.Operands = B.Operands;
    }
    if (B.Constant &&
        (!A.Constant || subsumes(*A.Constant, *B.Constant, A.Type)))
      A.Constant = B.Constant;
    Values[Equal.join(IdA, IdB)] = A;
    return !(A.Maker && A.Constant);
  }

  /// No value is an operand of itself.
  bool isAcyclic(unsigned Id, std::vector<Visit> &Visits) const {
    Id = Equal.findLeader(Id);
    if (Visits[Id] != Visit::NotYet)
      return Visits[Id] == Visit::Done;
    Visits[Id] = Visit::Open;
    for (unsigned Operand : Values[Id].Operands)
      if (!isAcyclic(Operand, Visits))
        return false;
    Visits[Id] = Visit::Done;
    return true;
  }

  static std::string getKey(const ConstantSpec &C) {
    return " const " + utostr(unsigned(C.K)) + " " + itostr(C.Int) + " " +
           utohexstr(bit_cast<uint64_t>(C.FP));
  }

  std::string getKey(const Term &E, const StringMap<unsigned> &Names) const {
    if (E.getConstant())
      return getKey(*E.getConstant());
    if (!E.Name.empty()) {
      unsigned Id = Equal.findLeader(Names.lookup(E.Name));
      const ConstantSpec *C = Values[Id].Constant;
      // NaN and Undef match more than the value that they build.
      if (C && C->isOneValue() && C->K != Kind::NaN && C->K != Kind::Undef)
        return getKey(*C);
      return " value " + utostr(Id);
    }
    std::string Key = " (" + (E.getCallee() ? E.getCallee()->Name
                              : E.getOp()   ? E.getOp()->Opcode
                                            : E.getHelper()->Name);
    // The operands of a cast do not say what it gives.
    if (E.getOp() && E.getOp()->IsCast)
      Key += " to " + E.Required.Element;
    for (const Term &Operand : E.Operands)
      Key += getKey(Operand, Names);
    return Key + ")";
  }

  std::vector<Value> Values;
  IntEqClasses Equal;
  SmallVector<std::pair<unsigned, unsigned>> Pending;
  SmallVector<StringMap<unsigned>, 2> NamesOfRoot;
};

} // namespace

bool isem::canMatch(const Fold &Rule) { return Unifier().add(Rule.Root); }

bool isem::conflict(const Fold &A, const Fold &B, const Universe &Worlds) {
  std::vector<Term> VariantsOfB = B.Root.getVariants();
  for (const Term &VariantA : A.Root.getVariants())
    for (const Term &VariantB : VariantsOfB) {
      Unifier Both;
      if (Both.add(VariantA) && Both.add(VariantB) && Both.mayFire(A, 0) &&
          Both.mayFire(B, 1) &&
          Both.getResultKey(A, 0) != Both.getResultKey(B, 1))
        return Worlds.find(Condition::allOf({A.When, B.When})).has_value();
    }
  return false;
}

/// \p Seen maps each name of the wide pattern to what it has matched.
static bool covers(const Term &Wide, const Term &Narrow,
                   StringMap<const Term *> &Seen) {
  if (!Wide.Name.empty()) {
    auto [First, IsFirst] = Seen.try_emplace(Wide.Name, &Narrow);
    if (!IsFirst && (Narrow.Name.empty() || Narrow.Name != First->second->Name))
      return false;
  }
  if ((Wide.Match.OneUse && !Narrow.Match.OneUse) ||
      !Wide.Match.OneOfTypes.empty() || !Wide.Required.includes(Narrow.Type) ||
      !llvm::includes(Narrow.Match.Flags, Wide.Match.Flags))
    return false;
  if (Wide.getConstant())
    return Narrow.getConstant() &&
           subsumes(*Wide.getConstant(), *Narrow.getConstant(), Narrow.Type);
  return Wide.isVariable() ||
         (Wide.isSameOperationAs(Narrow) &&
          all_of(zip_equal(Wide.Operands, Narrow.Operands), [&](auto Pair) {
            return covers(std::get<0>(Pair), std::get<1>(Pair), Seen);
          }));
}

bool isem::shadows(const Fold &Earlier, const Fold &Later,
                   const Universe &Worlds) {
  if (Earlier.mayDecline() || (Later.AllowsStrictFP && !Earlier.AllowsStrictFP))
    return false;
  std::vector<Term> WideVariants = Earlier.Root.getVariants();
  return all_of(Later.Root.getVariants(),
                [&](const Term &Narrow) {
                  return any_of(WideVariants, [&](const Term &Wide) {
                    StringMap<const Term *> Seen;
                    return covers(Wide, Narrow, Seen);
                  });
                }) &&
         Worlds.implies(Later.When, Earlier.When);
}
