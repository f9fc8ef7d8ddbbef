//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs LLVM's real InstCombine with the generated entry points as the
/// target's.
///
//===----------------------------------------------------------------------===//

#include "Support/Targets.h"
#include "TestSupport.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"
#include "gtest/gtest.h"

// As in a backend, which must keep its own DEBUG_TYPE.
#define DEBUG_TYPE "backend"

// As in a build with assertions, whatever the plugin's own rules have.
#undef LLVM_ENABLE_STATS
#define LLVM_ENABLE_STATS 1

#define GET_INSTCOMBINE_INTRINSIC
#include "AMDGPUGenFolds.inc"
#define GET_INSTCOMBINE_INTRINSIC
#include "DirectXGenFolds.inc"

using namespace llvm;
using namespace llvm::isem;

static_assert(std::string_view(DEBUG_TYPE) == "backend");

/// The instructions of `@f` after InstCombine, with "; " between them.
static std::string combine(StringRef Header, StringRef Source,
                           const test::TargetHook &Hook) {
  LLVMContext Context;
  std::unique_ptr<Module> M = test::parse(Context, Header + Source);
  test::runPasses(*M, "function(instcombine<verify-fixpoint>)", Hook);
  SmallVector<std::string> Lines;
  for (Instruction &I : M->getFunction("f")->front()) {
    std::string Line;
    raw_string_ostream(Line) << I;
    Lines.push_back(StringRef(Line).trim().str());
  }
  return join(Lines, "; ");
}

static std::string combineAMDGPU(StringRef Source) {
  SubtargetCache Subtargets;
  return combine(test::AMDGPUHeader, Source,
                 [&](InstCombiner &IC, IntrinsicInst &II) {
                   return isem::AMDGPU::instCombineIntrinsic(
                       IC, II, Subtargets.get(*II.getFunction()).front());
                 });
}

static std::string combineDirectX(StringRef Source) {
  return combine(test::DirectXHeader, Source,
                 [](InstCombiner &IC, IntrinsicInst &II) {
                   return DirectX::instCombineIntrinsic(IC, II);
                 });
}

static constexpr StringLiteral TimesOne = R"(
  define i32 @f(i32 %x) {
    %one = call i32 @llvm.dx.uclamp(i32 %x, i32 7, i32 1)
    %r = call i32 @llvm.dx.imad(i32 %one, i32 %x, i32 %x)
    ret i32 %r
  })";

TEST(InstCombineDropIn, RulesAndInstCombineFeedEachOther) {
  EXPECT_EQ(combineDirectX(TimesOne), "%r = shl i32 %x, 1; ret i32 %r");
  EXPECT_EQ(combineAMDGPU(R"(
    define i32 @f(i32 %x) "target-cpu"="gfx1030" {
      %lanes = call i32 @llvm.amdgcn.wavefrontsize()
      %width = sub i32 %lanes, 32
      %r = call i32 @llvm.amdgcn.ubfe(i32 %x, i32 %x, i32 %width)
      ret i32 %r
    })"),
            "ret i32 0");
}

TEST(InstCombineDropIn, WithoutTheHookNothingFolds) {
  EXPECT_NE(
      combine(test::DirectXHeader, TimesOne, nullptr).find("@llvm.dx.imad"),
      std::string::npos);
}

TEST(InstCombineDropIn, BuildsCallsReplacesOperandsAndErases) {
  EXPECT_EQ(
      combineAMDGPU(R"(
    define float @f(float %x) {
      call void @llvm.amdgcn.kill(i1 true)
      %root = call contract float @llvm.amdgcn.sqrt(float %x)
      %r = call contract float @llvm.amdgcn.rcp(float %root)
      ret float %r
    })"),
      "%r = call contract float @llvm.amdgcn.rsq.f32(float %x); ret float %r");
  EXPECT_EQ(
      combineAMDGPU(R"(
    define i32 @f(i32 %x, i32 %y) {
      %old = mul i32 %y, %y
      %r = call i32 @llvm.amdgcn.update.dpp(i32 %old, i32 %x, i32 1, i32 15, i32 15, i1 true)
      ret i32 %r
    })"),
      "%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %x, i32 1, "
      "i32 15, i32 15, i1 true); ret i32 %r");
  EXPECT_EQ(combineDirectX("define void @f() { call void @llvm.dx.discard(i1 "
                           "false)\n ret void }"),
            "ret void");
}

/// Each addend becomes a constant only after InstCombine has visited the calls.
TEST(InstCombineDropIn, ARuleAtAUserReachesTheFixedPoint) {
  EXPECT_EQ(
      combineAMDGPU(R"(
    define i32 @f(i32 %a, i32 %b, i1 %c) {
      %u = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %b, i32 1, i1 false)
      %s = call i32 @llvm.amdgcn.sdot4(i32 9, i32 %b, i32 2, i1 false)
      %four = select i1 %c, i32 4, i32 4
      %v = add nuw i32 %u, %four
      %t = sub i32 %s, %four
      %r = xor i32 %v, %t
      ret i32 %r
    })"),
      "%v = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %b, i32 5, i1 false); "
      "%t = call i32 @llvm.amdgcn.sdot4(i32 %b, i32 9, i32 -2, i1 false); "
      "%r = xor i32 %v, %t; ret i32 %r");
}

TEST(InstCombineDropIn, APromisedInputBecomesPoison) {
  EXPECT_EQ(combineAMDGPU(R"(
    define i32 @f() "amdgpu-no-workitem-id-y" {
      %y = call i32 @llvm.amdgcn.workitem.id.y()
      ret i32 %y
    })"),
            "ret i32 poison");
}

TEST(InstCombineDropIn, TheSubtargetIsExaminedOnceAndOnlyIfARuleAsks) {
  auto CountLookups = [](StringRef Source) {
    unsigned Lookups = 0;
    auto Find = [&] {
      ++Lookups;
      return FunctionSubtargets::List();
    };
    FunctionSubtargets Subtargets(Find);
    combine(test::AMDGPUHeader, Source,
            [&](InstCombiner &IC, IntrinsicInst &II) {
              return isem::AMDGPU::applyCommonRules(
                  IC, II, Subtargets, [](StringRef) { return true; });
            });
    return Lookups;
  };
  EXPECT_EQ(CountLookups(R"(
    define i32 @f(i32 %x) {
      %lanes = call i32 @llvm.amdgcn.wavefrontsize()
      %r = call i32 @llvm.amdgcn.mbcnt.hi(i32 %x, i32 %lanes)
      ret i32 %r
    })"),
            1U);
  EXPECT_EQ(CountLookups(R"(
    define float @f(float %x) {
      %r = call float @llvm.amdgcn.rcp(float %x)
      ret float %r
    })"),
            0U);
}

TEST(InstCombineDropIn, EachRuleCountsItsFolds) {
  EnableStatistics(/*DoPrintOnExit=*/false);
  // A statistic that another test has touched while they were off stays hidden.
  combineDirectX(R"(
    define i32 @f(i32 %x, i32 %y) {
      %r = call i32 @llvm.dx.umad(i32 1, i32 %x, i32 %y)
      ret i32 %r
    })");
  StringMap<uint64_t> Counts;
  for (auto [Name, Count] : GetStatistics())
    Counts[Name] = Count;
  EXPECT_EQ(Counts["NumUmadByOne"], 1U);
  EXPECT_EQ(Counts["NumUmadByZero"], 0U);
}

TEST(InstCombineDropIn, TheFlagTurnsOffOneRule) {
  cl::Option &Flag = *cl::getRegisteredOptions()["directx-disable-fold"];
  Flag.addOccurrence(0, "", "ImadByOne");
  EXPECT_EQ(
      combineDirectX(TimesOne),
      "%r = call i32 @llvm.dx.imad.i32(i32 1, i32 %x, i32 %x); ret i32 %r");
  Flag.reset();
}

TEST(InstCombineDropIn, TheFlagRefusesAnUnknownRule) {
  std::array Arguments = {"opt", "-amdgpu-disable-fold=KillOfTrue,KillOfTru"};
  EXPECT_EXIT(cl::ParseCommandLineOptions(Arguments.size(), Arguments.data()),
              testing::ExitedWithCode(1), "no fold rule is named 'KillOfTru'");
}
