//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks that folds keep a call's value. It builds calls with every mix of
/// constant and unknown operands, folds them, and evaluates both forms.
///
//===----------------------------------------------------------------------===//

#include "Evaluator.h"
#include "TestSupport.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "gtest/gtest.h"
#include <random>
#include <set>

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::test;

using Names = std::set<std::string>;

/// Visits each way of picking one element from each list.
template <typename T, typename Fn>
static void forEachChoice(ArrayRef<std::vector<T>> Lists, Fn Visit,
                          std::vector<T> Choice = {}) {
  if (Lists.empty())
    return Visit(Choice);
  Choice.emplace_back();
  for (const T &Element : Lists.front()) {
    Choice.back() = Element;
    forEachChoice(Lists.drop_front(), Visit, Choice);
  }
}

/// Every value of a narrow type. Of a wide one, the edges and two random
/// values.
static std::vector<APInt> getScalars(Type *Ty, std::mt19937_64 &Random) {
  unsigned Width = Ty->getPrimitiveSizeInBits();
  std::vector<APInt> Values;
  if (Width <= 3) {
    for (unsigned Value = 0; Value != 1U << Width; ++Value)
      Values.emplace_back(Width, Value);
    return Values;
  }
  if (Ty->isIntegerTy()) {
    Values = {APInt(Width, 0),
              APInt(Width, 1),
              APInt(Width, 32),
              APInt::getAllOnes(Width),
              APInt::getSignedMinValue(Width),
              APInt::getSignedMaxValue(Width)};
  } else {
    const fltSemantics &Format = Ty->getFltSemantics();
    for (const APFloat &Value :
         {APFloat::getZero(Format), APFloat::getSmallest(Format),
          APFloat::getSmallestNormalized(Format), APFloat(Format, "0.5"),
          APFloat::getOne(Format), APFloat::getLargest(Format),
          APFloat::getInf(Format)})
      Values.insert(Values.end(),
                    {Value.bitcastToAPInt(), neg(Value).bitcastToAPInt()});
    Values.push_back(APFloat::getQNaN(Format).bitcastToAPInt());
    Values.push_back(APFloat::getSNaN(Format).bitcastToAPInt());
  }
  for (int Count = 0; Count != 2; ++Count)
    Values.push_back(APInt(64, Random()).trunc(Width));
  return Values;
}

/// For a vector, each splat and as many mixed ones.
static std::vector<Lanes> getSamples(Type *Ty, std::mt19937_64 &Random) {
  std::vector<APInt> Scalars = getScalars(Ty->getScalarType(), Random);
  std::vector<Lanes> Samples;
  for (const APInt &Value : Scalars) {
    Samples.emplace_back(Ty->isVectorTy() ? 2 : 1, Value);
    if (Ty->isVectorTy())
      Samples.push_back({Value, Scalars[Random() % Scalars.size()]});
  }
  return Samples;
}

static Constant *toConstant(const Lanes &Value, Type *Ty) {
  Type *Element = Ty->getScalarType();
  SmallVector<Constant *> Parts;
  for (const APInt &Bits : Value)
    Parts.push_back(
        Element->isIntegerTy()
            ? ConstantInt::get(Element, Bits)
            : ConstantFP::get(Element,
                              APFloat(Element->getFltSemantics(), Bits)));
  return Ty->isVectorTy() ? ConstantVector::get(Parts) : Parts.front();
}

namespace {

class MeaningChecker {
public:
  MeaningChecker(StringRef Header, const FoldTable &Table)
      : Header(Header), Table(Table) {}

  /// \p Body defines `%r` from `%a`, `%b` and `%c`, as far as \p Params has
  /// them. Each of \p Types is put in place of `T` in turn.
  void check(ArrayRef<StringRef> Types, StringRef Result, StringRef Params,
             StringRef Body) {
    for (StringRef Ty : Types) {
      SmallVector<StringRef> Pieces;
      std::string Source = ("define " + Result + " @f(" + Params + ") {\n" +
                            Body + "\nret " + Result + " %r }")
                               .str();
      StringRef(Source).split(Pieces, 'T');
      checkFunction(join(Pieces, Ty));
    }
  }

  Names Fired;
  /// The rules that changed a value.
  Names Wrong;

private:
  void checkFunction(StringRef Source);
  void compare(const Function &Before, const Function &After,
               const Names &Rules, ArrayRef<std::vector<Lanes>> Samples);

  StringRef Header;
  const FoldTable &Table;
  std::mt19937_64 Random{2024};
};

} // namespace

void MeaningChecker::compare(const Function &Before, const Function &After,
                             const Names &Rules,
                             ArrayRef<std::vector<Lanes>> Samples) {
  std::vector<std::vector<Lanes>> Lists;
  for (auto [Param, Values] : zip_equal(Before.args(), Samples))
    Lists.emplace_back(Values.begin(),
                       Param.use_empty() ? Values.begin() + 1 : Values.end());
  Fired.insert(Rules.begin(), Rules.end());
  forEachChoice<Lanes>(Lists, [&](const std::vector<Lanes> &Arguments) {
    if (!isSameValue(evaluate(Before, Arguments), evaluate(After, Arguments),
                     *Before.getReturnType()))
      Wrong.insert(Rules.begin(), Rules.end());
  });
}

void MeaningChecker::checkFunction(StringRef Source) {
  LLVMContext Context;
  std::unique_ptr<Module> M = parse(Context, Header + Source);
  Function &Template = *M->getFunction("f");

  std::vector<std::vector<Lanes>> Samples;
  std::vector<std::vector<Value *>> Operands;
  for (Argument &Param : Template.args()) {
    Samples.push_back(getSamples(Param.getType(), Random));
    Operands.push_back({&Param});
    for (const Lanes &Sample : Samples.back())
      Operands.back().push_back(toConstant(Sample, Param.getType()));
  }

  auto Specialize = [&](ArrayRef<Value *> Choice) {
    ValueToValueMapTy Map;
    Function *F = CloneFunction(&Template, Map);
    for (auto [Param, Chosen] : zip_equal(F->args(), Choice))
      if (isa<Constant>(Chosen))
        Param.replaceAllUsesWith(Chosen);
    return F;
  };
  forEachChoice<Value *>(Operands, [&](const std::vector<Value *> &Choice) {
    Function *After = Specialize(Choice);
    if (SmallVector<StringRef> Rules = fold(*After, Table); !Rules.empty()) {
      Function *Before = Specialize(Choice);
      compare(*Before, *After, Names(Rules.begin(), Rules.end()), Samples);
      Before->eraseFromParent();
    }
    After->eraseFromParent();
  });
}

static constexpr StringLiteral One = "T %a";
static constexpr StringLiteral Two = "T %a, T %b";
static constexpr StringLiteral Three = "T %a, T %b, T %c";

static std::string call(StringRef Result, StringRef Name, StringRef Operands,
                        StringRef Value = "%r") {
  return (Value + " = call " + Result + " @llvm." + Name + "(" + Operands +
          ")\n")
      .str();
}

static void checkDirectX(MeaningChecker &C) {
  SmallVector<StringRef> Ints = {"i1", "i3", "i32", "<2 x i2>"};
  SmallVector<StringRef> Floats = {"half", "float", "<2 x float>"};
  for (StringRef Name : {"dx.imad", "dx.umad"})
    C.check(Ints, "T", Three, call("T", Name, Three));
  for (StringRef Name : {"dx.uclamp", "dx.sclamp"}) {
    C.check(Ints, "T", Three, call("T", Name, Three));
    C.check(Ints, "T", Two, call("T", Name, "T %a, T %b, T %b"));
    C.check({"i3"}, "T", Three,
            call("T", Name, Three, "%x") + call("T", Name, "T %x, T %b, T %c"));
  }
  for (StringRef Inner : {"dx.saturate", "dx.frac"})
    C.check(Floats, "T", One,
            call("T", Inner, One, "%x") + call("T", "dx.saturate", "T %x"));
  for (StringRef Name : {"dx.sdot", "dx.udot"})
    C.check({"i3", "i32"}, "T", "<2 x T> %a, <2 x T> %b",
            call("T", Name, "<2 x T> %a, <2 x T> %b"));
  C.check({"<2 x float>"}, "float", Two, call("float", "dx.fdot", Two));
  for (StringRef Name : {"dx.dot4add.i8packed", "dx.dot4add.u8packed"})
    C.check({"i32"}, "T", Three, call("T", Name, Three));
  for (StringRef Name : {"dx.any", "dx.all"})
    for (ArrayRef<StringRef> Types : {Ints, Floats})
      C.check(Types, "i1", One, call("i1", Name, One));

  C.check({"i3", "i64", "half", "double"}, "i32", One,
          call("i32", "dx.sign", One));
  C.check({"<2 x i3>", "<2 x float>"}, "<2 x i32>", One,
          call("<2 x i32>", "dx.sign", One));
  for (StringRef Name : {"dx.isinf", "dx.isnan"}) {
    if (Name == "dx.isnan" && LLVM_VERSION_MAJOR < 22)
      continue;
    C.check({"half", "float"}, "i1", One, call("i1", Name, One));
    C.check({"<2 x float>"}, "<2 x i1>", One, call("<2 x i1>", Name, One));
  }
}

static void checkAMDGPU(MeaningChecker &C) {
  SmallVector<StringRef> Floats = {"half", "float", "double"};
  for (StringRef Name : {"amdgcn.rcp", "amdgcn.sqrt", "amdgcn.log",
                         "amdgcn.exp2", "amdgcn.frexp.mant"})
    C.check(Floats, "T", One, call("T", Name, One));
  C.check(Floats, "i32", One, call("i32", "amdgcn.frexp.exp", One));
  for (StringRef Root : {"amdgcn.sqrt", "sqrt"})
    C.check(Floats, "T", One,
            call("contract afn T", Root, One, "%x") +
                call("contract T", "amdgcn.rcp", "T %x"));
  C.check(Floats, "i1", "T %a, i32 %b",
          call("i1", "amdgcn.class", "T %a, i32 %b"));
  C.check({"float"}, "T", Two, call("T", "amdgcn.fmul.legacy", Two));
  C.check({"float"}, "T", Three, call("T", "amdgcn.fma.legacy", Three));
  for (StringRef Name : {"amdgcn.ubfe", "amdgcn.sbfe"})
    C.check({"i32", "i64"}, "T", "T %a, i32 %b, i32 %c",
            call("T", Name, "T %a, i32 %b, i32 %c"));
}

/// The rules that did not fire, other than those that the evaluator has no way
/// to judge: of poison, of other lanes and of the machine.
static Names getUnchecked(StringRef Target, const MeaningChecker &C,
                          const Names &NotArithmetic) {
  Names Unchecked;
  json::Object Model = loadModel(Target);
  for (const json::Value &Entry : *Model.getArray("folds")) {
    const json::Object &Rule = *Entry.getAsObject();
    StringRef Name = Rule.getString("name").value_or("");
    if (!C.Fired.count(Name.str()) && !Name.contains("Poison") &&
        !Name.contains("Undef") && Rule.getBoolean("from_reads") == false &&
        none_of(NotArithmetic,
                [&](StringRef Prefix) { return Name.starts_with(Prefix); }))
      Unchecked.insert(Name.str());
  }
  return Unchecked;
}

TEST(FoldMeaning, DirectX) {
  MeaningChecker C(DirectXHeader, DirectX::getFoldTable());
  checkDirectX(C);
  EXPECT_EQ(C.Wrong, Names());
  EXPECT_EQ(getUnchecked("DirectX", C, {"Discard", "Wave"}), Names());
}

TEST(FoldMeaning, AMDGPU) {
  MeaningChecker C(AMDGPUHeader, isem::AMDGPU::getFoldTable());
  checkAMDGPU(C);
  EXPECT_EQ(C.Wrong, Names());
  EXPECT_EQ(getUnchecked("AMDGPU", C,
                         {"Ballot", "IsPrivate", "IsShared", "Kill", "Mbcnt",
                          "Permlane", "Read", "UpdateDpp", "Wavefront", "Wqm"}),
            Names());
}

TEST(FoldMeaning, WrongRulesAreCaught) {
  MeaningChecker C(DirectXHeader, getWrongFolds());
  checkDirectX(C);
  EXPECT_EQ(C.Wrong,
            Names({"FdotWithZero", "SaturateOfFrac", "UclampSignedRange"}));
}
