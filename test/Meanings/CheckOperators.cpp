//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Asks Z3 whether an operator's form for the solver differs from its evaluator
/// on any edge values. There is one question for each operator.
///
//===----------------------------------------------------------------------===//

#include "EdgeValues.h"
#include "Solver.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::isem;

/// The result's type, and then each operand's.
using Types = SmallVector<ScalarType, 4>;

static std::vector<Types> getTypes(const TermOperator &Op) {
  std::vector<TypeFacts> Candidates = {{TypeFacts::Pointer, "ptr", 0, false}};
  for (const char *Name : {"i1", "i16", "i32", "i64"})
    Candidates.push_back({TypeFacts::Int, Name, 0, false});
  for (const char *Name : {"half", "bfloat", "float", "double"})
    Candidates.push_back({TypeFacts::FP, Name, 0, false});

  std::vector<Signature> Choices = {Op.Sig};
  for (auto [Index, Allowed] : enumerate(Op.Sig.Overloads)) {
    // The others are shapes.
    auto Uses = [Index = Index](const TypeSpec &Spec) {
      return Spec.ElementFrom == Index;
    };
    if (none_of(concat<const TypeSpec>(Op.Sig.Results, Op.Sig.Params), Uses))
      continue;
    std::vector<Signature> Extended;
    for (const Signature &Choice : Choices)
      for (const TypeFacts &Type : Candidates)
        if (Allowed.includes(Type))
          Extended.emplace_back(Choice).Overloads[Index] = Type;
    Choices = std::move(Extended);
  }

  std::vector<Types> All;
  for (const Signature &Sig : Choices) {
    Types Each;
    for (const TypeSpec &Spec : concat<const TypeSpec>(Sig.Results, Sig.Params))
      Each.push_back(ScalarType::of(Sig.getFacts(Spec)).value_or(ScalarType()));
    if (Op.allowsWidths(Each[0].Width, Each[1].Width))
      All.push_back(Each);
  }
  return All;
}

/// An i32 that comes last may be the code of a predicate.
static std::vector<APInt> getEdgesOfLast(ScalarType Type) {
  std::vector<APInt> Edges = getEdgeValues(Type);
  for (unsigned Code = 0; Code != 43 && Type == ScalarType{32}; ++Code)
    Edges.emplace_back(32, Code);
  return Edges;
}

/// Every pair of edges. A third operand goes round its edges meanwhile.
static std::vector<SmallVector<APInt, 3>> getOperands(ArrayRef<ScalarType> Of) {
  std::vector<SmallVector<APInt, 3>> All(1);
  for (ScalarType Type : Of.take_front(2)) {
    std::vector<SmallVector<APInt, 3>> Extended;
    for (const APInt &Edge :
         Of.size() == 1 ? getEdgesOfLast(Type) : getEdgeValues(Type))
      for (const SmallVector<APInt, 3> &Earlier : All)
        Extended.emplace_back(Earlier).push_back(Edge);
    All = std::move(Extended);
  }
  if (Of.size() == 3) {
    std::vector<APInt> Edges = getEdgesOfLast(Of.back());
    for (auto [Index, Operands] : enumerate(All))
      Operands.push_back(Edges[(Index + Index / Edges.size()) % Edges.size()]);
  }
  return All;
}

/// Returns how many cases agree.
static Expected<unsigned> check(const TermOperator &Op, const Solver &S) {
  Circuit C;
  // The circuit evaluates an operation on constants, so the solver is given
  // variables that must equal them.
  DenseMap<const Node *, const Node *> Variables;
  const Node *AreEqual = C.getBool(true), *Differs = C.getBool(false);
  unsigned Cases = 0;
  for (const Types &Each : getTypes(Op))
    for (ArrayRef<APInt> Numbers : getOperands(ArrayRef(Each).drop_front())) {
      SmallVector<const Node *> Constants, Hidden;
      for (auto [Type, Bits] : zip_equal(drop_begin(Each), Numbers)) {
        Constants.push_back(C.getConstant(Type, Bits));
        const Node *&Variable = Variables[Constants.back()];
        if (!Variable) {
          Variable = C.makeVariable(Type);
          AreEqual = C.all(AreEqual, C.equal(Variable, Constants.back()));
        }
        Hidden.push_back(Variable);
      }
      Differs = C.any(Differs, C.negate(C.equal(C.apply(Op, Constants, Each[0]),
                                                C.apply(Op, Hidden, Each[0]))));
      ++Cases;
    }

  std::optional<Assignment> Found;
  if (Error E = S.solve(C, *C.all(AreEqual, Differs)).moveInto(Found))
    return E;
  if (Found || !Cases)
    return createStringError(Found ? "they differ" : "no type fits");
  return Cases;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  ExitOnError Check("error: ");
  Solver S{Check(errorOrToExpected(sys::findProgramByName("z3"))), 60};
  unsigned Cases = 0, Operators = 0;
  for (const TermOperator &Op : makeScalarOperators()) {
    Check.setBanner("error: " + Op.Name + ": ");
    Cases += Check(check(Op, S));
    ++Operators;
  }
  outs() << Operators << " operators agree in " << Cases << " cases\n";
}
