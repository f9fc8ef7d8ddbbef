//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the pass that a tree's DirectX code generator gets.
///
//===----------------------------------------------------------------------===//

#include "Backend/DirectXRepair.h"
#include "TestSupport.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::isem::test;

/// Runs the pass on a function that ends with \p Use of the merged pointer %p.
static std::unique_ptr<Module> repair(LLVMContext &Context, StringRef Use) {
  std::unique_ptr<Module> M = parse(Context, DirectXHeader + R"(
    %buffer = type target("dx.RawBuffer", i32, 1, 0)
    declare void @escape(ptr)
    define void @f(i1 %c, ptr %one, ptr %other) {
      %first = load %buffer, ptr %one
      %second = load %buffer, ptr %other
      %a = call ptr @llvm.dx.resource.getpointer(%buffer %first, i32 0)
      %b = call ptr @llvm.dx.resource.getpointer(%buffer %second, i32 0)
      %p = select i1 %c, ptr %a, ptr %b
    )" + Use + "\nret void }");
  legacy::PassManager Passes;
  Passes.add(isem::createResourceRepairPass());
  Passes.run(*M);
  return M;
}

TEST(BackendRepair, GivesEachBufferItsOwnStore) {
  LLVMContext Context;
  std::unique_ptr<Module> M = repair(Context, "store i32 1, ptr %p");
  EXPECT_EQ(count_if(instructions(M->getFunction("f")), IsaPred<StoreInst>), 2);
  runPasses(*M, "isem-verify");
}

TEST(BackendRepair, ReportsWhatItCannotRepair) {
  LLVMContext Context;
  std::vector<std::string> Errors;
  Context.setDiagnosticHandlerCallBack(
      [](const DiagnosticInfo *Info, void *Errors) {
        EXPECT_EQ(Info->getSeverity(), DS_Error);
        static_cast<std::vector<std::string> *>(Errors)->push_back(
            cast<DiagnosticInfoUnsupported>(Info)->getMessage().str());
      },
      &Errors);
  std::unique_ptr<Module> M = repair(Context, "call void @escape(ptr %p)");
  ASSERT_EQ(Errors.size(), 1u);
  EXPECT_TRUE(StringRef(Errors[0]).starts_with("this call may use any"))
      << Errors[0];
  // Nothing is left for the later passes to crash on.
  EXPECT_EQ(M->getFunction("f")->getInstructionCount(), 1u);
}
