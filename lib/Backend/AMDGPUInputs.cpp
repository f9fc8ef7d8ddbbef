//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The walks over one function that find what the records say it needs.
///
//===----------------------------------------------------------------------===//

#include "Backend/AMDGPUInputs.h"
#include "Inputs/GlobalLowering.h"
#include "Inputs/Operands.h"
#include "Inputs/RegisterUse.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

#define GET_ATTRIBUTOR_TABLES
#include "AMDGPUGenAttributor.inc"

using namespace llvm;
using namespace llvm::isem;
namespace records = llvm::isem::AMDGPU;
using records::AllInputs;

/// A code object version that the records do not know may be like any of them.
static SmallVector<records::Subtarget> getSubtargets(const FunctionQueries &Q) {
  ArrayRef<unsigned> Versions = records::CodeObjectVersions;
  if (is_contained(Versions, Q.CodeObjectVersion))
    Versions = Q.CodeObjectVersion;
  return map_to_vector(Versions, [&](unsigned Version) {
    return records::getSubtarget(Q.STI, Version);
  });
}

static InputMask readPromises(AttributeList Attrs) {
  InputMask Promised = 0;
  for (auto [Bit, Name] : enumerate(records::InputAttributes))
    Promised |= InputMask(Attrs.hasFnAttr(Name)) << Bit;
  return Promised;
}

static const LoweringNeeds &getLoweringNeeds(const FunctionQueries &Q) {
  if (!Q.OfModule.Lowered)
    Q.OfModule.Lowered = std::make_shared<LoweringNeeds>(
        *Q.F.getParent(),
        GlobalLowering{records::LoweredAddressSpace, records::LoweringInputs,
                       records::LoweringSanitizer, records::LoweringRecord},
        records::isEntryFunction);
  return *Q.OfModule.Lowered;
}

/// What the function needs whatever it promises.
static InputMask getFixedNeeds(const FunctionQueries &Q) {
  const LoweringNeeds &Lowered = getLoweringNeeds(Q);
  if (Lowered.Instrumented.contains(&Q.F))
    return AllInputs;
  InputMask Needed =
      Lowered.Overlooked.contains(&Q.F) ? records::LoweringInputs : 0;
  for (const records::Subtarget &ST : getSubtargets(Q))
    records::forEachFunctionNeed(
        Q.F, ST, [&](InputMask Mask, StringRef) { Needed |= Mask; });
  return Needed;
}

InputMask FunctionQueries::getInputs() { return AllInputs; }

InputMask FunctionQueries::takePromises() const {
  InputMask Promised = readPromises(F.getAttributes());
  InputMask Broken = Promised & getFixedNeeds(*this);
  for (auto [Bit, Name] : enumerate(records::InputAttributes))
    if (Broken >> Bit & 1)
      A.removeAttrs(AA.getIRPosition(), Name);
  return Promised & ~Broken;
}

static InputMask getBodyNeeds(const Function &F, const records::Subtarget &ST) {
  InputMask Needed = 0;
  InputMask ForUnknownCode = 0;
  auto Need = [&](InputMask Mask, StringRef) { Needed |= Mask; };
  ConstantScanner Constants;
  AddressSpaceUses Spaces;
  for (const Instruction &I : instructions(F)) {
    records::forEachInstructionNeed(I, F, ST, Need);
    Spaces.add(Constants.scan(I));

    const auto *Call = dyn_cast<CallBase>(&I);
    const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (!Callee || !Callee->getIntrinsicID())
      continue;
    Intrinsic::ID IID = Callee->getIntrinsicID();
    records::forEachIntrinsicNeed(IID, *Call, F, ST, Need);
    if (records::mayCallOut(IID, *Call, F, ST))
      ForUnknownCode |= AllInputs & ~readPromises(Call->getAttributes());
  }

  for (uint32_t Left = Spaces.CastFrom; Left; Left &= Left - 1)
    records::forEachCastNeed(countr_zero(Left), F, ST, Need);
  for (uint32_t Left = Spaces.GlobalsIn; Left; Left &= Left - 1)
    records::forEachGlobalNeed(countr_zero(Left), F, ST, Need);
  if (records::isEntryFunction(F))
    Needed &= ~records::ALWAYS_IN_ENTRY;
  return Needed | ForUnknownCode;
}

InputMask FunctionQueries::getInitialNeeds() const {
  // A shader has no kernel arguments, so nothing is inferred for it.
  if (F.isDeclaration() || records::isGraphicsFunction(F))
    return AllInputs;
  return getFixedNeeds(*this);
}

/// The inputs behind the hidden arguments that are read through \p Pointer.
static InputMask getHiddenArgumentNeeds(const FunctionQueries &Q,
                                        const CallBase &Pointer) {
  const auto *Uses = Q.A.getAAFor<AAPointerInfo>(
      Q.AA, IRPosition::callsite_returned(Pointer), DepClassTy::REQUIRED);
  auto IsOnlyAssumption = [](const AAPointerInfo::Access &Access, bool) {
    return Access.getRemoteInst()->isDroppable();
  };

  InputMask Needed = 0;
  auto Check = [&](unsigned Offset, unsigned Size, InputMask Mask, StringRef) {
    if (!Uses || !Uses->getState().isValidState() ||
        !Uses->forallInterferingAccesses({Offset, Size}, IsOnlyAssumption))
      Needed |= Mask;
  };
  for (const records::Subtarget &ST : getSubtargets(Q))
    records::forEachHiddenArgument(ST.CodeObjectVersion, Check);
  return Needed;
}

InputMask FunctionQueries::getAssumedNeeds(
    function_ref<InputMask(const Function &)> NeedsOfCallee) const {
  const auto *Calls =
      A.getAAFor<AACallEdges>(AA, AA.getIRPosition(), DepClassTy::REQUIRED);
  if (!Calls || !Calls->isValidState() || Calls->hasNonAsmUnknownCallee())
    return AllInputs;

  InputMask Needed = 0;
  for (const records::Subtarget &ST : getSubtargets(*this))
    Needed |= getBodyNeeds(F, ST);
  bool HasHiddenArguments = false;
  // Asking about a callee can add to the edges.
  for (const Function *Callee : to_vector(Calls->getOptimisticEdges())) {
    if (Intrinsic::ID IID = Callee->getIntrinsicID())
      HasHiddenArguments |= records::returnsHiddenArguments(IID);
    else
      Needed |= NeedsOfCallee(*Callee);
  }

  if (HasHiddenArguments)
    for (const Instruction &I : instructions(F))
      if (const auto *Call = dyn_cast<CallBase>(&I);
          Call && records::returnsHiddenArguments(Call->getIntrinsicID()))
        Needed |= getHiddenArgumentNeeds(*this, *Call);
  return Needed;
}

std::optional<unsigned> FunctionQueries::takeRegisterBound() const {
  SmallVector<records::Subtarget> Subtargets = getSubtargets(*this);
  if (getLoweringNeeds(*this).Instrumented.contains(&F) ||
      any_of(Subtargets, [&](const records::Subtarget &ST) {
        return !records::getUsesAnyRegistersRecord(F, ST).empty();
      })) {
    A.removeAttrs(AA.getIRPosition(), StringRef(records::RegisterAttribute));
    return std::nullopt;
  }
  StringRef Promise =
      F.getFnAttribute(records::RegisterAttribute).getValueAsString();
  if (Promise.split(',').first == "0")
    return 0;

  unsigned Bound = 0;
  for (const Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<CallBase>(&I);
    const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (!Callee || !Callee->isIntrinsic())
      continue;
    // The backend would take an intrinsic that it does not know to be harmless.
    Intrinsic::ID IID = Callee->getIntrinsicID();
    if (!IID || any_of(Subtargets, [&](const records::Subtarget &ST) {
          return records::mayCallOut(IID, *Call, F, ST);
        }))
      return std::nullopt;
    if (std::optional<unsigned> Operand = records::getRegisterNameOperand(IID))
      Bound = std::max(Bound,
                       countRegistersNamedBy(
                           *Call->getArgOperand(*Operand),
                           {records::RegisterAttribute, records::RegisterLetter,
                            records::RegisterCount, records::RegisterWidth}));
  }
  return Bound;
}
