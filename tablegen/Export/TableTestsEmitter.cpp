//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Generates a test of each table that a backend asks, by a pass that shows the
/// answer.
///
//===----------------------------------------------------------------------===//

#include "Export/Export.h"
#include "Export/TestIR.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

/// A function that shows one entry of a table.
struct TableSample {
  TestModule &Module;
  TestCall Call;
  StringRef Answer;
  /// The attribute index that the entry is for.
  int Index;
  std::string CallingConv;
  /// Samples that differ only in Body share a function.
  std::string Name;
  SmallVector<std::string> Parameters = {};
  /// Stays empty if the entry cannot be shown.
  std::string Body = "";
  std::string Checks = "";

  void check(const Twine &Text, StringRef Kind = "") {
    Checks += ("; CHECK" + Kind + ": " + Text + "\n").str();
  }
  /// A pattern for the call, up to its first operand.
  std::string matchCall(StringRef Result = "{{.*}}") const {
    return formatv("call {} @{}{{{{[^(]*}}(", Result, Call.Callee.Name);
  }
  /// Makes a parameter of each operand that can be one.
  void passParameters() {
    for (auto [Number, Operand] : enumerate(Call.Operands))
      if (!Call.Callee.isImmArg(Number) && Operand == "zeroinitializer") {
        Operand = "%arg" + utostr(Number);
        Parameters.push_back(Call.getType(int(Number) + 1) + " " + Operand);
      }
  }
  /// Prints the call, and keeps its result in use.
  std::string printUsedCall() {
    Parameters.push_back("ptr %out");
    if (Call.Sig.Results.empty())
      return Call.print(Module);
    return Call.print(Module) + "  store " + Call.getType(0) +
           " %v, ptr %out\n";
  }
};

struct Probe {
  StringLiteral Table;
  void (*Write)(TableSample &);
  /// Those of opt.
  StringLiteral Options;
  /// Where the output for the function {0} starts.
  const char *Label = "define {{{{.*}}@{0}(";
};

} // namespace

static TypeFacts getFloats(unsigned Count) {
  return {TypeFacts::FP, "float", Count, false};
}

static void showUniformity(TableSample &S) {
  if (S.Call.Sig.Results.empty())
    return;
  // The parameters of a function that is no entry are divergent.
  if (S.Answer == "always_uniform")
    S.passParameters();
  S.Name = S.Answer;
  S.Body = S.Call.print(S.Module, "%" + S.Call.Callee.Enumerator);
  if (S.Answer != "divergent")
    return S.check("DIVERGENT: {{.*}} call", "-NOT");
  S.check("BLOCK");
  S.check("{{^ *%.*}} call", "-NOT");
}

static void showAddressingMode(TableSample &S) {
  if (S.Index < 1 ||
      !S.Call.setType(S.Index, {TypeFacts::Pointer, "", 0, false}))
    return;
  S.Call.Operands[S.Index - 1] = "%at";
  S.Parameters = {S.Call.getType(S.Index) + " %p"};
  S.Body = formatv("  %at = getelementptr inbounds i8, {}, i32 16\n"
                   "  %far = load i1, ptr %out\n"
                   "  br i1 %far, label %use, label %end\nuse:\n",
                   S.Parameters[0]);
  S.Body += S.printUsedCall() + "  br label %end\nend:\n";
  S.check(S.matchCall() + "{{.*}}" +
          (S.Answer == "true" ? "%sunkaddr" : "%at"));
}

static void showInferredSpaces(TableSample &S) {
  for (const Fact &F : S.Call.Callee.TableFacts)
    if (F.Table->Name == "inferred_space_operands" && F.Answer)
      S.Index = F.Index;
  if (S.Index < 1 ||
      !TestCall(S.Call).setType(S.Index,
                                getPointerType(AMDGPUAS::GLOBAL_ADDRESS)) ||
      !S.Call.setType(S.Index, getPointerType(AMDGPUAS::FLAT_ADDRESS)))
    return;
  for (auto [Space, IsAccepted] :
       {std::pair(AMDGPUAS::GLOBAL_ADDRESS, S.Answer != "none"),
        {AMDGPUAS::CONSTANT_ADDRESS,
         S.Answer != "none" && S.Answer != "global"},
        {AMDGPUAS::LOCAL_ADDRESS, S.Answer == "any"}}) {
    std::string Suffix = utostr(Space);
    S.Parameters.push_back(getPointerType(Space).spell() + " %p" + Suffix);
    S.Call.Operands[S.Index - 1] = "%flat" + Suffix;
    S.Body +=
        formatv("  %flat{} = addrspacecast {} to ptr\n{}", Suffix,
                S.Parameters.back(), S.Call.print(S.Module, "%v" + Suffix));
    S.check(S.matchCall() + "{{.*}}" + (IsAccepted ? "%p" + Suffix : "ptr %"));
  }
}

static void showTrimming(TableSample &S) {
  if (!S.Call.setType(0, getFloats(2)))
    return;
  S.passParameters();
  S.Parameters.push_back("ptr %out");
  S.Body = S.Call.print(S.Module) +
           "  %first = extractelement <2 x float> %v, i32 0\n"
           "  store float %first, ptr %out\n";
  S.check(S.matchCall(S.Answer == "true" ? "float" : "<2 x float>"));
}

static void showPadding(TableSample &S) {
  if (!S.Call.setType(1, getFloats(2)))
    return;
  for (auto [Padding, Value] :
       {std::pair("zero", "0.0"), {"first_element", "1.0"}}) {
    S.Call.Operands[0] = formatv("<float 1.0, float {}>", Value);
    S.Body += S.Call.print(S.Module, Twine("%") + Padding);
    S.check(S.matchCall() + (S.Answer == Padding ? "float" : "<2 x float>"));
  }
}

static void showClobbering(TableSample &S) {
  // LLVM does not ask about a call that cannot write there.
  const IntrinsicInfo &I = S.Call.Callee;
  if (!isModSet((I.Inherited.getMemory() & I.Resolved.getMemory())
                    .getModRef(IRMemLocation::Other)))
    return;
  S.CallingConv = "amdgpu_kernel ";
  S.Parameters = {"ptr addrspace(1) %p"};
  S.Body = S.Call.print(S.Module) + "  %load = load i32, ptr addrspace(1) %p\n";
  S.check(S.Answer == "always" ? "%load = {{.*}} align 4{{$}}"
                               : "%load = {{.*}} !amdgpu.noclobber");
}

/// The verifier would refuse the new calls if the operands' tables were wrong.
static void showScalarizing(TableSample &S) {
  if (none_of(seq<int>(int(S.Call.Operands.size()) + 1), [&](int Index) {
        return S.Call.setType(Index, {TypeFacts::Any, "", 2, false});
      }))
    return;
  S.passParameters();
  S.Body = S.printUsedCall();
  S.check(S.matchCall(), S.Answer == "true" ? "-COUNT-2" : "");
  S.check(S.matchCall(), "-NOT");
  S.check("ret void");
}

static void showWaveFlag(TableSample &S) {
  S.Body = S.Call.print(S.Module);
  S.check(S.Answer == "true" ? "0x00080000" : "0x00000000", "-SAME");
}

/// The verifier is off where some calls are valid only in a setting that the
/// records do not describe.
static constexpr Probe Probes[] = {
    {"uniformity", showUniformity,
     "-disable-verify -disable-output -passes='print<uniformity>'",
     "function '{0}'"},
    {"addressing_mode_operands", showAddressingMode,
     "-disable-verify -S -mcpu=gfx1200 "
     "-passes='require<profile-summary>,function(codegenprepare)'"},
    {"accepted_inferred_spaces", showInferredSpaces,
     "-disable-verify -S -passes=infer-address-spaces"},
    {"trimmed_buffer_load", showTrimming, "-S -passes=instcombine"},
    {"buffer_store_padding", showPadding, "-S -passes=instcombine"},
    {"clobbers_memory", showClobbering,
     "-disable-verify -S -passes=amdgpu-annotate-uniform"},
    {"scalarized", showScalarizing, "-S -passes=scalarizer"},
    {"needs_wave_ops_flag", showWaveFlag,
     "-disable-output -mtriple=dxil-pc-shadermodel6.6-library "
     "-passes=print-dx-shader-flags",
     "Function {0} :"}};

static void testTable(const Model &M, const FactTable &Table, const Probe &P,
                      raw_ostream &Runs, raw_ostream &Parts) {
  TestModule Module(M, M.DefaultCodeObjectVersion);
  // By name, checks, calling convention, and what follows the name.
  MapVector<std::array<std::string, 4>, std::string,
            std::map<std::array<std::string, 4>, unsigned>>
      Bodies;
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact *F : Table.getEntries(I)) {
      // A world's features would take the place of a probe's processor.
      std::optional<World> W =
          Table.Conditional ? M.Worlds.find(F->When) : World{};
      // Hundreds of the project's entries only confirm the default.
      if (!W || !TestCall::isPossible(I) ||
          (F->Answer == Table.Default && !F->Where.isOfFork()))
        continue;
      TableSample S{
          Module,   TestCall(I, *W, I.TableFacts), Table.Answers[F->Answer],
          F->Index, printCallingConv(M, *W),       I.Enumerator};
      P.Write(S);
      std::string Rest = formatv("({}) {}", join(S.Parameters, ", "),
                                 printFunctionAttributes(*W, {}));
      if (!S.Body.empty())
        Bodies[{S.Name, S.Checks, S.CallingConv,
                StringRef(Rest).rtrim().str()}] += S.Body;
    }

  for (auto [Number, Function] : enumerate(Bodies)) {
    const auto &[Stem, Checks, CallingConv, Rest] = Function.first;
    std::string Name = Stem + "." + utostr(Number);
    Module.Text += formatv(
        "\n; CHECK-LABEL: {}\n{}define {}void @{}{} {{\n{}  ret void\n}\n",
        formatv(P.Label, Name), Checks, CallingConv, Name, Rest,
        Function.second);
  }
  if (!Bodies.empty())
    Module.print(Table.Name, "opt " + P.Options + " {0} 2>&1", Runs, Parts);
}

void isem::testTables(const Model &M, raw_ostream &Runs, raw_ostream &Parts) {
  for (const Probe &P : Probes)
    if (const FactTable *Table = findTable(M.Tables, P.Table))
      testTable(M, *Table, P, Runs, Parts);
}
