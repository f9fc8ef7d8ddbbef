//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs a helper on as much as a pattern says of its operands.
///
//===----------------------------------------------------------------------===//

#include "Term/Interpreter.h"

using namespace llvm;
using namespace llvm::isem;

static bool mayAccept(const Term &Call, ArrayRef<KnownOperand> Operands,
                      StringRef OpenInt, StringRef OpenFP) {
  auto Fix = [&](TypeFacts Type) -> TypeFacts {
    if (Type.Element.empty())
      Type.Element = Type.Classes == TypeFacts::FP ? OpenFP : OpenInt;
    return {Type.Classes, Type.Element, 0, false};
  };
  Circuit C;
  Interpreter I(C);
  I.IsCompileTime = true;
  SmallVector<Values> Numbers;
  for (const KnownOperand &Operand : Operands) {
    TypeFacts Type = Fix(Operand.Type);
    std::optional<ScalarType> Of = ScalarType::of(Type);
    if (!Of)
      return true;
    if (Operand.Constant && !Operand.Constant->fitsInWidth(Of->Width))
      return false;
    std::optional<APInt> Bits =
        Operand.Constant ? Operand.Constant->getBits(*Of) : std::nullopt;
    Numbers.push_back(
        {Type,
         {I.defined(Bits ? C.getConstant(*Of, *Bits) : C.makeVariable(*Of))}});
  }
  const Helper &H = *Call.getHelper();
  Values Result = I.call(H, Numbers,
                         H.Result ? Fix(Call.Type)
                                  : TypeFacts{TypeFacts::Int, "i1", 0, false});
  const Node *Holds = H.Result ? I.InDomain : I.holdsEverywhere(Result);
  return I.Misused || Holds != C.getBool(false);
}

bool isem::declines(const Term &Call, ArrayRef<KnownOperand> Operands) {
  for (StringRef OpenInt : {"i1", "i8", "i16", "i32", "i64"})
    for (StringRef OpenFP : {"half", "bfloat", "float", "double"})
      if (mayAccept(Call, Operands, OpenInt, OpenFP))
        return false;
  return true;
}
