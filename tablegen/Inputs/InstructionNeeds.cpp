//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The part of -gen-attributor that is about instructions.
///
//===----------------------------------------------------------------------===//

#include "Inputs/InstructionNeeds.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = InstructionTest::Kind;

/// Each is printed if the function that it defines is called.
static constexpr std::pair<StringLiteral, StringLiteral> Helpers[] = {
    {"getAccessedAddressSpace(", R"(
inline unsigned getAccessedAddressSpace(const Instruction &I) {
  unsigned Pointer = isa<StoreInst>(I) ? 1 : 0;
  return I.getOperand(Pointer)->getType()->getPointerAddressSpace();
})"},
    {"getAccessedBits(", R"(
inline uint64_t getAccessedBits(const Instruction &I) {
  Type *Ty = I.getAccessType();
  return I.getDataLayout().getTypeSizeInBits(Ty).getKnownMinValue();
})"},
    {"getExcludedRanges(", R"(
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
})"},
    {"mayAccess(", R"(
inline bool mayAccess(const Instruction &I, unsigned AddressSpace) {
  return none_of(getExcludedRanges(I), [&](const ConstantRange &Range) {
    return Range.contains(APInt(Range.getBitWidth(), AddressSpace));
  });
})"},
    {"excludesFrom(", R"(
inline bool excludesFrom(const Instruction &I, unsigned AddressSpace) {
  return any_of(getExcludedRanges(I), [&](const ConstantRange &Range) {
    return Range.getLower() == AddressSpace && !Range.isUpperWrapped();
  });
})"},
    {"isInSyncScope(", R"(
inline bool isInSyncScope(const Instruction &I, ArrayRef<StringRef> Names) {
  std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I);
  return Scope && is_contained(Names, I.getContext().getSyncScopeName(*Scope));
})"},
    {"hasOperation(", R"(
inline bool hasOperation(const Instruction &I,
                         ArrayRef<AtomicRMWInst::BinOp> Operations) {
  return is_contained(Operations, cast<AtomicRMWInst>(I).getOperation());
})"},
    {"isValueZero(", R"(
/// The code generator may yet inline the function, with constant arguments.
inline bool isValueZero(const Instruction &I) {
  if (const auto *C = dyn_cast<Constant>(I.getOperand(1)))
    return C->isNullValue();
  return I.getFunction()->hasFnAttribute(Attribute::AlwaysInline);
})"},
    {"isVariadicCall(", R"(
inline bool isVariadicCall(const Instruction &I) {
  const auto &Call = cast<CallBase>(I);
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  if (Callee && Callee->isIntrinsic())
    return false;
  return Call.getFunctionType()->isVarArg() || (Callee && Callee->isVarArg());
})"}};

static std::string emitTest(const InstructionTest &Test) {
  switch (Test.K) {
  case Kind::LacksMetadata:
    return "!I.getMetadata(" +
           join(map_to_vector(Test.Names, quote), ") && !I.getMetadata(") + ")";
  case Kind::PointerInAddressSpace:
    return formatv("getAccessedAddressSpace(I) == {}", Test.Number);
  case Kind::AccessesBits:
    return formatv("getAccessedBits(I) == {}", Test.Number);
  case Kind::MayAccessAddressSpace:
    return formatv("mayAccess(I, {})", Test.Number);
  case Kind::NoExcludedRangeStartsAt:
    return formatv("!excludesFrom(I, {})", Test.Number);
  case Kind::InSyncScope:
    return "isInSyncScope(I, {" + join(map_to_vector(Test.Names, quote), ", ") +
           "})";
  case Kind::OperationIs:
    return "hasOperation(I, {AtomicRMWInst::" +
           join(Test.Names, ", AtomicRMWInst::") + "})";
  case Kind::HasReleaseOrdering:
    return "isReleaseOrStronger(cast<AtomicRMWInst>(I).getOrdering())";
  case Kind::ValueIsZero:
    return "isValueZero(I)";
  case Kind::IsVariadicCall:
    return "isVariadicCall(I)";
  }
  llvm_unreachable("unknown kind of test");
}

static Code emitRule(const Model &M, const InstructionRule &Rule) {
  Code Out;
  if (StringRef Reason = Rule.Facts.front().Reason; !Reason.empty())
    Out.comment(Reason);
  if (Rule.Tests.empty())
    return Out.append(reportNeeds(M, Rule.Facts));
  return Out
      .line("if (" + join(map_to_vector(Rule.Tests, emitTest), " && ") + ") {")
      .append(reportNeeds(M, Rule.Facts))
      .line("}");
}

Code isem::getInstructionNeeds(const Model &M) {
  std::map<StringRef, Code> Bodies;
  for (const InstructionRule &Rule : M.InstructionRules)
    for (StringRef Opcode : Rule.Opcodes)
      Bodies[Opcode].append(emitRule(M, Rule));
  Switch Cases;
  for (auto &[Opcode, Body] : Bodies)
    Cases.add("Instruction::" + Opcode, {}, Body.line("return;"));

  Code Out;
  Out.doc("The inputs that the code generator's expansion of I in F uses. The "
          "needs of intrinsics, casts and globals are not among them.")
      .append(defineFunction("inline void forEachInstructionNeed",
                             {"const Instruction &I", "const Function &F",
                              "const Subtarget &ST", "NeedFn Need"},
                             Cases.finish("I.getOpcode()", "return;")));
  // Backwards, because a helper may call an earlier one.
  for (auto [Call, Definition] : reverse(Helpers))
    if (StringRef(Out.getKey()).contains(Call))
      Out = Code().verbatim(Definition).blank().append(Out);
  return Out;
}
