//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The hooks that make a backend's hand-written tables ask the generated ones.
/// The records answer where no case is left, so that a later case runs too.
///
//===----------------------------------------------------------------------===//

#include "Hooks.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

static Error includeTables(SourceFile &File, StringRef Target) {
  return addIncludes(
      File, Target == "AMDGPU"
                ? "#include \"isem/Backend/AMDGPUTables.h\"\n"
                : includeSection("GET_TABLES", "DirectXGenTables.inc"));
}

//===--- Switches ---------------------------------------------------------===//

namespace {
/// A function with a switch that a FactTable answers for. In its statements,
/// {0} stands for the first parameter, and so on.
struct TableSwitch {
  StringLiteral Target, File, Function, Parameters, Table;
  /// They return the answer for an intrinsic that has an entry.
  StringLiteral Lines;
  /// The whole body, once all cases are gone. Empty if other code is left.
  StringLiteral Alone = "";
  /// Where a case is left, they return the answer if it is the cautious one.
  StringLiteral Veto = "";
  /// A function of the backend's that the lines call.
  StringLiteral Calls = "";

  void find(Survey &S) const;
  Error place(SourceFile &In, const Coverage &Covered) const;
};
} // namespace

static constexpr StringLiteral GCNInfo = "AMDGPUTargetTransformInfo.cpp";
static constexpr StringLiteral GCNFolds = "AMDGPUInstCombineIntrinsic.cpp";
static constexpr StringLiteral DirectXInfo = "DirectXTargetTransformInfo.cpp";
static constexpr StringLiteral Trimmer =
    "simplifyAMDGCNMemoryIntrinsicDemanded";

static constexpr TableSwitch Switches[] = {
    {"AMDGPU", GCNInfo, "GCNTTIImpl::collectFlatAddressOperands",
     "SmallVectorImpl<int>&,Intrinsic::ID", "inferred_space_operands",
     R"(if (auto HasAny = isem::collectInferredOperands({1}, {0}))
  return *HasAny;)",
     "return isem::collectInferredOperands({1}, {0}).value_or(false);"},
    {"AMDGPU", GCNInfo, "GCNTTIImpl::rewriteIntrinsicWithAddressSpace",
     "IntrinsicInst*,Value*,Value*", "accepted_inferred_spaces",
     R"(if (auto Rewritten = isem::useInferredSpace(*{0}, {1}, {2}))
  return *Rewritten;)",
     "", R"(if (isem::refusesInferredSpace(*{0}, {2}))
  return nullptr;)"},
    {"AMDGPU", "SIISelLowering.cpp", "SITargetLowering::getAddrModeArguments",
     "IntrinsicInst*,SmallVectorImpl<Value*>&,Type*&",
     "addressing_mode_operands",
     R"(if (auto HasAny = isem::collectAddresses(*{0}, {1}, {2}))
  return *HasAny;)",
     "return isem::collectAddresses(*{0}, {1}, {2}).value_or(false);"},

    {"AMDGPU", GCNFolds, "GCNTTIImpl::instCombineIntrinsic",
     "InstCombiner&,IntrinsicInst&", "buffer_store_padding",
     R"(if (auto Kept = isem::trimPadding({1}, *getST()))
  if (simplifyAMDGCNMemoryIntrinsicDemanded({0}, {1}, *Kept, -1, false))
    return {0}.eraseInstFromFunction({1});)",
     "", R"(if (isem::hasUnknownPadding({1}, *getST()))
  return std::nullopt;)",
     Trimmer},
    {"AMDGPU", GCNFolds, "GCNTTIImpl::simplifyDemandedVectorEltsIntrinsic",
     "InstCombiner&,IntrinsicInst&,APInt", "trimmed_buffer_load",
     R"(if (isem::AMDGPU::isTrimmedBufferLoad({1}.getIntrinsicID()))
  return simplifyAMDGCNMemoryIntrinsicDemanded({0}, {1}, {2}, -1,
                                               /*IsLoad=*/true);)",
     "",
     R"(if (isem::AMDGPU::isTrimmedBufferLoadIfStated({1}.getIntrinsicID()) == false)
  return std::nullopt;)",
     Trimmer},

    {"AMDGPU", "AMDGPUMemoryUtils.cpp", "isReallyAClobber", "Value*,MemoryDef*",
     "clobbers_memory",
     R"(if (auto IsHarmless = isem::clobbersNoMemory(*{1}->getMemoryInst()))
  return !*IsHarmless;)",
     "", R"(if (isem::clobbersNoMemory(*{1}->getMemoryInst()) == false)
  return true;)"},

    {"DirectX", DirectXInfo,
     "DirectXTTIImpl::isTargetIntrinsicTriviallyScalarizable", "Intrinsic::ID",
     "scalarized",
     R"(if (auto Answer = isem::DirectX::isScalarizedIfStated({0}))
  return *Answer;)",
     "return isem::DirectX::isScalarized({0});"},
    {"DirectX", DirectXInfo,
     "DirectXTTIImpl::isTargetIntrinsicWithScalarOpAtArg",
     "Intrinsic::ID,unsigned", "unsplit_operands",
     R"(if (auto Answer = isem::DirectX::isUnsplitOperandIfStated({0}, {1}))
  return *Answer;)",
     "return isem::DirectX::isUnsplitOperand({0}, {1});"},
    // The result has the index -1, which is that of no operand.
    {"DirectX", DirectXInfo,
     "DirectXTTIImpl::isTargetIntrinsicWithOverloadTypeAtArg",
     "Intrinsic::ID,int", "overloading_operands",
     R"(if (auto Answer = isem::DirectX::isOverloadingOperandIfStated({0}, {1}))
  return *Answer;)",
     R"(return isem::DirectX::isOverloadingOperandIfStated({0}, {1})
    .value_or({1} == -1);)"},
    {"DirectX", "DXILShaderFlags.cpp", "checkWaveOps", "Intrinsic::ID",
     "needs_wave_ops_flag",
     R"(if (auto Answer = isem::DirectX::needsWaveOpsFlagIfStated({0}))
  return *Answer;)",
     "return isem::DirectX::needsWaveOpsFlag({0});",
     R"(if (isem::DirectX::needsWaveOpsFlag({0}))
  return true;)"}};

void TableSwitch::find(Survey &S) const {
  StringRef Name = getBareName(Function);
  S.Hooked.insert(Name);
  S.Hooked.insert(Calls);
  auto Found = expectedToOptional(S.File.findFunction(Function));
  if (!Found)
    return;
  Scope Where{Target.str(), "tables"};
  std::optional<Switch> Cases = findSwitch(Found->Body);
  // What lacks a last `return` is not the body, but a statement before ours.
  bool HasBody = !Alone.empty() && leaves(Found->Body);
  if (!Cases) {
    // No record can be said to cover code of another form.
    if (HasBody)
      S.add(Name.str(), getInside(Found->Body),
            {Where, (Table + " " + Name).str()});
    return;
  }
  std::vector<std::string> Names = S.addCases(Name, *Cases, Where, Table);
  Tokens Outer = findStatement(Found->Body, Cases->Statement);
  if (HasBody)
    S.addFrame(Name, getInside(Found->Body), Where, Names);
  else if (Alone.empty() && Outer[0] == "if")
    S.addFrame(Name, Outer, Where, Names);
}

/// The token before a last statement that returns a constant, or else the
/// brace.
static const StringRef *findDefault(Tokens Body) {
  SmallVector<Tokens> Statements = splitStatements(Body);
  Tokens Last = Statements.empty() ? Tokens() : Statements.back();
  if (Last.size() > 2 && Last[0] == "return" &&
      is_contained({"false", "nullopt", "nullptr", "true"}, Last.end()[-2]) &&
      (Last.size() == 3 || Last[1] == "std"))
    return Last.begin() - 1;
  return Body.begin();
}

Error TableSwitch::place(SourceFile &In, const Coverage &Covered) const {
  auto Found = HookedFunction::find(In, Function, Parameters);
  if (!Found)
    return Found.takeError();
  if (!Calls.empty() && !In.mentions(Calls))
    return In.error("cannot find " + Calls);
  if (Error E = includeTables(In, Target))
    return E;

  std::optional<Switch> Cases = findSwitch(Found->Body);
  auto HasEntry = [&](StringRef Token) {
    return Covered.states(Target.str(), (Table + " " + Token).str());
  };
  if (!Veto.empty() && any_of(Found->Body, HasEntry))
    Found->insert(In, Found->Body.begin(), Veto);
  if (!Alone.empty() && !leaves(Found->Body))
    Found->insert(In, Found->Body.end() - 2, Alone);
  else if (Cases)
    Found->insertAsDefault(In, *Cases, Lines);
  else
    Found->insert(In, findDefault(Found->Body), Lines);
  return Error::success();
}

//===--- Uniformity -------------------------------------------------------===//

namespace {
struct UniformityQuestion {
  StringLiteral File, Function, Parameters, Lines;
  /// The lines go before the statement that has this token, or else first.
  StringLiteral Before;

  Error place(SourceFile &In) const;
};
} // namespace

// To forget a divergent result is a miscompile, so LLVM's list of those always
// counts. Its list of uniform ones counts where no record has an entry.
static constexpr UniformityQuestion Questions[] = {
    {"Utils/AMDGPUBaseInfo.cpp", "isIntrinsicSourceOfDivergence", "unsigned",
     R"(if (isem::mayBeDivergent({0}) && !isIntrinsicAlwaysUniform({0}))
  return true;)",
     ""},
    {"Utils/AMDGPUBaseInfo.cpp", "isIntrinsicAlwaysUniform", "unsigned",
     R"(if (auto IsUniform = isem::isStatedUniform({0}))
  return *IsUniform && !isIntrinsicSourceOfDivergence({0});)",
     ""},
    // LLVM's special cases come before its question by ID.
    {GCNInfo, "GCNTTIImpl::isSourceOfDivergence", "Value*",
     R"(if (isem::refineUniformity(*{0}, *getST()))
  return false;)",
     "isIntrinsicSourceOfDivergence"},
    {GCNInfo, "GCNTTIImpl::isAlwaysUniform", "Value*",
     R"(if (isem::isRefinedToUniform(*{0}, *getST()))
  return true;)",
     "isIntrinsicAlwaysUniform"}};

Error UniformityQuestion::place(SourceFile &In) const {
  auto Found = HookedFunction::find(In, Function, Parameters);
  if (!Found)
    return Found.takeError();
  const StringRef *After = Found->Body.begin();
  if (!Before.empty()) {
    const StringRef *Call = llvm::find(Found->Body, Before);
    After = Call == Found->Body.end() ? nullptr : findStatementStart(Call);
  }
  if (!After)
    return In.error("cannot find a place before the " + Before + " in " +
                    Function);
  if (Error E = includeTables(In, "AMDGPU"))
    return E;
  Found->insert(In, After, Lines);
  return Error::success();
}

/// The first entry of each list stays, since TableGen refuses an empty table.
static void findUniformityEntries(Survey &S) {
  constexpr size_t Size = 7;
  Scope Where{"AMDGPU", "tables"};
  S.Tables.emplace_back("AlwaysUniform", Claim{Where, "uniformity"});
  for (StringRef Class : {"SourceOfDivergence", "AlwaysUniform"}) {
    bool IsCautious = Class == "SourceOfDivergence";
    SmallVector<Tokens> Entries =
        findAll(S.File.getTokens(), {"def", ":", Class, "<"});
    for (Tokens Entry : drop_begin(Entries, !Entries.empty())) {
      StringRef Name = Entry.size() >= Size ? Entry[4] : "";
      // An entry in a loop or under a condition says more than its own tokens.
      if (!Name.consume_front("int_") || Entry[Size - 1] != ";" ||
          (Entry.data()[-1] != ";" && Entry.data()[-1] != "}"))
        continue;
      Piece &P = S.add(
          (Class + ":" + Name).str(), Entry.take_front(Size),
          {Where,
           ("uniformity " + Name + (IsCautious ? " divergent" : "")).str()});
      P.SpeaksForItself = IsCautious;
      P.Yields = !IsCautious;
    }
  }
}

//===--- The list ---------------------------------------------------------===//

/// Without it, the code generator's scalarizer never asks the target.
static Error hookDirectXPipeline(SourceFile &File, const Coverage &) {
  if (File.mentions("createTargetTransformInfoWrapperPass"))
    return Error::success();
  auto Found = HookedFunction::find(
      File, "DirectXTargetMachine::addPassesToEmitFile", "PassManagerBase&");
  if (!Found)
    return Found.takeError();
  Found->insert(
      File, Found->Body.begin(),
      "{0}.add(createTargetTransformInfoWrapperPass(getTargetIRAnalysis()));");
  return Error::success();
}

/// Each pass that moves an instruction asks whether it really reads `exec`.
static Error hookLanes(SourceFile &File, const Coverage &) {
  auto Found = HookedFunction::find(File, "SIInstrInfo::isIgnorableUse",
                                    "MachineOperand&");
  if (!Found)
    return Found.takeError();
  Found->insert(File, Found->Body.begin(),
                "if (isem::dependsOnActiveLanes(*{0}.getParent(), *this))\n"
                "  return false;");
  return addIncludes(File, "#include \"isem/Backend/AMDGPULanes.h\"\n");
}

/// The first function of isem's that \p Lines call.
static std::string getMark(StringRef Lines) {
  StringRef Call = Lines.substr(Lines.find("isem::")).split('(').first;
  Call.consume_back("IfStated");
  return Call.str();
}

Error isem::dropin::checkTables(const Coverage &Covered) {
  std::vector<std::pair<std::string, StringRef>> Tables = {
      {"AMDGPU", "uniformity"}, {"AMDGPU", "reads_other_lanes"}};
  for (const TableSwitch &T : Switches)
    Tables.emplace_back(T.Target, T.Table);
  for (const auto &[Target, Table] : Tables)
    if (Covered.Parts.has({Target, "tables"}) &&
        !Covered.states(Target, ("table " + Table).str()))
      return createStringError(
          "your records for " + Target + " have replaced isem's table " +
          Table + "; rename yours, or do without the part `tables`");
  return Error::success();
}

void isem::dropin::addTableHooks(std::vector<Hook> &Hooks) {
  for (const TableSwitch &T : Switches)
    Hooks.push_back(
        {{T.Target.str(), "tables"},
         getBackendPath(T.Target, T.File),
         [&](SourceFile &In, const Coverage &C) { return T.place(In, C); },
         [&](Survey &S) { T.find(S); },
         formatv("{} does not use the table {}", T.Function, T.Table),
         getMark(T.Lines)});
  // The rules rely on the answers by ID, and the others only refine them.
  for (const UniformityQuestion &Q : Questions)
    Hooks.push_back(
        {{"AMDGPU", "tables"},
         getBackendPath("AMDGPU", Q.File),
         [&](SourceFile &In, const Coverage &) { return Q.place(In); },
         nullptr,
         Q.Before.empty()
             ? ""
             : formatv("{} does not use the table uniformity", Q.Function)
                   .str(),
         getMark(Q.Lines)});
  Hooks.push_back({{"AMDGPU", "tables"},
                   getBackendPath("AMDGPU", "AMDGPUSearchableTables.td"),
                   nullptr,
                   findUniformityEntries,
                   "its lists of uniformity stay"});
  Hooks.push_back(
      {{"AMDGPU", "tables"},
       getBackendPath("AMDGPU", "SIInstrInfo.cpp"),
       hookLanes,
       nullptr,
       "an instruction that reads other lanes may move past a branch",
       "isem::dependsOnActiveLanes"});
  Hooks.push_back({{"DirectX", "tables"},
                   getBackendPath("DirectX", "DirectXTargetMachine.cpp"),
                   hookDirectXPipeline,
                   nullptr,
                   "the code generator may not ask the tables",
                   "createTargetTransformInfoWrapperPass"});
}
