//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the tables for a module, and the subtarget for a function.
///
//===----------------------------------------------------------------------===//

#include "Plugin/Targets.h"
#include "Plugin/Tables/HostLLVM.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;
using namespace llvm::isem;

ArrayRef<TargetTables> isem::getAllTables() {
  static const TargetTables All[] = {
      {AMDGPU::getInputTable(), AMDGPU::getEffectTable(),
       AMDGPU::getFoldTable()},
      {DirectX::getInputTable(), DirectX::getEffectTable(),
       DirectX::getFoldTable()}};
  return All;
}

const TargetTables *isem::getTables(const Module &M) {
  for (const TargetTables &Tables : getAllTables())
    if (is_contained(Tables.Inputs.Architectures,
                     M.getTargetTriple().getArch()))
      return &Tables;
  return nullptr;
}

const TargetTables *isem::getTablesWithInputs(const Module &M) {
  const TargetTables *Tables = getTables(M);
  if (!Tables || Tables->Inputs.InputAttributes.empty() ||
      Tables->Inputs.Architectures.front() != M.getTargetTriple().getArch())
    return nullptr;
  return Tables;
}

const MCSubtargetInfo *SubtargetCache::get(const Function &F) {
  const Triple &TT = F.getParent()->getTargetTriple();
  StringRef CPU = F.getFnAttribute("target-cpu").getValueAsString();
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  auto [Entry, IsNew] =
      Known.try_emplace((TT.str() + "\n" + CPU + "\n" + Features).str());
  if (IsNew) {
    std::string Unused;
    if (const Target *Backend = TargetRegistry::lookupTarget(TT, Unused))
      Entry->second.reset(
          Backend->createMCSubtargetInfo(forRegistry(TT), CPU, Features));
  }
  return Entry->second.get();
}
