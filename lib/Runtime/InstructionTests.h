//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the records can ask about an instruction.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_INSTRUCTIONTESTS_H
#define ISEM_LIB_RUNTIME_INSTRUCTIONTESTS_H

#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

namespace llvm::isem {

inline unsigned getAccessedAddressSpace(const Instruction &I) {
  unsigned Pointer = isa<StoreInst>(I) ? 1 : 0;
  return I.getOperand(Pointer)->getType()->getPointerAddressSpace();
}

inline uint64_t getAccessedBits(const Instruction &I) {
  Type *Ty = I.getAccessType();
  return I.getDataLayout().getTypeSizeInBits(Ty).getKnownMinValue();
}

/// The address spaces that I is known not to access.
inline SmallVector<ConstantRange, 2> getExcludedRanges(const Instruction &I) {
  SmallVector<ConstantRange, 2> Ranges;
  const MDNode *Bounds = I.getMetadata(LLVMContext::MD_noalias_addrspace);
  auto GetBound = [&](unsigned N) {
    return mdconst::extract<ConstantInt>(Bounds->getOperand(N))->getValue();
  };
  for (unsigned N = 0; Bounds && N + 1 < Bounds->getNumOperands(); N += 2)
    Ranges.emplace_back(GetBound(N), GetBound(N + 1));
  return Ranges;
}

inline bool mayAccess(const Instruction &I, unsigned AddressSpace) {
  return none_of(getExcludedRanges(I), [&](const ConstantRange &Range) {
    return Range.contains(APInt(Range.getBitWidth(), AddressSpace));
  });
}

inline bool excludesFrom(const Instruction &I, unsigned AddressSpace) {
  return any_of(getExcludedRanges(I), [&](const ConstantRange &Range) {
    return Range.getLower() == AddressSpace && !Range.isUpperWrapped();
  });
}

inline bool isInSyncScope(const Instruction &I, ArrayRef<StringRef> Names) {
  std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I);
  return Scope && is_contained(Names, I.getContext().getSyncScopeName(*Scope));
}

inline bool hasOperation(const Instruction &I,
                         ArrayRef<AtomicRMWInst::BinOp> Operations) {
  return is_contained(Operations, cast<AtomicRMWInst>(I).getOperation());
}

/// Whether V comes from an intrinsic that the code generator turns into a
/// constant. A long chain of operands is taken not to.
inline bool usesLateConstant(const Value *V, unsigned Depth = 4) {
  if (const auto *II = dyn_cast<IntrinsicInst>(V))
    return II->getIntrinsicID() == Intrinsic::is_constant ||
           II->getIntrinsicID() == Intrinsic::objectsize;
  return Depth && isa<BinaryOperator, CastInst, CmpInst, SelectInst>(V) &&
         any_of(cast<User>(V)->operands(), [&](const Value *Operand) {
           return usesLateConstant(Operand, Depth - 1);
         });
}

/// The code generator may yet inline the function, with constant arguments.
inline bool isValueZero(const Instruction &I) {
  if (const auto *C = dyn_cast<Constant>(I.getOperand(1)))
    return C->isNullValue();
  return I.getFunction()->hasFnAttribute(Attribute::AlwaysInline) ||
         usesLateConstant(I.getOperand(1));
}

inline bool isVariadicCall(const Instruction &I) {
  const auto &Call = cast<CallBase>(I);
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  if (Callee && Callee->isIntrinsic())
    return false;
  return Call.getFunctionType()->isVarArg() || (Callee && Callee->isVarArg());
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_INSTRUCTIONTESTS_H
