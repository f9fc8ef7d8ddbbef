//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Evaluates the exported conditions and instruction tests.
///
//===----------------------------------------------------------------------===//

#include "Situation.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/MC/MCSubtargetInfo.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

static bool hasAttribute(AttributeList Attrs, StringRef Name) {
  Attribute::AttrKind Kind = Attribute::getAttrKindFromName(Name);
  return Kind == Attribute::None ? Attrs.hasFnAttr(Name)
                                 : Attrs.hasFnAttr(Kind);
}

Truth Situation::ask(const Atom &Test) const {
  if (Test.needsCall() && !Call)
    return Truth::Unknown;
  const Value *Operand = Call && Test.Operand < Call->arg_size()
                             ? Call->getArgOperand(Test.Operand)
                             : nullptr;
  switch (Test.K) {
  case Atom::Kind::Subtarget:
    return toTruth(any_of(STI.getAllProcessorFeatures(),
                          [&](const SubtargetFeatureKV &Feature) {
                            return is_contained(Test.Features, Feature.Key) &&
                                   STI.hasFeature(Feature.Value);
                          }));
  case Atom::Kind::CodeObjectAtLeast:
    return toTruth(CodeObjectVersion >= Test.Number);
  case Atom::Kind::CallSiteHas:
    return toTruth(Call && hasAttribute(Call->getAttributes(), Test.Attribute));
  case Atom::Kind::FunctionHas:
    return toTruth(hasAttribute(F.getAttributes(), Test.Attribute));
  case Atom::Kind::InEntryFunction:
    return toTruth(InEntry);
  case Atom::Kind::OperandInAddressSpace:
    return toTruth(Operand && Operand->getType()->isPointerTy() &&
                   Operand->getType()->getPointerAddressSpace() == Test.Number);
  case Atom::Kind::OperandAtMost: {
    const auto *Number = dyn_cast_if_present<ConstantInt>(Operand);
    return toTruth(Number && Number->getValue().ule(Test.Number));
  }
  }
  llvm_unreachable("unknown kind of test");
}

bool Situation::mayHold(const Condition &C) const {
  return C.evaluate([&](const Atom &Test) { return ask(Test); }) !=
         Truth::False;
}

static StringRef getEnumerator(const Instruction &I) {
  switch (I.getOpcode()) {
#define HANDLE_INST(Number, Opcode, Class)                                     \
  case Number:                                                                 \
    return #Opcode;
#include "llvm/IR/Instruction.def"
  default:
    llvm_unreachable("unknown opcode");
  }
}

static bool excludes(const Instruction &I, int64_t AddressSpace, bool AtStart) {
  const MDNode *Bounds = I.getMetadata(LLVMContext::MD_noalias_addrspace);
  for (unsigned N = 0; Bounds && N != Bounds->getNumOperands(); N += 2) {
    auto *Low = mdconst::extract<ConstantInt>(Bounds->getOperand(N));
    auto *High = mdconst::extract<ConstantInt>(Bounds->getOperand(N + 1));
    if (AddressSpace < High->getSExtValue() &&
        (AtStart ? Low->getSExtValue() == AddressSpace
                 : Low->getSExtValue() <= AddressSpace))
      return true;
  }
  return false;
}

static bool passes(const InstructionTest &Test, const Instruction &I) {
  if (Test.K == InstructionTest::Kind::LacksMetadata)
    return none_of(Test.Names,
                   [&](StringRef Name) { return I.getMetadata(Name); });
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return Test.K == InstructionTest::Kind::IsVariadicCall &&
           !isa<IntrinsicInst>(I) && Call->getFunctionType()->isVarArg();
  if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return false;

  if (Test.K == InstructionTest::Kind::PointerInAddressSpace)
    return I.getOperand(isa<StoreInst>(I))
               ->getType()
               ->getPointerAddressSpace() == Test.Number;
  if (Test.K == InstructionTest::Kind::AccessesBits)
    return I.getDataLayout().getTypeSizeInBits(I.getAccessType()) ==
           uint64_t(Test.Number);
  if (Test.K == InstructionTest::Kind::MayAccessAddressSpace)
    return !excludes(I, Test.Number, /*AtStart=*/false);
  if (Test.K == InstructionTest::Kind::NoExcludedRangeStartsAt)
    return !excludes(I, Test.Number, /*AtStart=*/true);
  if (Test.K == InstructionTest::Kind::InSyncScope)
    if (std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I))
      return is_contained(Test.Names, I.getContext().getSyncScopeName(*Scope));

  const auto *Update = dyn_cast<AtomicRMWInst>(&I);
  if (!Update)
    return false;
  if (Test.K == InstructionTest::Kind::HasReleaseOrdering)
    return isReleaseOrStronger(Update->getOrdering());
  if (const auto *Operand = dyn_cast<Constant>(Update->getValOperand());
      Test.K == InstructionTest::Kind::ValueIsZero)
    return Operand && Operand->isNullValue();
  // IR writes UIncWrap as uinc_wrap.
  std::string Name =
      AtomicRMWInst::getOperationName(Update->getOperation()).str();
  erase(Name, '_');
  return Test.K == InstructionTest::Kind::OperationIs &&
         any_of(Test.Names, [&](StringRef Listed) {
           return Listed.equals_insensitive(Name);
         });
}

bool isem::audit::matches(const InstructionRule &Rule, const Instruction &I) {
  return is_contained(Rule.Opcodes, getEnumerator(I)) &&
         all_of(Rule.Tests,
                [&](const InstructionTest &Test) { return passes(Test, I); });
}
