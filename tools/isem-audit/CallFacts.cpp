//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares the records' accesses and valid operands with a call that compiles.
///
//===----------------------------------------------------------------------===//

#include "CallFacts.h"
#include "MachineEffects.h"
#include "Probe.h"
#include "Runtime/Accesses.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

using Test = OperandCheck::Kind;

/// Each change is a column of the table that the processes share.
constexpr size_t MaxChanges = 12;

void isem::audit::findCallFacts(const Records &R, Subject &I) {
  for (const Access &A : R.Accesses)
    if (A.Callee->Name == I.Name)
      I.Accesses.push_back(&A);
  for (const OperandCheck &Check : R.OperandChecks)
    if (Check.Callee->Name == I.Name)
      I.Checks.push_back(&Check);
}

/// Stored JSON may name any operand, so the call stands in for one that it
/// lacks.
static const Value *getOperand(const CallBase &Call, unsigned Number) {
  return Number < Call.arg_size() ? Call.getArgOperand(Number) : &Call;
}

static const Value *getVector(const OperandCheck &Check, const CallBase &Call) {
  return Check.Vector ? getOperand(Call, Check.Vector - 1) : &Call;
}

bool isem::audit::refuses(const OperandCheck &Check, const CallBase &Call) {
  const Value *Operand = getOperand(Call, Check.Operand);
  return !(Check.K == Test::IsOneOf ? isOneOf(Operand, Check.Values)
           : Check.K == Test::HasOnlyBits
               ? hasOnlyBits(Operand, Check.Mask)
               : picksElementsOf(Operand, getVector(Check, Call)));
}

bool Change::applyTo(CallBase &Call) const {
  const auto *Old = dyn_cast<ConstantInt>(getOperand(Call, Operand));
  if (Old)
    Call.setArgOperand(
        Operand,
        ConstantInt::get(Call.getContext(),
                         APInt(64, GetValue(Call, Old->getLimitedValue()))
                             .zextOrTrunc(Old->getBitWidth())));
  return Old;
}

/// The values that are nearest to valid ones are the likeliest to compile.
static void addRefused(const OperandCheck &Check,
                       SmallVectorImpl<Change> &Changes) {
  std::set<uint64_t> Values;
  if (Check.K == Test::HasOnlyBits)
    Values.insert(~Check.Mask & (Check.Mask + 1));
  for (uint64_t Valid : Check.Values)
    Values.insert({Valid - 1, Valid + 1, Valid * 2});
  for (uint64_t Value : Values)
    if (!is_contained(Check.Values, Value))
      Changes.push_back(
          {Check.Operand, [=](const CallBase &, uint64_t) { return Value; }});
  if (Check.K == Test::PicksElements)
    Changes.push_back({Check.Operand, [&](const CallBase &Call, uint64_t) {
                         const auto *Vector = dyn_cast<FixedVectorType>(
                             getDataType(getVector(Check, Call)));
                         return maxUIntN(std::min(
                             Vector ? Vector->getNumElements() + 1 : 2, 64U));
                       }});
}

SmallVector<Change> isem::audit::listChanges(const Subject &I) {
  SmallVector<Change> Changes;
  for (const Access *A : ArrayRef(I.Accesses).take_front())
    if (std::optional<Access::Bit> Bit = A->VolatileIf)
      Changes.push_back({Bit->Operand, [Mask = uint64_t(1) << Bit->Position](
                                           const CallBase &, uint64_t Old) {
                           return Old ^ Mask;
                         }});
  for (const OperandCheck *Check : I.Checks)
    addRefused(*Check, Changes);
  Changes.truncate(std::min(Changes.size(), MaxChanges));
  return Changes;
}

std::string
MemoryOperands::describeExcessOver(const MemoryOperands &Other) const {
  if (Read > Other.Read)
    return formatv("a read of {} bytes", Read);
  if (Written > Other.Written)
    return formatv("a write of {} bytes", Written);
  if (uint64_t More = Operands & ~Other.Operands)
    return formatv("an access through operand {}", countr_zero(More));
  return IsVolatile && !Other.IsVolatile ? "a volatile access" : "";
}

static void add(MemoryOperands &All, bool Reads, bool Writes, uint64_t Bytes,
                std::optional<unsigned> Operand, bool IsVolatile) {
  All.Read = std::max(All.Read, Reads ? Bytes : 0);
  All.Written = std::max(All.Written, Writes ? Bytes : 0);
  if (Operand && *Operand < 64)
    All.Operands |= uint64_t(1) << *Operand;
  All.IsVolatile |= IsVolatile;
}

MemoryOperands isem::audit::findMemoryOperands(const MachineFunction &MF) {
  MemoryOperands All;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      for (const MachineMemOperand *MMO : MI.memoperands())
        if (!belongsToProbe(MI) && !isUnobservable(MMO) &&
            MMO->getSize().hasValue())
          add(All, MMO->isLoad(), MMO->isStore(),
              MMO->getSize().getValue().getKnownMinValue(),
              findOperandNumber(MMO->getValue()), MMO->isVolatile());
  return All;
}

static uint64_t countBytes(const Access &A, const CallBase &Call) {
  if (A.Covers == Access::FixedBytes)
    return A.SizeNumber;
  const Value *V =
      A.Covers == Access::SizeOfResult ? &Call : getOperand(Call, A.SizeNumber);
  // A copy of fewer bytes still fills a whole word.
  if (A.Covers == Access::BytesInOperand)
    return std::max<uint64_t>(getImmediate(V), A.writes() ? 4 : 0);
  Type *Ty = getDataType(V);
  return Ty->isSized()
             ? Call.getDataLayout().getTypeStoreSize(Ty).getKnownMinValue()
             : 0;
}

MemoryOperands isem::audit::getStatedOperands(const Subject &I,
                                              const CallBase &Call) {
  MemoryOperands All;
  for (const Access *A : I.Accesses)
    add(All, A->Does != Access::Stores, A->writes(), countBytes(*A, Call),
        A->hasPointer() || A->At == Access::InBuffer
            ? std::optional(A->PlaceNumber)
            : std::nullopt,
        is_contained(A->Traits, Access::IsVolatile) ||
            (A->VolatileIf &&
             volatileIfBit(getOperand(Call, A->VolatileIf->Operand),
                           A->VolatileIf->Position)));
  return All;
}
