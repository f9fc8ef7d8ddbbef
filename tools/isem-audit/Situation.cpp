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
#include "Runtime/InstructionTests.h"
#include "Runtime/Subtargets.h"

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
    return toTruth(any_of(
        Test.Features, [&](StringRef Name) { return hasFeature(STI, Name); }));
  case Atom::Kind::CodeObjectAtLeast:
    return toTruth(CodeObjectVersion >= Test.Number);
  case Atom::Kind::CallSiteHas:
    return toTruth(Call && hasAttribute(Call->getAttributes(), Test.Attribute));
  case Atom::Kind::FunctionHas:
    return toTruth(hasAttribute(F.getAttributes(), Test.Attribute));
  case Atom::Kind::FunctionAttributeIs:
    return toTruth(F.getFnAttribute(Test.Attribute).getValueAsString() ==
                   Test.AttributeValue);
  case Atom::Kind::InGraphicsFunction:
    return Truth::Unknown;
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

Situation isem::audit::getSituation(const Trial &T, const CallBase &Call) {
  return {*Call.getFunction(), &Call, *T.TM.getMCSubtargetInfo(),
          T.In.CodeObjectVersion,
          is_contained(T.R.EntryConventions, T.getCallingConv())};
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

/// IR writes UIncWrap as uinc_wrap.
static bool isOperationNamed(const AtomicRMWInst &Update,
                             StringRef Enumerator) {
  std::string Name =
      AtomicRMWInst::getOperationName(Update.getOperation()).str();
  erase(Name, '_');
  return Enumerator.equals_insensitive(Name);
}

/// Asks the helpers that generated code asks. A stored JSON may pair a test
/// with an opcode that it does not fit.
static bool passes(const InstructionTest &Test, const Instruction &I) {
  using Kind = InstructionTest::Kind;
  bool IsAccess = isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I);
  const auto *Update = dyn_cast<AtomicRMWInst>(&I);
  switch (Test.K) {
  case Kind::LacksMetadata:
    return none_of(Test.Names,
                   [&](StringRef Name) { return I.getMetadata(Name); });
  case Kind::PointerInAddressSpace:
    return IsAccess && getAccessedAddressSpace(I) == Test.Number;
  case Kind::AccessesBits:
    return IsAccess && getAccessedBits(I) == Test.Number;
  case Kind::AccessesPointer:
    return IsAccess && I.getAccessType()->isPointerTy();
  case Kind::MayAccessAddressSpace:
    return IsAccess && mayAccess(I, Test.Number);
  case Kind::NoExcludedRangeStartsAt:
    return IsAccess && !excludesFrom(I, Test.Number);
  case Kind::InSyncScope:
    return any_of(Test.Names,
                  [&](StringRef Name) { return isInSyncScope(I, Name); });
  case Kind::OperationIs:
    return Update && any_of(Test.Names, [&](StringRef Name) {
             return isOperationNamed(*Update, Name);
           });
  case Kind::HasReleaseOrdering:
    return Update && isReleaseOrStronger(Update->getOrdering());
  case Kind::ValueIsZero:
    return Update && isValueZero(I);
  case Kind::IsVariadicCall:
    return isa<CallBase>(I) && isVariadicCall(I);
  }
  llvm_unreachable("unknown kind of test");
}

bool isem::audit::matches(const InstructionRule &Rule, const Instruction &I) {
  return is_contained(Rule.Opcodes, getEnumerator(I)) &&
         all_of(Rule.Tests,
                [&](const InstructionTest &Test) { return passes(Test, I); });
}
