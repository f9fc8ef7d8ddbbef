//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares the model's effects with LLVM's own, for every intrinsic.
///
//===----------------------------------------------------------------------===//

#include "TestSupport.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"
#include <map>
#include <set>

#define GET_EFFECTS
#include "AMDGPUGenEffects.inc"
#define GET_EFFECTS
#include "DirectXGenEffects.inc"

using namespace llvm;
using namespace llvm::isem;

/// Each attribute as "<index> <name> <numbers>", with -1 for the function.
using AttributeTexts = std::set<std::string>;

static AttributeTexts describe(AttributeList Attrs) {
  AttributeTexts Texts;
  for (unsigned Index : Attrs.indexes())
    for (Attribute A : Attrs.getAttributes(Index)) {
      std::string Text = A.getAsString();
      if (A.hasAttribute(Attribute::Range))
        Text = formatv("range {} {}", A.getRange().getLower().getSExtValue(),
                       A.getRange().getUpper().getSExtValue());
      else if (A.hasAttribute(Attribute::Dereferenceable))
        Text = formatv("dereferenceable {}", A.getDereferenceableBytes());
      else if (Text == "captures(none)")
        Text = "captures";
      Texts.insert(formatv("{} {}", int(Index), Text));
    }
  return Texts;
}

static AttributeTexts describe(const json::Object &Properties) {
  AttributeTexts Texts;
  if (StringRef Memory = Properties.getString("memory").value_or("");
      Memory != "readwrite")
    Texts.insert(formatv("-1 memory({})", Memory));
  for (const json::Value &Name : *Properties.getArray("attributes"))
    Texts.insert(formatv("-1 {}", Name.getAsString().value_or("")));
  for (const json::Value &Entry : *Properties.getArray("value_attributes")) {
    const json::Object &Fields = *Entry.getAsObject();
    std::string Text = formatv("{} {}", *Fields.get("index"),
                               Fields.getString("name").value_or(""));
    if (const json::Array *Numbers = Fields.getArray("values"))
      for (const json::Value &Number : *Numbers)
        Text += formatv(" {}", Number);
    Texts.insert(Text);
  }
  return Texts;
}

/// The type matters only for the width of a range.
static AttributeList getStockAttributes(LLVMContext &C, Intrinsic::ID IID) {
  Type *Wide = Type::getInt64Ty(C);
  return Intrinsic::getAttributes(
      C, IID,
      FunctionType::get(Wide, SmallVector<Type *>(32, Wide),
                        /*isVarArg=*/false));
}

template <typename Fn>
static void forEachIntrinsic(StringRef Target, Fn Visit) {
  json::Object Model = test::loadModel(Target);
  for (const json::Value &Entry : *Model.getArray("intrinsics")) {
    StringRef Name = Entry.getAsObject()->getString("name").value_or("");
    SCOPED_TRACE(Name.str());
    Intrinsic::ID IID = Intrinsic::lookupIntrinsicID(Name);
    ASSERT_NE(IID, Intrinsic::not_intrinsic);
    Visit(IID, *Entry.getAsObject());
  }
}

TEST(Effects, WhatIsInheritedEqualsLLVMsAttributes) {
  LLVMContext C;
  std::map<std::string, std::set<Intrinsic::ID>> Seen;
  for (StringRef Target : {"AMDGPU", "DirectX"})
    forEachIntrinsic(Target, [&](Intrinsic::ID IID,
                                 const json::Object &Fields) {
      EXPECT_EQ(describe(*Fields.getObject("inherited")),
                describe(getStockAttributes(C, IID)));
      Seen[Fields.getString("target_prefix").value_or("").str()].insert(IID);
    });
  constexpr bool Is21 = LLVM_VERSION_MAJOR == 21;
  EXPECT_EQ(Seen["amdgcn"].size(), Is21 ? 1290U : 1457U);
  EXPECT_EQ(Seen["r600"].size(), 35U);
  EXPECT_EQ(Seen["dx"].size(), Is21 ? 61U : 74U);
  EXPECT_EQ(Seen[""].size(), Is21 ? 506U : 520U);
}

TEST(Effects, CorrectingLLVMsAttributesGivesTheResolvedOnes) {
  LLVMContext C;
  for (auto [Target, Correct] :
       {std::pair("AMDGPU", &isem::AMDGPU::correctAttributes),
        std::pair("DirectX", &DirectX::correctAttributes)})
    forEachIntrinsic(
        Target,
        [&, Correct = Correct](Intrinsic::ID IID, const json::Object &Fields) {
          AttributeList Once =
              Correct(C, IID, getStockAttributes(C, IID), /*IsCallSite=*/false);
          EXPECT_EQ(describe(*Fields.getObject("resolved")), describe(Once));
          EXPECT_EQ(Correct(C, IID, Once, /*IsCallSite=*/false), Once);
        });
}

TEST(Effects, QueriesAgreeWithTheCorrectedAttributes) {
  LLVMContext C;
  forEachIntrinsic("DirectX", [&](Intrinsic::ID IID, const json::Object &) {
    AttributeList Attrs = DirectX::correctAttributes(
        C, IID, getStockAttributes(C, IID), /*IsCallSite=*/false);
    EXPECT_EQ(DirectX::getMemoryEffects(C, IID), Attrs.getMemoryEffects());
    EXPECT_EQ(DirectX::isConvergent(C, IID),
              Attrs.hasFnAttr(Attribute::Convergent));
    EXPECT_EQ(DirectX::isLeaf(C, IID), Attrs.hasFnAttr(Attribute::NoCallback));
    EXPECT_EQ(DirectX::isNoFree(C, IID), Attrs.hasFnAttr(Attribute::NoFree));
  });
}

TEST(Effects, OnlyTheDispatchsOwnObjectsAreNeverFreed) {
  std::set<Intrinsic::ID> NeverFreed;
  for (Intrinsic::ID IID = 1; IID != Intrinsic::num_intrinsics; ++IID)
    if (isem::AMDGPU::isNeverFreed(IID, AttributeList::ReturnIndex))
      NeverFreed.insert(IID);
  EXPECT_EQ(NeverFreed,
            (std::set<Intrinsic::ID>{Intrinsic::amdgcn_dispatch_ptr,
                                     Intrinsic::amdgcn_implicitarg_ptr,
                                     Intrinsic::amdgcn_kernarg_segment_ptr,
                                     Intrinsic::amdgcn_queue_ptr}));
}
