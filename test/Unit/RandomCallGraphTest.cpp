//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks isem-attributor on seeded random call graphs against plain
/// reachability.
///
//===----------------------------------------------------------------------===//

#include "TestSupport.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "gtest/gtest.h"
#include <map>
#include <random>
#include <set>

using namespace llvm;
using namespace llvm::isem::test;

using Inputs = std::set<std::string>;
using InputsByFunction = std::map<std::string, Inputs>;

static constexpr StringLiteral InputNames[] = {
    "workitem-id-x", "workitem-id-y",   "workgroup-id-z",    "dispatch-id",
    "queue-ptr",     "implicitarg-ptr", "flat-scratch-init", "heap-ptr"};

namespace {

/// A statement, and what it needs on gfx803 with code object 5.
struct Action {
  StringLiteral Text;
  std::array<StringRef, 2> Needs;
  bool CallsUnknown = false;
};

struct Call {
  size_t Callee;
  Inputs Promised;
};

struct Node {
  StringRef Kind;
  /// Of a declaration.
  Inputs Promised;
  std::vector<const Action *> Actions;
  std::vector<Call> Calls;

  bool isKernel() const { return Kind.contains("kernel"); }
  bool isDeclaration() const { return Kind == "declare"; }
  bool isOpaque() const {
    return isDeclaration() || Kind.contains("weak") || Kind.contains("odr");
  }
};

class RandomGraph {
public:
  explicit RandomGraph(unsigned Seed);

  std::string print(bool Shuffle);
  InputsByFunction getExpected() const;
  /// Drops the promises of call sites that visible code breaks.
  void makeHonest();

private:
  Inputs pickInputs();
  bool reaches(size_t Start, StringRef Input, bool EvidenceOnly) const;

  std::mt19937 Random;
  std::vector<Node> Nodes;
};

} // namespace

static constexpr Action Actions[] = {
    {"call i32 @llvm.amdgcn.workitem.id.x()", {"workitem-id-x"}},
    {"call i32 @llvm.amdgcn.workitem.id.y()", {"workitem-id-y"}},
    {"call i32 @llvm.amdgcn.workgroup.id.z()", {"workgroup-id-z"}},
    {"call i64 @llvm.amdgcn.dispatch.id()", {"dispatch-id"}},
    {"call ptr addrspace(4) @llvm.amdgcn.queue.ptr()",
     {"queue-ptr", "implicitarg-ptr"}},
    {"call i1 @llvm.amdgcn.is.shared(ptr %p)", {"implicitarg-ptr"}},
    {"addrspacecast ptr addrspace(5) %q to ptr",
     {"implicitarg-ptr", "flat-scratch-init"}},
    {"call void @llvm.amdgcn.s.sleep.var(i32 1)", {}},
    {"call void @llvm.debugtrap()", {"queue-ptr", "implicitarg-ptr"}},
    {"call void @llvm.debugtrap() \"trap-func-name\"=\"h\"",
     {"queue-ptr", "implicitarg-ptr"},
     true},
    {"call void %p()", {}, true}};

Inputs RandomGraph::pickInputs() {
  Inputs Picked;
  if (Random() % 2)
    for (StringRef Name : InputNames)
      if (Random() % 2)
        Picked.insert(Name.str());
  return Picked;
}

RandomGraph::RandomGraph(unsigned Seed)
    : Random(Seed), Nodes(2 + Random() % 14) {
  static constexpr StringLiteral Kinds[] = {"define",
                                            "define",
                                            "define",
                                            "define",
                                            "define internal",
                                            "define internal",
                                            "define amdgpu_kernel",
                                            "define amdgpu_kernel",
                                            "define weak",
                                            "define linkonce_odr",
                                            "declare"};
  for (Node &N : Nodes)
    N.Kind = Kinds[Random() % std::size(Kinds)];
  for (Node &N : Nodes) {
    if (N.isDeclaration()) {
      N.Promised = pickInputs();
      continue;
    }
    if (Random() % 2)
      N.Actions.push_back(&Actions[Random() % std::size(Actions)]);
    for (unsigned Count = Random() % 4; Count; --Count)
      if (size_t Callee = Random() % Nodes.size(); !Nodes[Callee].isKernel())
        N.Calls.push_back({Callee, pickInputs()});
  }
}

bool RandomGraph::reaches(size_t Start, StringRef Input,
                          bool EvidenceOnly) const {
  std::set<size_t> Seen = {Start};
  for (std::vector<size_t> Stack = {Start}; !Stack.empty();) {
    const Node &N = Nodes[Stack.back()];
    Stack.pop_back();
    if (!EvidenceOnly && N.isOpaque() && !N.Promised.count(Input.str()))
      return true;
    bool IsFree = N.isKernel() && Input == "workitem-id-x";
    for (const Action *A : N.Actions)
      if ((is_contained(A->Needs, Input) && !IsFree) ||
          (A->CallsUnknown && !EvidenceOnly))
        return true;
    for (const Call &C : N.Calls)
      if ((EvidenceOnly || !C.Promised.count(Input.str())) &&
          Seen.insert(C.Callee).second)
        Stack.push_back(C.Callee);
  }
  return false;
}

void RandomGraph::makeHonest() {
  for (Node &N : Nodes)
    for (Call &C : N.Calls)
      for (StringRef Input : InputNames)
        if (reaches(C.Callee, Input, /*EvidenceOnly=*/true))
          C.Promised.erase(Input.str());
}

InputsByFunction RandomGraph::getExpected() const {
  InputsByFunction Expected;
  for (size_t Number = 0; Number != Nodes.size(); ++Number) {
    Inputs &Needed = Expected["f" + utostr(Number)];
    for (StringRef Input : InputNames)
      if (reaches(Number, Input, /*EvidenceOnly=*/false))
        Needed.insert(Input.str());
  }
  return Expected;
}

static std::string printPromises(const Inputs &Promised) {
  std::string Text;
  for (const std::string &Input : Promised)
    Text += " \"amdgpu-no-" + Input + "\"";
  return Text;
}

std::string RandomGraph::print(bool Shuffle) {
  std::vector<std::string> Functions;
  for (auto [Number, N] : enumerate(Nodes)) {
    std::string Text =
        (N.Kind + " void @f" + Twine(Number) + "(ptr %p, ptr addrspace(5) %q)" +
         " \"target-cpu\"=\"gfx803\"" + printPromises(N.Promised))
            .str();
    if (!N.isDeclaration()) {
      Text += " {\n";
      for (const Action *A : N.Actions)
        Text += (A->Text + "\n").str();
      for (const Call &C : N.Calls)
        Text += "call void @f" + utostr(C.Callee) +
                "(ptr %p, ptr addrspace(5) %q)" + printPromises(C.Promised) +
                "\n";
      Text += "ret void }";
    }
    Functions.push_back(Text);
  }
  if (Shuffle)
    llvm::shuffle(Functions.begin(), Functions.end(), Random);
  return (AMDGPUHeader + join(Functions, "\n") +
          "\n!llvm.module.flags = !{!0}\n"
          "!0 = !{i32 1, !\"amdhsa_code_object_version\", i32 500}")
      .str();
}

static InputsByFunction getNeeds(const Module &M) {
  InputsByFunction Actual;
  for (const Function &F : M) {
    if (F.isIntrinsic())
      continue;
    Inputs &Needed = Actual[F.getName().str()];
    for (StringRef Input : InputNames)
      if (!F.hasFnAttribute(("amdgpu-no-" + Input).str()))
        Needed.insert(Input.str());
  }
  return Actual;
}

static unsigned countVerifierErrors(Module &M) {
  unsigned Errors = 0;
  M.getContext().setDiagnosticHandlerCallBack(
      [](const DiagnosticInfo *Diagnostic, void *Count) {
        *static_cast<unsigned *>(Count) +=
            Diagnostic->getSeverity() == DS_Error;
      },
      &Errors);
  runPasses(M, "isem-verify");
  M.getContext().setDiagnosticHandlerCallBack(nullptr);
  return Errors;
}

constexpr unsigned Seeds = 400;

TEST(RandomCallGraphs, InferenceEqualsReachability) {
  for (unsigned Seed = 0; Seed != Seeds; ++Seed) {
    SCOPED_TRACE(Seed);
    RandomGraph Graph(Seed);
    LLVMContext Context;
    for (bool Shuffle : {false, true}) {
      std::unique_ptr<Module> M = parse(Context, Graph.print(Shuffle));
      runPasses(*M, "isem-attributor");
      ASSERT_EQ(getNeeds(*M), Graph.getExpected());

      std::string Once = print(*M);
      runPasses(*M, "isem-attributor");
      ASSERT_EQ(print(*M), Once) << "not idempotent";
      runPasses(*M, "isem-fold");
      ASSERT_EQ(print(*M), Once) << "a call was folded";
    }
  }
}

TEST(RandomCallGraphs, TheResultOfTruePromisesVerifies) {
  for (unsigned Seed = 0; Seed != Seeds; ++Seed) {
    RandomGraph Graph(Seed);
    Graph.makeHonest();
    LLVMContext Context;
    std::unique_ptr<Module> M = parse(Context, Graph.print(/*Shuffle=*/true));
    runPasses(*M, "isem-attributor");
    ASSERT_EQ(countVerifierErrors(*M), 0U) << "seed " << Seed;
  }
}

TEST(RandomCallGraphs, RecomputingMendsFalsePromises) {
  unsigned Broken = 0;
  for (unsigned Seed = 0; Seed != Seeds; ++Seed) {
    SCOPED_TRACE(Seed);
    LLVMContext Context;
    std::unique_ptr<Module> M =
        parse(Context, RandomGraph(Seed).print(/*Shuffle=*/true));
    runPasses(*M, "isem-attributor");
    Broken += countVerifierErrors(*M) != 0;
    runPasses(*M, "isem-attributor<recompute>");
    ASSERT_EQ(countVerifierErrors(*M), 0U);

    std::string Once = print(*M);
    runPasses(*M, "isem-attributor<recompute>");
    ASSERT_EQ(print(*M), Once) << "not idempotent";
  }
  EXPECT_GT(Broken, Seeds / 4) << "too few graphs had anything to mend";
}
