//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs seeded random programs before and after isem-repair, along every path,
/// and compares the buffer, index and offset of each access.
///
//===----------------------------------------------------------------------===//

#include "TestSupport.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;
using namespace llvm::isem::test;

constexpr unsigned Stages = 4;
/// Each stage looks at two bits of the argument.
constexpr unsigned Paths = 1 << 2 * Stages;

static constexpr StringLiteral Handle =
    "target(\"dx.RawBuffer\", [64 x i32], 1, 0)";

namespace {

/// A chain of switches, selects and loops, each of which merges pointers
/// and then accesses the result.
class RandomProgram {
public:
  explicit RandomProgram(unsigned Seed) : Random(Seed) {
    Handles = {makeHandle(), makeHandle()};
    Pointers = {makePointer("%path")};
    for (unsigned Stage = 0; Stage != Stages; ++Stage)
      addStage(Stage);
  }

  std::string print() const {
    return (DirectXHeader + "define void @f(i32 %path) {\nentry:\n" + Text +
            "ret void }")
        .str();
  }

private:
  std::string define(const Twine &Instruction) {
    std::string Name = "%v" + utostr(Count++);
    Text += (Name + " = " + Instruction + "\n").str();
    return Name;
  }
  std::string pick(ArrayRef<std::string> Pool) {
    return Pool[Random() % Pool.size()];
  }
  std::string pickIndex() {
    return define(formatv("add i32 %path, {}", Random() % 9));
  }

  std::string makeHandle() {
    return define(formatv(
        "call {} @llvm.dx.resource.handlefrombinding(i32 0, i32 {}, i32 1, "
        "i32 0, {}ptr null)",
        Handle, 1 + Random() % 5, LLVM_VERSION_MAJOR < 22 ? "i1 false, " : ""));
  }
  std::string makePointer(StringRef Index) {
    // One draw to a statement: compilers order a call's arguments differently.
    if (!Pointers.empty() && Random() % 3 == 0) {
      std::string Base = pick(Pointers);
      if (Random() % 6 == 0)
        return define("freeze ptr " + Base);
      if (Random() % 5 == 0)
        return define(
            formatv("getelementptr i32, ptr {}, i32 {}", Base, Index));
      if (Random() % 4 == 0)
        return define(formatv("getelementptr i8, ptr {}, i32 {}", Base,
                              define("and i32 " + Index + ", 12")));
      return define(
          formatv("getelementptr i32, ptr {}, i32 {}", Base, Random() % 4));
    }
    return define(
        formatv("call ptr @llvm.dx.resource.getpointer({} {}, i32 {})", Handle,
                Random() % 4 ? pick(Handles) : makeHandle(), Index));
  }
  std::string makeValue(StringRef Index) {
    if (Random() % 3 == 0)
      return pick(Pointers);
    return makePointer(Index);
  }

  void access(const std::string &Merged) {
    Pointers.push_back(Merged);
    // An effect in between keeps the access from moving.
    if (Random() % 2)
      Text += formatv("store i32 7, ptr {}\n", Pointers.front());
    std::string Pointer = Merged;
    if (Random() % 2)
      Pointer = define("getelementptr i8, ptr " + Pointer + ", i32 8");
    std::string Loaded = define("load i32, ptr " + Pointer);
    Text += formatv("store i32 {}, ptr {}\n", Loaded, pick(Pointers));
  }

  void addStage(unsigned Stage);

  std::mt19937 Random;
  std::string Text;
  std::string Block = "entry";
  unsigned Count = 0;
  /// Those that dominate the current block.
  std::vector<std::string> Handles, Pointers;
};

} // namespace

void RandomProgram::addStage(unsigned Stage) {
  std::string Bits = define(
      "and i32 " + define("lshr i32 %path, " + utostr(2 * Stage)) + ", 3");
  std::string Next = "stage" + utostr(Stage);

  switch (Random() % 3) {
  case 0: {
    std::string Test = define("icmp ult i32 " + Bits + ", 2");
    std::string First = makeValue(pickIndex());
    std::string Second = makeValue(pickIndex());
    return access(
        define(formatv("select i1 {}, ptr {}, ptr {}", Test, First, Second)));
  }
  case 1: {
    // Two of the edges go straight to the join.
    std::string Direct = formatv("[{}, %{}]", pick(Pointers), Block);
    SmallVector<std::string> Incoming = {Direct, Direct};
    Text += formatv(
        "switch i32 {0}, label %{1} [i32 0, label %{1}.0 i32 1, label %{1}.1 "
        "i32 2, label %{1}.2 i32 9, label %{1}]\n",
        Bits, Next);
    for (unsigned Arm = 0; Arm != 3; ++Arm) {
      Text += formatv("{}.{}:\n", Next, Arm);
      Incoming.push_back(
          formatv("[{}, %{}.{}]", makeValue(pickIndex()), Next, Arm));
      Text += "br label %" + Next + "\n";
    }
    Text += (Block = Next) + ":\n";
    return access(define("phi ptr " + join(Incoming, ", ")));
  }
  default:
    // The value for the next trip is made before this trip's access.
    Text += formatv(
        "br label %{0}\n{0}:\n%{0}.i = phi i32 [0, %{1}], [%{0}.n, %{0}]\n"
        "%{0}.v = phi ptr [{2}, %{1}], [CARRIED, %{0}]\n",
        Next, Block, pick(Pointers));
    Pointers.push_back("%" + Next + ".v");
    std::string Carried = makeValue("%" + Next + ".i");
    Text.replace(Text.find("CARRIED"), strlen("CARRIED"), Carried);
    access("%" + Next + ".v");
    Text += formatv(
        "%{0}.n = add i32 %{0}.i, 1\n%{0}.more = icmp ult i32 %{0}.i, {1}\n"
        "br i1 %{0}.more, label %{0}, label %{0}.exit\n{0}.exit:\n",
        Next, Bits);
    Block = Next + ".exit";
  }
}

namespace {

/// A handle is its register, and a pointer its register, index and offset in
/// one number. Each load gives a different value.
class Interpreter {
public:
  std::vector<std::string> run(Function &F, unsigned Path) {
    Values[F.getArg(0)] = ConstantInt::get(F.getArg(0)->getType(), Path);
    for (BasicBlock *From = nullptr, *BB = &F.front(); BB;
         From = std::exchange(BB, getSuccessor(*BB->getTerminator()))) {
      SmallVector<std::pair<Value *, Constant *>> Incoming;
      for (PHINode &Phi : BB->phis())
        Incoming.emplace_back(&Phi, get(Phi.getIncomingValueForBlock(From)));
      for (auto [Phi, Chosen] : Incoming)
        Values[Phi] = Chosen;
      for (Instruction &I : make_range(BB->getFirstNonPHIIt(),
                                       BB->getTerminator()->getIterator())) {
        Constant *Result = execute(I);
        Values[&I] = Result;
      }
    }
    return Trace;
  }

private:
  Constant *get(Value *V) const {
    return isa<Constant>(V) ? cast<Constant>(V) : Values.at(V);
  }
  /// Poison gives a number that nothing else does.
  uint64_t getInt(Value *V) const {
    auto *Int = dyn_cast<ConstantInt>(get(V));
    return Int ? Int->getZExtValue() : 0xbad0bad0bad;
  }

  BasicBlock *getSuccessor(Instruction &End) const {
    if (auto *Branch = dyn_cast<BranchInst>(&End))
      return Branch->getSuccessor(
          Branch->isConditional() &&
          cast<ConstantInt>(get(Branch->getCondition()))->isZero());
    if (auto *Switch = dyn_cast<SwitchInst>(&End))
      return Switch
          ->findCaseValue(cast<ConstantInt>(get(Switch->getCondition())))
          ->getCaseSuccessor();
    return nullptr;
  }

  Constant *execute(Instruction &I) {
    auto Number = [&](uint64_t N) {
      return ConstantInt::get(Type::getInt64Ty(I.getContext()), N);
    };
    if (auto *Call = dyn_cast<IntrinsicInst>(&I)) {
      if (Call->getIntrinsicID() == Intrinsic::dx_resource_getpointer)
        return Number(getInt(I.getOperand(0)) << 40 | getInt(I.getOperand(1))
                                                          << 20);
      return Number(getInt(I.getOperand(1)));
    }
    // Only the last index is ever other than zero.
    if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
      return Number(getInt(I.getOperand(0)) +
                    getInt(I.getOperand(GEP->getNumIndices())) *
                        GEP->getResultElementType()->getScalarSizeInBits() / 8);
    if (isa<FreezeInst>(I))
      return get(I.getOperand(0));
    if (isa<SelectInst>(I))
      return get(I.getOperand(getInt(I.getOperand(0)) ? 1 : 2));
    if (isa<LoadInst, StoreInst>(I)) {
      Trace.push_back(formatv("{} {:x} {}", I.getOpcodeName(),
                              getInt(getLoadStorePointerOperand(&I)),
                              isa<StoreInst>(I) ? getInt(I.getOperand(0)) : 0));
      return ConstantInt::get(getLoadStoreType(&I), Trace.size());
    }
    SmallVector<Constant *> Operands;
    for (Value *Operand : I.operands())
      Operands.push_back(get(Operand));
    return ConstantFoldInstOperands(&I, Operands, I.getDataLayout());
  }

  DenseMap<Value *, Constant *> Values;
  std::vector<std::string> Trace;
};

} // namespace

static bool mergesResources(Function &F) {
  return any_of(instructions(F), [](Instruction &I) {
    return isa<PHINode, SelectInst>(I) && !I.getType()->isIntegerTy();
  });
}

TEST(Repair, EveryPathReachesTheSameBufferIndexAndOffset) {
  for (unsigned Seed = 0; Seed != 200; ++Seed) {
    std::string Source = RandomProgram(Seed).print();
    SCOPED_TRACE(Source);
    LLVMContext Context;
    std::unique_ptr<Module> Before = parse(Context, Source);
    std::unique_ptr<Module> After = parse(Context, Source);
    runPasses(*After, "isem-repair,isem-verify");
    ASSERT_TRUE(mergesResources(*Before->getFunction("f")));
    ASSERT_FALSE(mergesResources(*After->getFunction("f"))) << print(*After);
    for (unsigned Path = 0; Path != Paths; ++Path)
      ASSERT_EQ(Interpreter().run(*After->getFunction("f"), Path),
                Interpreter().run(*Before->getFunction("f"), Path))
          << "path " << Path << " of\n"
          << print(*After);
  }
}
