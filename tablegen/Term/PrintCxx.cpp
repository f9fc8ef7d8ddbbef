//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints a formula as C++ on APInt, APFloat and bool.
///
//===----------------------------------------------------------------------===//

#include "Term/PrintCxx.h"
#include "Model/RecordReader.h"
#include "Output/Print.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>
#include <set>

using namespace llvm;
using namespace llvm::isem;

/// The operands of a nested helper are repeated wherever it uses them.
constexpr size_t MaxExpressionLength = 8192;

namespace {

struct Expression {
  std::string Text;
  /// The operator, if it is written before or between its operands.
  StringRef Loose;
  /// An i1 may be a bool or an APInt.
  bool IsBool = false;
  /// The operands of a run of && or ||, between which a line may break.
  Phrases Run = {};

  Phrase asPhrase() const {
    return Run.empty() ? Text : list(Run, Loose == "all" ? " && " : " || ");
  }
};

/// The names of one formula.
struct Scope {
  StringMap<Expression> Values;
  /// The width or the semantics of each element that is not fixed.
  std::map<unsigned, std::string> Types;
  /// The elements among those that are floats.
  std::set<unsigned> Floats;
};

class BodyPrinter {
public:
  BodyPrinter(Helper &H, RecordReader &Reader) : H(H), Reader(Reader) {}

  void print(const Definition &D);

private:
  Expression printConstant(const Term &T, const Scope &S);
  Expression printCall(const Term &T, const Definition &Callee, Scope &S);
  Expression printOperator(const Term &T, Scope &S);
  Expression printTerm(const Term &T, Scope &S);
  void printReturn(const Term &T, Scope &S);
  Expression refuse(const Twine &What);

  Helper &H;
  RecordReader &Reader;
  /// Starts with the names that a variable would hide.
  StringSet<> Taken = {"APFloat",    "APInt",       "APIntOps", "Constant",
                       "ConstantFP", "ConstantInt", "Ty",       "Type"};
};

} // namespace

static bool isFloat(const TermType &Type) {
  return Type.Classes == TypeFacts::FP;
}

static Expression as(bool WantsBool, const Expression &E) {
  if (E.IsBool == WantsBool)
    return E;
  if (E.IsBool)
    return {"APInt(1, " + E.Text + ")", "", false};
  return {(E.Loose.empty() ? E.Text : "(" + E.Text + ")") + ".isOne()", "",
          true};
}

/// The width of an integer, or the semantics of a float.
static std::string printType(const TermType &Type, const Scope &S) {
  if (std::optional<unsigned> Width = Type.getIntWidth())
    return utostr(*Width);
  if (!Type.Element.empty())
    return Type.Element == "bfloat"  ? "APFloat::BFloat()"
           : Type.Element == "float" ? "APFloat::IEEEsingle()"
                                     : "APFloat::IEEE" + Type.Element + "()";
  if (!Type.WidthOf)
    return S.Types.at(Type.ElementId);
  std::string Width = S.Types.at(Type.WidthOf);
  if (S.Floats.count(Type.WidthOf))
    Width = "APFloat::getSizeInBits(" + Width + ")";
  if (!Type.WidthShift)
    return Width;
  return formatv("{} {} {}", Width, Type.WidthShift < 0 ? '/' : '*',
                 1U << std::abs(Type.WidthShift));
}

static void addType(Scope &S, const TermType &Type, StringRef Text) {
  S.Types.try_emplace(Type.ElementId, Text);
  if (isFloat(Type))
    S.Floats.insert(Type.ElementId);
}

Expression BodyPrinter::refuse(const Twine &What) {
  if (Reader.ok())
    Reader.error("a rule cannot use " + H.Spelling + ": " + What);
  return {};
}

Expression BodyPrinter::printConstant(const Term &T, const Scope &S) {
  using Kind = ConstantSpec::Kind;
  ConstantSpec C = T.Constant.value_or(ConstantSpec());
  std::string Type = printType(T.Type, S);
  auto Call = [&](const Twine &Function, const Twine &More = "") {
    return Expression{(Function + "(" + Type + More + ")").str(), "", false};
  };
  if (C.K == Kind::Int && T.Type.Element == "i1")
    return {toStringRef(C.Int).str(), "", true};
  if (C.K == Kind::Int)
    return Call("makeInt",
                ", " + (C.Int == INT64_MIN ? "INT64_MIN" : itostr(C.Int)));
  if (C.K == Kind::SignedMin || C.K == Kind::SignedMax)
    return Call(C.K == Kind::SignedMin ? "APInt::getSignedMinValue"
                                       : "APInt::getSignedMaxValue");
  if (C.K == Kind::NaN)
    return Call("APFloat::getQNaN");
  if (C.K != Kind::FP)
    return refuse(C.Spelling + " is not a number");
  if (std::isinf(C.FP) || C.FP == 0)
    return Call(C.FP == 0 ? "APFloat::getZero" : "APFloat::getInf",
                std::signbit(C.FP) ? ", /*Negative=*/true" : "");
  return Call("makeFloat", formatv(", {}", format("%.17g", C.FP)));
}

Expression BodyPrinter::printCall(const Term &T, const Definition &Callee,
                                  Scope &S) {
  Scope Inner;
  for (auto [Parameter, Operand] : zip_equal(Callee.Parameters, T.Operands)) {
    Inner.Values[Parameter.Name] = printTerm(Operand, S);
    addType(Inner, Parameter.Type, printType(Operand.Type, S));
  }
  addType(Inner, Callee.Value.Type, printType(T.Type, S));
  return printTerm(Callee.Value, Inner);
}

/// A second operand that APInt takes as a plain integer with the same result.
static std::optional<int64_t> getPlainNumber(const Term &T,
                                             const TermOperator &Op) {
  if (!T.Constant || T.Constant->K != ConstantSpec::Kind::Int ||
      !T.Name.empty())
    return std::nullopt;
  int64_t Value = T.Constant->Int;
  // A compare would not cut the number to the width, as arithmetic does.
  bool Fits = Value == 0 || isIntN(T.Type.getIntWidth().value_or(1), Value);
  bool IsPlain = StringRef(Op.Opcode).starts_with("icmp")
                     ? Fits
                     : !Op.Opcode.empty() && !Op.has(TermOperator::Shifts);
  return IsPlain && Value >= 0 ? std::optional(Value) : std::nullopt;
}

Expression BodyPrinter::printOperator(const Term &T, Scope &S) {
  StringRef Form = T.Op->Expression;
  if (Form.empty())
    return refuse("generated code cannot compute " + T.Op->Name);
  auto IsTruth = [](const TypeSpec &Spec) {
    return Spec.Facts.Element == "i1";
  };
  SmallVector<Expression, 3> Operands;
  for (auto [Operand, Spec] : zip_equal(T.Operands, T.Op->Sig.Params))
    Operands.push_back(as(IsTruth(Spec), printTerm(Operand, S)));

  if (T.Operands.size() == 2)
    if (std::optional<int64_t> Plain = getPlainNumber(T.Operands[1], *T.Op))
      Operands[1] = {itostr(*Plain), "", false};

  Expression Result;
  Result.IsBool = IsTruth(T.Op->Sig.Results.front());
  if (Form.starts_with("!") || Form.starts_with("A ") || Form.contains(" || "))
    Result.Loose = T.Op->Name;
  Result.Text = fillIn(Form, [&](StringRef Word) -> std::optional<std::string> {
    if (Word == "Width" || Word == "Semantics")
      return printType(T.Type, S);
    if (Word.size() != 1 || Word < "A" || Word > "C")
      return std::nullopt;
    const Expression &Operand = Operands[Word[0] - 'A'];
    bool IsArgument =
        Word.end() != Form.end() && StringRef(",)").contains(*Word.end());
    bool IsRun = Form == "A && B" || Form == "A || B";
    bool Continues = IsRun && Operand.Loose == T.Op->Name;
    bool BindsTighter =
        IsRun && (Operand.Loose == "not" || Operand.Loose.starts_with("icmp"));
    std::string Text =
        Operand.Loose.empty() || IsArgument || Continues || BindsTighter
            ? Operand.Text
            : "(" + Operand.Text + ")";
    if (IsRun)
      append_range(Result.Run, Continues ? Operand.Run : Phrases{Text});
    return Text;
  });
  return Result.Text.size() > MaxExpressionLength
             ? refuse("it is too large to write out")
             : Result;
}

Expression BodyPrinter::printTerm(const Term &T, Scope &S) {
  if (T.isVariable())
    return S.Values[T.Name];
  Expression E;
  if (T.Constant)
    E = printConstant(T, S);
  else if (T.Op)
    E = printOperator(T, S);
  else if (T.Computation && T.Computation->Formula)
    E = printCall(T, *T.Computation->Formula, S);
  else
    E = refuse("the compiler cannot know " +
               (T.Test ? T.Test->spell() : T.Unknown));
  if (T.Name.empty())
    return E;
  std::string Name = pickVariable(T.Name, Taken);
  StringRef Type = E.IsBool ? "bool " : isFloat(T.Type) ? "APFloat " : "APInt ";
  H.Body += statement(2, Type + Name + " = ", E.asPhrase());
  return S.Values[T.Name] = {Name, "", E.IsBool};
}

void BodyPrinter::printReturn(const Term &T, Scope &S) {
  auto Return = [&](const Expression &E) {
    StringRef Get = E.IsBool          ? "ConstantInt::getBool"
                    : isFloat(T.Type) ? "ConstantFP::get"
                                      : "ConstantInt::get";
    return enclose("return ", H.Result ? call(Get, {"Ty", E.asPhrase()})
                                       : as(true, E).asPhrase());
  };
  // These two fit every width.
  auto Print = [&](const Term &Value) -> Expression {
    if (H.Result && Value.Name.empty() && Value.Constant &&
        Value.Constant->K == ConstantSpec::Kind::Int &&
        is_contained({0, 1}, Value.Constant->Int))
      return {itostr(Value.Constant->Int), "", false};
    return printTerm(Value, S);
  };
  bool Branches = T.Op && T.Op->Name == "select";
  Phrase If = Branches ? as(true, printTerm(T.Operands[0], S)).asPhrase() : "";
  Phrase Then = Return(Print(Branches ? T.Operands[1] : T));
  H.Body += guarded(2, If, Then);
  if (Branches)
    printReturn(T.Operands[2], S);
}

void BodyPrinter::print(const Definition &D) {
  Scope S;
  for (auto [Parameter, Variable] : zip_equal(H.Parameters, D.Parameters)) {
    Parameter.Name = pickVariable(Parameter.Name, Taken);
    S.Values[Variable.Name].Text = Parameter.Name;
    addType(S, Variable.Type,
            Parameter.Name +
                (Parameter.IsFP ? ".getSemantics()" : ".getBitWidth()"));
    auto Uses = [&, &Name = Variable.Name](const Term &T) {
      return T.find(Name);
    };
    if (!Uses(D.Value) && none_of(D.Domain, Uses))
      H.Body += statement(2, "(void)", Parameter.Name);
  }
  addType(S, D.Value.Type,
          isFloat(D.Value.Type) ? "Ty->getFltSemantics()"
                                : "Ty->getIntegerBitWidth()");
  for (const Term &Test : D.Domain) {
    bool IsNegated = Test.Op && Test.Op->Name == "not" && Test.Name.empty();
    Expression E = as(true, printTerm(IsNegated ? Test.Operands[0] : Test, S));
    H.Body += guarded(2,
                      IsNegated         ? E.asPhrase()
                      : E.Loose.empty() ? "!" + E.Text
                                        : enclose("!(", E.asPhrase(), ")"),
                      "return nullptr");
  }
  printReturn(D.Value, S);
}

void isem::printBody(Helper &H, RecordReader &Reader) {
  if (!H.Formula || !H.Body.empty())
    return;
  BodyPrinter(H, Reader).print(*H.Formula);
  if (!Reader.ok())
    H.Body.clear();
}
