//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the generated tables into the forms that the AMDGPU backend asks in. An
/// empty answer leaves the question to the backend's own code. All is inline,
/// because two of the backend's libraries need it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_BACKEND_AMDGPUTABLES_H
#define ISEM_LIB_BACKEND_AMDGPUTABLES_H

#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

#define GET_TABLES
#include "AMDGPUGenTables.inc"

namespace llvm::isem {

//===--- Uniformity -------------------------------------------------------===//

inline bool mayBeDivergent(Intrinsic::ID IID) {
  return AMDGPU::getUniformity(IID) == AMDGPU::UniformityKind::Divergent;
}

inline std::optional<bool> isStatedUniform(Intrinsic::ID IID) {
  if (auto Answer = AMDGPU::getUniformityIfStated(IID))
    return *Answer == AMDGPU::UniformityKind::AlwaysUniform;
  return std::nullopt;
}

/// The uniformity of \p V, if it is a call that has a better one than its
/// intrinsic has in general.
inline std::optional<AMDGPU::UniformityKind>
refineUniformity(const Value &V, const MCSubtargetInfo &STI) {
  const auto *Call = dyn_cast<IntrinsicInst>(&V);
  if (!Call)
    return std::nullopt;
  AMDGPU::UniformityKind Exact = AMDGPU::getUniformity(*Call, STI);
  if (Exact == AMDGPU::getUniformity(Call->getIntrinsicID()))
    return std::nullopt;
  return Exact;
}

inline bool isRefinedToUniform(const Value &V, const MCSubtargetInfo &STI) {
  return refineUniformity(V, STI) == AMDGPU::UniformityKind::AlwaysUniform;
}

//===--- Pointers ---------------------------------------------------------===//

inline std::optional<bool> collectAddresses(const IntrinsicInst &Call,
                                            SmallVectorImpl<Value *> &Addresses,
                                            Type *&AccessType) {
  Intrinsic::ID IID = Call.getIntrinsicID();
  if (!AMDGPU::hasAddressingModeIfStated(IID, 0).has_value())
    return std::nullopt;
  size_t Before = Addresses.size();
  for (const Use &Operand : Call.args())
    if (AMDGPU::hasAddressingMode(IID, Operand.getOperandNo()) &&
        Operand->getType()->isPointerTy())
      Addresses.push_back(Operand);
  AccessType = Call.getType();
  return Addresses.size() != Before;
}

inline std::optional<bool>
collectInferredOperands(Intrinsic::ID IID, SmallVectorImpl<int> &Operands) {
  if (!AMDGPU::hasInferredSpaceIfStated(IID, 0).has_value())
    return std::nullopt;
  // There is no call to count the operands of, but each has a descriptor.
  SmallVector<Intrinsic::IITDescriptor> Descriptors;
  Intrinsic::getIntrinsicInfoTableEntries(IID, Descriptors);
  size_t Before = Operands.size();
  for (unsigned Operand : seq(Descriptors.size()))
    if (AMDGPU::hasInferredSpace(IID, Operand))
      Operands.push_back(Operand);
  return Operands.size() != Before;
}

inline bool accepts(AMDGPU::AcceptedInferredSpacesKind Spaces, unsigned Space) {
  using Kind = AMDGPU::AcceptedInferredSpacesKind;
  switch (Spaces) {
  case Kind::None:
    return false;
  case Kind::Global:
    return Space == AMDGPUAS::GLOBAL_ADDRESS;
  case Kind::GlobalOrConstant:
    return Space == AMDGPUAS::GLOBAL_ADDRESS ||
           Space == AMDGPUAS::CONSTANT_ADDRESS;
  case Kind::Any:
    return true;
  }
  llvm_unreachable("every answer is handled");
}

inline bool refusesInferredSpace(const IntrinsicInst &Call,
                                 const Value *Inferred) {
  auto Spaces = AMDGPU::getAcceptedSpacesIfStated(Call.getIntrinsicID());
  return Spaces &&
         !accepts(*Spaces, Inferred->getType()->getPointerAddressSpace());
}

/// Gives \p Call the pointer \p Inferred in place of \p Flat, and returns it.
/// Returns null if it has to keep \p Flat.
inline std::optional<Value *> useInferredSpace(IntrinsicInst &Call, Value *Flat,
                                               Value *Inferred) {
  Intrinsic::ID IID = Call.getIntrinsicID();
  if (!AMDGPU::getAcceptedSpacesIfStated(IID))
    return std::nullopt;
  Use *Operand = find_if(Call.args(), [&](const Use &U) {
    return U == Flat && AMDGPU::hasInferredSpace(IID, U.getOperandNo());
  });
  if (Operand == Call.arg_end() || refusesInferredSpace(Call, Inferred))
    return nullptr;

  FunctionType *Old = Call.getFunctionType();
  SmallVector<Type *> Parameters(Old->params()), Overloads;
  Parameters[Operand->getOperandNo()] = Inferred->getType();
  if (!findOverloads(
          IID,
          FunctionType::get(Old->getReturnType(), Parameters, Old->isVarArg()),
          Overloads))
    return nullptr;
  Operand->set(Inferred);
  Call.setCalledFunction(
      Intrinsic::getOrInsertDeclaration(Call.getModule(), IID, Overloads));
  return &Call;
}

//===--- Memory -----------------------------------------------------------===//

/// The properties of a call do not tell whether it is atomic or volatile, even
/// for an intrinsic. Only the table rules that out.
inline bool maySynchronize(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return I.isAtomic() || I.isVolatile();
  return Call->mayReadOrWriteMemory() &&
         AMDGPU::getClobbering(Call->getIntrinsicID()) ==
             AMDGPU::ClobbersMemoryKind::Always;
}

/// Whether \p F may wait for another wave to write memory.
inline bool maySynchronize(const Function &F) {
  // The backend asks once for each load and each call before it.
  constexpr unsigned MaxInstructions = 4096;
  unsigned Seen = 0;
  return any_of(instructions(F), [&](const Instruction &I) {
    return maySynchronize(I) || ++Seen > MaxInstructions;
  });
}

inline std::optional<bool> clobbersNoMemory(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call)
    return std::nullopt;
  auto When = AMDGPU::getClobberingIfStated(Call->getIntrinsicID());
  if (!When)
    return std::nullopt;
  return *When == AMDGPU::ClobbersMemoryKind::Never ||
         (*When == AMDGPU::ClobbersMemoryKind::WithAtomics &&
          !maySynchronize(*I.getFunction()));
}

/// Whether a store writes the same without the element \p Index of \p Data.
inline bool isPadding(Value *Data, unsigned Index,
                      AMDGPU::BufferStorePaddingKind Padding) {
  Value *Element = findScalarElement(Data, Index);
  if (isa_and_nonnull<UndefValue>(Element))
    return true;
  if (Padding == AMDGPU::BufferStorePaddingKind::Zero)
    return isa_and_nonnull<Constant>(Element) &&
           cast<Constant>(Element)->isNullValue();
  if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(Data))
    if (Shuffle->getMaskValue(Index) == Shuffle->getMaskValue(0))
      return true;
  return Element && Element == findScalarElement(Data, 0);
}

inline bool hasUnknownPadding(const IntrinsicInst &Store,
                              const MCSubtargetInfo &STI) {
  return AMDGPU::getStorePaddingIfStated(Store.getIntrinsicID()) &&
         AMDGPU::getStorePadding(Store, STI) ==
             AMDGPU::BufferStorePaddingKind::Unknown;
}

/// The elements that \p Store has to keep. Empty if that is all of them.
inline std::optional<APInt> trimPadding(const IntrinsicInst &Store,
                                        const MCSubtargetInfo &STI) {
  auto Padding = AMDGPU::getStorePadding(Store, STI);
  if (Padding == AMDGPU::BufferStorePaddingKind::Unknown || Store.arg_empty())
    return std::nullopt;
  Value *Data = Store.getArgOperand(0);
  const auto *Vector = dyn_cast<FixedVectorType>(Data->getType());
  if (!Vector)
    return std::nullopt;
  unsigned Kept = Vector->getNumElements();
  while (Kept > 1 && isPadding(Data, Kept - 1, Padding))
    --Kept;
  if (Kept == Vector->getNumElements())
    return std::nullopt;
  return APInt::getLowBitsSet(Vector->getNumElements(), Kept);
}

} // namespace llvm::isem

#endif // ISEM_LIB_BACKEND_AMDGPUTABLES_H
