//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Includes the attributor's files the way AMDGPUAttributor.cpp would.
///
//===----------------------------------------------------------------------===//

#include "TestSupport.h"
#include "llvm/IR/InstIterator.h"
#include "gtest/gtest.h"

#define GET_ATTRIBUTOR_TABLES
#include "AMDGPUGenAttributor.inc"

using namespace llvm;

#define GET_IMPLICIT_ARGUMENT_MASK
#define GET_INTRINSIC_TO_ATTR_MASK
#include "AMDGPUGenAttributor.inc"

/// The mask, NonKernelOnly and NeedsImplicit.
using Answer = std::tuple<unsigned, bool, bool>;

static Answer ask(Intrinsic::ID IID, bool IsGFX9, unsigned CodeObjectVersion) {
  bool NonKernelOnly = false;
  bool NeedsImplicit = false;
  unsigned Mask = intrinsicToAttrMask(
      IID, NonKernelOnly, NeedsImplicit, /*HasApertureRegs=*/IsGFX9,
      /*SupportsGetDoorBellID=*/IsGFX9, CodeObjectVersion);
  return {Mask, NonKernelOnly, NeedsImplicit};
}

TEST(AttributorDropIn, BothFilesNumberTheInputsAlike) {
  EXPECT_EQ(popcount(unsigned(ALL_ARGUMENT_MASK)),
            int(isem::AMDGPU::InputAttributes.size()));
#define AMDGPU_ATTRIBUTE(Name, Str)                                            \
  EXPECT_EQ(unsigned(Name), isem::AMDGPU::Name);                               \
  EXPECT_EQ(isem::AMDGPU::InputAttributes[Log2_32(Name)], Str);
#include "AMDGPUAttributes.def"
}

TEST(AttributorDropIn, OnlyTheXIdsAreFreeInKernels) {
  EXPECT_EQ(ask(Intrinsic::amdgcn_workitem_id_x, true, 5),
            Answer(WORKITEM_ID_X, true, false));
  EXPECT_EQ(ask(Intrinsic::amdgcn_workgroup_id_x, true, 5),
            Answer(WORKGROUP_ID_X, true, false));
  EXPECT_EQ(ask(Intrinsic::r600_read_tgid_y, true, 5),
            Answer(WORKGROUP_ID_Y, false, false));
}

TEST(AttributorDropIn, ConditionsUseTheParameters) {
  EXPECT_EQ(ask(Intrinsic::amdgcn_queue_ptr, true, 4),
            Answer(QUEUE_PTR, false, false));
  EXPECT_EQ(ask(Intrinsic::amdgcn_queue_ptr, true, 5),
            Answer(QUEUE_PTR, false, true));
  EXPECT_EQ(ask(Intrinsic::amdgcn_is_shared, false, 4),
            Answer(QUEUE_PTR, false, false));
  EXPECT_EQ(ask(Intrinsic::amdgcn_is_shared, false, 6),
            Answer(IMPLICIT_ARG_PTR, false, false));
  EXPECT_EQ(ask(Intrinsic::amdgcn_is_shared, true, 6),
            Answer(NOT_IMPLICIT_INPUT, false, false));
  EXPECT_EQ(ask(Intrinsic::trap, false, 5), Answer(QUEUE_PTR, false, true));
}

TEST(AttributorDropIn, AConditionOnOperandsIsTakenToHold) {
  EXPECT_EQ(ask(Intrinsic::amdgcn_addrspacecast_nonnull, false, 4),
            Answer(QUEUE_PTR | FLAT_SCRATCH_INIT, false, false));
  EXPECT_EQ(ask(Intrinsic::amdgcn_addrspacecast_nonnull, true, 4),
            Answer(FLAT_SCRATCH_INIT, false, false));
}

TEST(AttributorDropIn, DecisionsOnCallbacksAreNotLeftToLLVM) {
  EXPECT_EQ(std::get<0>(ask(Intrinsic::amdgcn_s_sleep_var, true, 5)),
            NOT_IMPLICIT_INPUT);
  EXPECT_EQ(std::get<0>(ask(Intrinsic::amdgcn_cs_chain, true, 5)),
            ALL_ARGUMENT_MASK);
  EXPECT_EQ(std::get<0>(ask(Intrinsic::experimental_gc_statepoint, true, 5)),
            UNKNOWN_INTRINSIC);
}

TEST(AttributorDropIn, TrapsAreDecidedForEachCallSite) {
  LLVMContext Context;
  std::unique_ptr<Module> M = isem::test::parse(Context, R"(
    define void @f() {
      call void @llvm.debugtrap()
      call void @llvm.debugtrap() "trap-func-name"="report"
      call void @llvm.debugtrap() nocallback "trap-func-name"="report"
      ret void
    })");
  Function &F = *M->getFunction("f");
  std::vector<bool> CallsOut;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I))
      CallsOut.push_back(
          isem::AMDGPU::mayCallOut(Call->getIntrinsicID(), *Call, F, {}));
  EXPECT_EQ(CallsOut, std::vector({false, true, false}));
}
