//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-accesses: the memory that each call accesses.
///
//===----------------------------------------------------------------------===//

#include "Accesses/Accesses.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static std::string emitOperand(unsigned Number) {
  return formatv("CB.getArgOperand({})", Number);
}

static Phrase emitType(const Access &A) {
  switch (A.Covers) {
  case Access::SizeOfResult:
    return "getDataType(&CB)";
  case Access::SizeOfOperand:
    return call("getDataType", {emitOperand(A.SizeNumber)});
  case Access::FixedBytes:
    return call("getTypeOfBytes", {"CB", utostr(A.SizeNumber)});
  case Access::BytesInOperand:
    return call("getTypeOfBytes",
                {"CB", call("getImmediate", {emitOperand(A.SizeNumber)})});
  }
  llvm_unreachable("unknown kind of size");
}

static Phrase emitAccess(const Access &A) {
  Phrases Traits;
  for (Access::Trait T : A.Traits)
    Traits.emplace_back("CallAccess::" + Access::TraitNames[T]);
  if (A.VolatileIf)
    Traits.push_back(call("volatileIfBit", {emitOperand(A.VolatileIf->Operand),
                                            utostr(A.VolatileIf->Position)}));
  Phrases Fields = {"CallAccess::" + Access::ActionNames[A.Does],
                    "CallAccess::" + Access::PlaceNames[A.At],
                    utostr(A.PlaceNumber), emitType(A)};
  if (!Traits.empty())
    Fields.push_back(list(Traits, " | "));
  return enclose("{", list(Fields, ", "), "}");
}

void isem::emitAccesses(const TargetInfo &M, ArrayRef<Access> Accesses,
                        raw_ostream &OS) {
  emitBanner(M, "memory accesses", "GET_ACCESSES gives getAccesses.", OS);
  Switch Cases;
  forEachCallee(Accesses, [&](ArrayRef<Access> Own, StringRef Heading) {
    Phrases Each;
    append_range(Each, map_range(Own, emitAccess));
    Cases.addReturn(emitIntrinsicID(*Own.front().Callee), Heading,
                    enclose("{", list(Each, ", "), "}"));
  });
  emitSection(
      M, "GET_ACCESSES", {"Runtime/Immediates.h", "Runtime/Accesses.h"},
      doc("Empty if no record says. If the call writes, so does the "
          "first.") +
          defineFunction("inline SmallVector<CallAccess, 2> getAccesses",
                         {"Intrinsic::ID IID", "const CallBase &CB"},
                         Cases.finish("IID", "{}")),
      OS);
}
