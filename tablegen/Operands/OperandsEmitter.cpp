//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-operands: the checks of immediates, for a verifier.
///
//===----------------------------------------------------------------------===//

#include "Operands/Operands.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static std::string emitNumber(uint64_t Value) {
  return utostr(Value) + (int64_t(Value) < 0 ? "U" : "");
}

static Phrase emitFailure(const OperandCheck &Check) {
  Phrase Operand = formatv("CB.getArgOperand({})", Check.Operand);
  Phrases Values;
  switch (Check.K) {
  case OperandCheck::Kind::IsOneOf:
    append_range(Values, map_range(Check.Values, emitNumber));
    return call("!isOneOf", {Operand, enclose("{", list(Values, ", "), "}")});
  case OperandCheck::Kind::HasOnlyBits:
    return call("!hasOnlyBits", {Operand, "0x" + utohexstr(Check.Mask)});
  case OperandCheck::Kind::PicksElements:
    return call(
        "!picksElementsOf",
        {Operand, Check.Vector
                      ? formatv("CB.getArgOperand({})", Check.Vector - 1).str()
                      : "&CB"});
  }
  llvm_unreachable("unknown kind of check");
}

void isem::emitOperandChecks(const TargetInfo &M, ArrayRef<OperandCheck> Checks,
                             raw_ostream &OS) {
  emitBanner(M, "valid operands",
             "GET_OPERAND_CHECKS gives a verifier findInvalidOperand.", OS);
  Switch Cases;
  forEachCallee(Checks, [&](ArrayRef<OperandCheck> Own, StringRef Heading) {
    std::string Body;
    for (const OperandCheck &Check : Own)
      Body += guarded(4, emitFailure(Check),
                      enclose("return ", quoteWithin(Check.Message, 66)));
    Cases.add(emitIntrinsicID(*Own.front().Callee), Heading,
              Body + "    return \"\";\n");
  });
  emitSection(M, "GET_OPERAND_CHECKS", {"Runtime/Immediates.h"},
              doc("What is wrong with an immediate of the call, or nothing.") +
                  defineFunction("inline StringRef findInvalidOperand",
                                 {"Intrinsic::ID IID", "const CallBase &CB"},
                                 Cases.finish("IID", "\"\"")),
              OS);
}
