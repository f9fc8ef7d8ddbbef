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
using namespace llvm::isem::audit;

static bool hasAttribute(AttributeList Attrs, StringRef Name) {
  Attribute::AttrKind Kind = Attribute::getAttrKindFromName(Name);
  return Kind == Attribute::None ? Attrs.hasFnAttr(Name)
                                 : Attrs.hasFnAttr(Kind);
}

bool Situation::holds(const Condition &C) const {
  auto Holds = [&](const Condition &Operand) { return holds(Operand); };
  switch (C.K) {
  case Condition::Kind::All:
    return all_of(C.Operands, Holds);
  case Condition::Kind::Any:
    return any_of(C.Operands, Holds);
  case Condition::Kind::None:
    return none_of(C.Operands, Holds);
  case Condition::Kind::SubtargetHasAny:
    return any_of(STI.getAllProcessorFeatures(),
                  [&](const SubtargetFeatureKV &Feature) {
                    return is_contained(C.Names, Feature.Key) &&
                           STI.hasFeature(Feature.Value);
                  });
  case Condition::Kind::CodeObjectAtLeast:
    return CodeObjectVersion >= C.Number;
  case Condition::Kind::CallSiteHas:
    return Call && hasAttribute(Call->getAttributes(), C.Names.front());
  case Condition::Kind::FunctionHas:
    return hasAttribute(F.getAttributes(), C.Names.front());
  case Condition::Kind::InEntryFunction:
    return InEntry;
  case Condition::Kind::OperandInAddressSpace:
    return Call && uint64_t(C.Operand) < Call->arg_size() &&
           Call->getArgOperand(C.Operand)->getType() ==
               PointerType::get(Call->getContext(), C.Number);
  case Condition::Kind::OperandAtMost: {
    const auto *Number =
        Call && uint64_t(C.Operand) < Call->arg_size()
            ? dyn_cast<ConstantInt>(Call->getArgOperand(C.Operand))
            : nullptr;
    return Number && Number->getValue().ule(C.Number);
  }
  }
  llvm_unreachable("unknown kind of condition");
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
  if (Test.Kind == "LacksMetadata")
    return none_of(Test.Names,
                   [&](StringRef Name) { return I.getMetadata(Name); });
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return Test.Kind == "IsVariadicCall" && !isa<IntrinsicInst>(I) &&
           Call->getFunctionType()->isVarArg();
  if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return false;

  if (Test.Kind == "PointerInAddressSpace")
    return I.getOperand(isa<StoreInst>(I))
               ->getType()
               ->getPointerAddressSpace() == Test.Number;
  if (Test.Kind == "AccessesBits")
    return I.getDataLayout().getTypeSizeInBits(I.getAccessType()) ==
           uint64_t(Test.Number);
  if (Test.Kind == "MayAccessAddressSpace")
    return !excludes(I, Test.Number, /*AtStart=*/false);
  if (Test.Kind == "NoExcludedRangeStartsAt")
    return !excludes(I, Test.Number, /*AtStart=*/true);
  if (Test.Kind == "InSyncScope")
    if (std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I))
      return is_contained(Test.Names, I.getContext().getSyncScopeName(*Scope));

  const auto *Update = dyn_cast<AtomicRMWInst>(&I);
  if (!Update)
    return false;
  if (Test.Kind == "HasReleaseOrdering")
    return isReleaseOrStronger(Update->getOrdering());
  if (const auto *Operand = dyn_cast<Constant>(Update->getValOperand());
      Test.Kind == "ValueIsZero")
    return Operand && Operand->isNullValue();
  // IR writes UIncWrap as uinc_wrap.
  std::string Name =
      AtomicRMWInst::getOperationName(Update->getOperation()).str();
  erase(Name, '_');
  return Test.Kind == "OperationIs" &&
         any_of(Test.Names, [&](StringRef Listed) {
           return Listed.equals_insensitive(Name);
         });
}

bool isem::audit::matches(const InstructionRule &Rule, const Instruction &I) {
  return is_contained(Rule.Opcodes, getEnumerator(I)) &&
         all_of(Rule.Tests,
                [&](const InstructionTest &Test) { return passes(Test, I); });
}
