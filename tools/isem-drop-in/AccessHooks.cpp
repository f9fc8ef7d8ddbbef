//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The hooks that make AMDGPU's code generator and its sanitizer ask the
/// records what memory a call accesses.
///
//===----------------------------------------------------------------------===//

#include "Hooks.h"

using namespace llvm;
using namespace llvm::isem::dropin;

static constexpr StringLiteral Describer =
    "SITargetLowering::getTgtMemIntrinsic";
static constexpr StringLiteral Sanitizer = "getInterestingMemoryOperands";

static Scope getAccessScope() { return {"AMDGPU", "tables"}; }

static Error includeAccesses(SourceFile &File) {
  return addIncludes(File, "#include \"isem/Backend/AMDGPUAccesses.h\"\n");
}

/// A function may have one switch for buffers, and one for the rest.
static void findCases(Survey &S, StringRef Function) {
  StringRef Name = getBareName(Function);
  S.Hooked.insert(Name);
  auto Found = expectedToOptional(S.File.findFunction(Function));
  if (!Found)
    return;
  for (const Switch &Cases : findSwitches(Found->Body)) {
    if (!Cases.hasIntrinsic("amdgcn_"))
      continue;
    std::vector<std::string> Names =
        S.addCases(Name, Cases, getAccessScope(), "accesses", "amdgcn_");
    if (Function == Describer &&
        splitStatements(Found->Body).back().data() == Cases.Statement.data())
      S.addFrame(Name, Cases.Statement, getAccessScope(), Names);
  }
}

static Error hookDescriber(SourceFile &File, const Coverage &) {
  auto Found = HookedFunction::find(
      File, Describer,
      "IntrinsicInfo&,CallInst&|CallBase&,MachineFunction&,unsigned");
  if (!Found)
    return Found.takeError();
  std::string Call =
      "isem::describeAccess<SIMachineFunctionInfo, GCNTargetMachine>(\n"
      "        {0}, {1}, {2})";
  for (const Switch &Cases : findSwitches(Found->Body))
    if (Cases.Statement[2] == Found->Parameters[3])
      Found->insertAsDefault(File, Cases, "if (" + Call + ")\n  return true;");
  if (!leaves(Found->Body) &&
      splitStatements(Found->Body).back().front() != "switch")
    Found->insert(File, Found->Body.end() - 2, "return " + Call + ";");
  return includeAccesses(File);
}

static Error hookSanitizer(SourceFile &File, const Coverage &) {
  auto Found = HookedFunction::find(
      File, Sanitizer,
      "Module&,Instruction*,SmallVectorImpl<InterestingMemoryOperand>&");
  if (!Found)
    return Found.takeError();
  std::optional<Switch> Cases = findSwitch(Found->Body);
  if (!Cases)
    return File.error("cannot find the switch in " + Sanitizer);
  Found->insertAsDefault(File, *Cases, "isem::addAccessedOperands(*{1}, {2});");
  return includeAccesses(File);
}

/// LLVM 21 takes a copy to LDS for an atomic, and so ignores that it is
/// volatile.
static Error hookLegalizer(SourceFile &File, const Coverage &) {
  if (File.mentions("expandLDSDMA"))
    return Error::success();
  auto Found =
      HookedFunction::find(File, "SIMemoryLegalizer::run", "MachineFunction&");
  if (!Found)
    return Found.takeError();
  Expected<Tokens> Call =
      File.findOne(Found->Body, {"getLoadInfo", "(", "MI", ")"},
                   "the getLoadInfo(MI) in SIMemoryLegalizer::run");
  if (!Call)
    return Call.takeError();
  const StringRef *Before = findStatementStart(Call->data());
  if (!Before)
    return File.error("cannot find a place before getLoadInfo");
  Found->insert(File, Before,
                R"(Changed |= isem::expandVolatileCopy(*MI, [&](auto Load) {
  CC->enableVolatileAndOrNonTemporal(Load, SIAtomicAddrSpace::GLOBAL,
                                     SIMemOp::LOAD, /*IsVolatile=*/true,
                                     /*IsNonTemporal=*/false);
});)");
  return addIncludes(File, "#include \"isem/Backend/AMDGPUVolatileCopy.h\"\n");
}

void isem::dropin::addAccessHooks(std::vector<Hook> &Hooks) {
  Hooks.push_back({getAccessScope(),
                   getBackendPath("AMDGPU", "SIISelLowering.cpp"),
                   hookDescriber, [](Survey &S) { findCases(S, Describer); },
                   "the code generator does not use the records' accesses",
                   "isem::describeAccess"});
  Hooks.push_back({getAccessScope(),
                   getBackendPath("AMDGPU", "AMDGPUAsanInstrumentation.cpp"),
                   hookSanitizer, [](Survey &S) { findCases(S, Sanitizer); },
                   "the sanitizer does not use the records' accesses",
                   "isem::addAccessedOperands"});
  Hooks.push_back({getAccessScope(),
                   getBackendPath("AMDGPU", "SIMemoryLegalizer.cpp"),
                   hookLegalizer, nullptr, "a load to LDS may not be volatile",
                   "isem::expandVolatileCopy"});
}
