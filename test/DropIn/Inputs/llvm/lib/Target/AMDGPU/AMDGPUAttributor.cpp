//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock attributor in LLVM's real framework. Left alone, it promises far too
/// much.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/IPO/Attributor.h"

using namespace llvm;

enum Position {
#define AMDGPU_ATTRIBUTE(Name, Str) Name##_BIT,
#include "AMDGPUAttributes.def"
  NumInputs
};

enum Mask {
#define AMDGPU_ATTRIBUTE(Name, Str) Name = 1 << Name##_BIT,
#include "AMDGPUAttributes.def"
};

static constexpr StringLiteral Promises[] = {
#define AMDGPU_ATTRIBUTE(Name, Str) Str,
#include "AMDGPUAttributes.def"
};

static unsigned intrinsicToAttrMask(Intrinsic::ID IID) {
  switch (IID) {
  case Intrinsic::amdgcn_dispatch_id:
    return DISPATCH_ID;
  default:
    return 0;
  }
}

namespace {

struct AMDGPUInformationCache : InformationCache {
  AMDGPUInformationCache(Module &M, AnalysisGetter &Getter,
                         BumpPtrAllocator &Allocator, TargetMachine &TM)
      : InformationCache(M, Getter, Allocator, nullptr), TM(TM), M(M) {}

  unsigned getCodeObjectVersion() const {
    auto *Flag = mdconst::extract_or_null<ConstantInt>(
        M.getModuleFlag("amdhsa_code_object_version"));
    return Flag ? Flag->getZExtValue() / 100 : 6;
  }

  TargetMachine &TM;
  Module &M;

private:
  static bool isCounted(const CallBase *Call) { return Call != nullptr; }

public:
  static bool counts(const CallBase *Call) { return isCounted(Call); }
};

/// What the framework asks of every abstract attribute.
template <typename Self, typename State>
class MockAttribute : public StateWrapper<State, AbstractAttribute> {
  friend Self;
  MockAttribute(const IRPosition &Where)
      : StateWrapper<State, AbstractAttribute>(Where) {}

public:
  static Self &createForPosition(const IRPosition &Where, Attributor &A) {
    return *new (A.Allocator.Allocate<Self>()) Self(Where);
  }
  StringRef getName() const override { return "struct AAAMDGPUNoAGPR {"; }
  const char *getIdAddr() const override { return &ID; }
  const std::string getAsStr(Attributor *) const override { return {'}'}; }
  void trackStatistics() const override {}

  static inline const char ID = 0;
};

struct AAAMDAttributesFunction
    : MockAttribute<AAAMDAttributesFunction,
                    BitIntegerState<uint32_t, (1U << NumInputs) - 1, 0>> {
  AAAMDAttributesFunction(const IRPosition &Where) : MockAttribute(Where) {}

  // Not this one: void initialize(Attributor &A) {
  void initialize(Attributor &Solver) override {
    addKnownBits(Solver.isModulePass() ? 0 : 1);
  }

  ChangeStatus updateImpl(Attributor &A) override;

  ChangeStatus manifest(Attributor &A) override {
    LLVMContext &Context = getAssociatedFunction()->getContext();
    for (auto [Bit, Name] : enumerate(Promises))
      if (isKnown(1U << Bit))
        A.manifestAttrs(getIRPosition(), Attribute::get(Context, Name));
    return ChangeStatus::CHANGED;
  }
};

struct AAAMDGPUNoAGPR : MockAttribute<AAAMDGPUNoAGPR, BooleanState> {
  AAAMDGPUNoAGPR(const IRPosition &Where) : MockAttribute(Where) {}

  void initialize(Attributor &A) override {
    if (!A.isRunOn(getAssociatedFunction()))
      indicatePessimisticFixpoint();
  }

  ChangeStatus updateImpl(Attributor &A) override {
    for (Instruction &I : instructions(getAssociatedFunction())) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || Call->getIntrinsicID() || Call->isInlineAsm())
        continue;
      const Function *Callee = Call->getCalledFunction();
      const auto *OfCallee =
          Callee
              ? A.getAAFor<AAAMDGPUNoAGPR>(*this, IRPosition::function(*Callee),
                                           DepClassTy::REQUIRED)
              : nullptr;
      if (!OfCallee || !OfCallee->getAssumed())
        return indicatePessimisticFixpoint();
    }
    return ChangeStatus::UNCHANGED;
  }

  ChangeStatus manifest(Attributor &A) override {
    return A.manifestAttrs(getIRPosition(),
                           Attribute::get(getAssociatedFunction()->getContext(),
                                          "amdgpu-agpr-alloc", "0"));
  }
};

} // namespace

ChangeStatus AAAMDAttributesFunction::updateImpl(Attributor &A) {
  for (Instruction &I : instructions(getAssociatedFunction()))
    if (auto *Call = dyn_cast<CallBase>(&I);
        AMDGPUInformationCache::counts(Call) && A.isModulePass())
      removeAssumedBits(intrinsicToAttrMask(Call->getIntrinsicID()));
  return ChangeStatus::UNCHANGED;
}

void runAttributor(Module &M, TargetMachine &TM, FunctionAnalysisManager &FAM) {
  SetVector<Function *> Functions;
  for (Function &F : M)
    if (!F.isIntrinsic())
      Functions.insert(&F);

  DenseSet<const char *> Allowed = {&AAAMDAttributesFunction::ID,
                                    &AAAMDGPUNoAGPR::ID, &AACallEdges::ID,
                                    &AAPointerInfo::ID, &AAPotentialValues::ID};
  CallGraphUpdater Updater;
  AttributorConfig Config(Updater);
  Config.Allowed = &Allowed;
  Config.DefaultInitializeLiveInternals = false;

  AnalysisGetter Getter(FAM);
  BumpPtrAllocator Allocator;
  AMDGPUInformationCache Cache(M, Getter, Allocator, TM);
  Attributor A(Functions, Cache, Config);
  for (Function *F : Functions) {
    A.getOrCreateAAFor<AAAMDAttributesFunction>(IRPosition::function(*F));
    A.getOrCreateAAFor<AAAMDGPUNoAGPR>(IRPosition::function(*F));
  }
  A.run();
}
