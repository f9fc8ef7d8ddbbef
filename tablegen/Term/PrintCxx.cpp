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
#include "Support/RecordReader.h"
#include "Support/Print.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"
#include <cmath>
#include <set>

using namespace llvm;
using namespace llvm::isem;

/// A longer operand gets a variable, so that lines stay short.
constexpr size_t MaxOperandLength = 44;
/// The operands of a helper that is written out are repeated where it uses
/// them.
constexpr size_t MaxExpressionLength = 8192;

namespace {

struct Expression {
  std::string Text;
  /// The operator, if it is written before or between its operands.
  StringRef Loose;
  /// An i1 may be a bool or an APInt.
  bool IsBool = false;
  /// The operands of a call or of a run of one operator, between which a line
  /// may break.
  Phrase Broken = {};
  /// Set if it is one element of a vector, which may not be used as another.
  std::string AtElement = {};

  Phrase asPhrase() const { return Broken.empty() ? Text : Broken; }
};

/// The names of one formula.
struct Scope {
  StringMap<Expression> Values;
  /// The width or the semantics of each element that is not fixed.
  std::map<unsigned, std::string> Types;
  /// The elements among those that are floats.
  std::set<unsigned> Floats;
  /// The values that a meaning leaves open.
  StringSet<> Open;
  /// The operands that are whole vectors.
  StringMap<std::string> Vectors;
};

class BodyPrinter {
public:
  BodyPrinter(Helper &H, RecordReader &Reader) : H(H), Reader(Reader) {}

  void print(const Definition &D);

private:
  Expression printConstant(const Term &T, const Scope &S);
  void printFunction(const Helper &Callee, const Definition &D);
  Expression printCall(const Term &T, const Definition &Callee, Scope &S);
  Expression printReduction(const Term &T, Scope &S);
  Expression printOfVector(const Term &T, Scope &S);
  Expression printOperand(const Term &T, Scope &S, StringRef Joined = "");
  Expression printOperator(const Term &T, Scope &S);
  Expression printTerm(const Term &T, Scope &S);
  Expression declare(StringRef Hint, const Expression &E, const TermType &Type);
  void printReturn(const Term &T, Scope &S,
                   function_ref<Phrase(const Term &)> PrintValue);
  void printParameters(const Definition &D, ArrayRef<std::string> Names,
                       Scope &S);
  Expression refuse(const Twine &What);

  std::string Body;
  unsigned Indent = 2;
  /// The element of a vector that is being printed.
  std::string Element = "Element";
  /// What is left open makes the helper decline, and is no error.
  bool MayDecline = false;
  Helper &H;
  RecordReader &Reader;
  /// Starts with the names that a variable would hide.
  StringSet<> Taken = {"APFloat",    "APInt",       "APIntOps", "Constant",
                       "ConstantFP", "ConstantInt", "Element",  "Numbers",
                       "Ty",         "Type"};
};

} // namespace

static bool isFloat(const TermType &Type) {
  return Type.Classes == TypeFacts::FP;
}

static Expression as(bool WantsBool, const Expression &E) {
  if (E.IsBool == WantsBool)
    return E;
  if (E.IsBool)
    return {"APInt(1, " + E.Text + ")", "", false,
            call("APInt", {"1", E.asPhrase()})};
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
    return Call("makeInt", C.Int >= INT32_MIN && C.Int <= UINT16_MAX
                               ? ", " + itostr(C.Int)
                               : ", 0x" + utohexstr(C.Int));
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

/// Whether the types of \p D follow from its operands, so that it can be a
/// function of them.
static bool isFunctionOfOperands(const Definition &D) {
  const TermType &Result = D.Value.Type;
  return !Result.Element.empty() ||
         any_of(D.Parameters, [&](const Term &Parameter) {
           return Parameter.Type.hasElementOf(Result);
         });
}

static StringRef getCxxType(const TermType &Type, bool MayBeBool) {
  return isFloat(Type)                       ? "APFloat"
         : MayBeBool && Type.Element == "i1" ? "bool"
                                             : "APInt";
}

void BodyPrinter::printFunction(const Helper &Callee, const Definition &D) {
  if (is_contained(make_first_range(H.Callees), &Callee))
    return;
  BodyPrinter Inner(H, Reader);
  Scope S;
  std::vector<std::string> Names;
  Phrases Parameters;
  for (const Term &Parameter : D.Parameters) {
    Names.push_back(pickLocal(Parameter.Name, Inner.Taken));
    Parameters.emplace_back(formatv(
        "const {} &{}", getCxxType(Parameter.Type, false), Names.back()));
  }
  Inner.printParameters(D, Names, S);
  StringRef Result = getCxxType(D.Value.Type, true);
  Inner.printReturn(D.Value, S, [&](const Term &T) {
    return as(Result == "bool", Inner.printTerm(T, S)).asPhrase();
  });
  H.Callees.emplace_back(
      &Callee,
      comment(0, Callee.Where.getFile() + ": " + Callee.Name) +
          line(0, enclose("static " + Result + " ",
                          call("evaluate" + Callee.Name, Parameters), " {")) +
          Inner.Body + "}\n\n");
}

Expression BodyPrinter::printCall(const Term &T, const Definition &Callee,
                                  Scope &S) {
  if (isFunctionOfOperands(Callee)) {
    printFunction(*T.Computation, Callee);
    Phrases Arguments;
    for (const Term &Operand : T.Operands)
      Arguments.push_back(as(false, printOperand(Operand, S)).asPhrase());
    Phrase Call = call("evaluate" + T.Computation->Name, Arguments);
    return {Call.str(), "", getCxxType(Callee.Value.Type, true) == "bool",
            Call};
  }
  Scope Inner;
  for (auto [Parameter, Operand] : zip_equal(Callee.Parameters, T.Operands)) {
    Inner.Values[Parameter.Name] = printOperand(Operand, S);
    addType(Inner, Parameter.Type, printType(Operand.Type, S));
  }
  addType(Inner, Callee.Value.Type, printType(T.Type, S));
  return printTerm(Callee.Value, Inner);
}

Expression BodyPrinter::printReduction(const Term &T, Scope &S) {
  const Term &Part = T.Operands.front();
  std::vector<const Term *> Parts = Part.preorder();
  auto Vector = find_if(Parts, [&](const Term *P) {
    return S.Vectors.contains(P->Name) && P->Type.hasShapeOf(Part.Type);
  });
  if (Vector == Parts.end())
    return refuse(T.Op->Name + " must be of an operand's elements");
  bool IsSum = T.Op->Name == "sum_of_elements";
  bool IsAll = T.Op->Name == "all_elements";
  Expression Total = declare(IsSum ? "total" : "holds",
                             {IsSum ? "makeInt(" + printType(T.Type, S) + ", 0)"
                                    : toStringRef(IsAll).str(),
                              "", !IsSum},
                             T.Type);
  SaveAndRestore InLoop(Element, pickLocal("index", Taken));
  Body += line(Indent, formatv("for (unsigned {} : seq({}.size())) {{", Element,
                               S.Vectors[(*Vector)->Name]));
  Indent += 2;
  Phrase Value = as(!IsSum, printTerm(Part, S)).asPhrase();
  Body += statement(Indent,
                    Total.Text + (IsSum   ? " += "
                                  : IsAll ? " &= "
                                          : " |= "),
                    Value);
  Indent -= 2;
  Body += line(Indent, "}");
  return Total;
}

Expression BodyPrinter::printOfVector(const Term &T, Scope &S) {
  StringRef Name = T.Op->Name;
  if (Name == "element_index")
    return {"APInt(32, " + Element + ")", "", false};
  if (Name.ends_with("_elements") || Name == "any_element")
    return printReduction(T, S);
  // An index past the end would need a test.
  const Term *Index = Name == "element" ? &T.Operands.back() : nullptr;
  if (!Index || !Index->Constant ||
      uint64_t(Index->Constant->Int) >=
          std::max(T.Operands.front().Type.Lanes.value_or(0), 1U))
    return refuse("generated code cannot compute this " + Name);
  SaveAndRestore At(Element, itostr(Index->Constant->Int));
  return printTerm(T.Operands.front(), S);
}

Expression BodyPrinter::declare(StringRef Hint, const Expression &E,
                                const TermType &Type) {
  std::string Name = pickLocal(Hint, Taken);
  Body += statement(Indent,
                    (E.IsBool ? "bool" : getCxxType(Type, false)) + " " + Name +
                        " = ",
                    E.asPhrase());
  bool IsOfVector = H.SeesWholeVectors && (Indent > 2 || Type.Lanes != 0U);
  return {Name, "", E.IsBool, {}, IsOfVector ? Element : ""};
}

/// \p Joined is the operator whose run the operand may continue.
Expression BodyPrinter::printOperand(const Term &T, Scope &S,
                                     StringRef Joined) {
  Expression E = printTerm(T, S);
  bool Continues = !Joined.empty() && E.Loose == Joined;
  if (E.Text.size() <= MaxOperandLength || Continues || T.Constant)
    return E;
  return declare(E.IsBool ? "test" : "part", E, T.Type);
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
  if (Form.empty() && H.SeesWholeVectors)
    return printOfVector(T, S);
  if (Form.empty())
    return refuse("generated code cannot compute " + T.Op->Name);
  auto IsTruth = [](const TypeSpec &Spec) {
    return Spec.Facts.Element == "i1";
  };
  bool IsRun = is_contained({"A && B", "A || B", "A + B", "A | B"}, Form);
  SmallVector<Expression, 3> Operands;
  for (auto [Operand, Spec] : zip_equal(T.Operands, T.Op->Sig.Params))
    Operands.push_back(
        as(IsTruth(Spec),
           printOperand(Operand, S, IsRun ? StringRef(T.Op->Name) : "")));

  if (T.Operands.size() == 2)
    if (std::optional<int64_t> Plain = getPlainNumber(T.Operands[1], *T.Op))
      Operands[1] = {itostr(*Plain), "", false};

  Expression Result;
  Phrases Run;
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
    bool Continues = IsRun && Operand.Loose == T.Op->Name;
    bool BindsTighter =
        IsRun && Result.IsBool &&
        (Operand.Loose == "not" || Operand.Loose.starts_with("icmp"));
    std::string Text =
        Operand.Loose.empty() || IsArgument || Continues || BindsTighter
            ? Operand.Text
            : "(" + Operand.Text + ")";
    if (IsRun)
      append_range(Run, Continues ? Operand.Broken.Items : Phrases{Text});
    return Text;
  });
  if (IsRun)
    Result.Broken = list(Run, Form.drop_front().drop_back());
  return Result.Text.size() > MaxExpressionLength
             ? refuse("it is too large to write out")
             : Result;
}

Expression BodyPrinter::printTerm(const Term &T, Scope &S) {
  if (auto Vector = S.Vectors.find(T.Name); Vector != S.Vectors.end())
    return {Vector->second + "[" + (T.Type.Lanes == 0U ? "0" : Element) + "]",
            "", false};
  if (T.isVariable()) {
    const Expression &Known = S.Values[T.Name];
    return Known.AtElement.empty() || Known.AtElement == Element
               ? Known
               : refuse("$" + T.Name + " is used for more than one element");
  }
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
  return T.Name.empty() ? E : S.Values[T.Name] = declare(T.Name, E, T.Type);
}

/// Whether \p Root rests on a choice, or on what the compiler cannot know.
static bool isOpen(const Term &Root, const StringSet<> &Open) {
  return any_of(Root.preorder(), [&](const Term *T) {
    if (const Helper *H = T->Computation; H && H->Formula)
      return isOpen(H->Formula->Value, {});
    return T->Test || !T->Unknown.empty() || Open.contains(T->Name) ||
           (T->Constant && !T->Constant->isNumber());
  });
}

void BodyPrinter::printReturn(const Term &T, Scope &S,
                              function_ref<Phrase(const Term &)> PrintValue) {
  auto Declines = [&](const Term &Part) {
    return MayDecline && isOpen(Part, S.Open);
  };
  bool Branches = T.Op && T.Op->Name == "select" && !Declines(T.Operands[0]);
  Phrase If = Branches ? as(true, printTerm(T.Operands[0], S)).asPhrase() : "";
  const Term &Then = Branches ? T.Operands[1] : T;
  Phrase Value = "nullptr";
  if (!Declines(Then))
    Value = PrintValue(Then);
  else
    for (const Term *Skipped : Then.preorder())
      if (!Skipped->Name.empty() && !Skipped->isVariable())
        S.Open.insert(Skipped->Name);
  Body += guarded(Indent, If, enclose("return ", Value));
  if (Branches)
    printReturn(T.Operands[2], S, PrintValue);
}

void BodyPrinter::printParameters(const Definition &D,
                                  ArrayRef<std::string> Names, Scope &S) {
  for (auto [Name, Variable] : zip_equal(Names, D.Parameters)) {
    S.Values[Variable.Name].Text = Name;
    bool IsWhole = !D.WorksByElement && H.SeesWholeVectors;
    if (IsWhole)
      S.Vectors[Variable.Name] = Name;
    addType(
        S, Variable.Type,
        Name + (IsWhole ? "[0]" : "") +
            (isFloat(Variable.Type) ? ".getSemantics()" : ".getBitWidth()"));
    auto Uses = [&, &Wanted = Variable.Name](const Term &T) {
      return T.find(Wanted);
    };
    if (!Uses(D.Value) && none_of(D.Domain, Uses))
      Body += statement(Indent, "(void)", Name);
  }
}

void BodyPrinter::print(const Definition &D) {
  MayDecline = !D.WorksByElement;
  H.SeesWholeVectors =
      any_of(D.Value.preorder(),
             [](const Term *T) { return T->Op && T->Op->Expand; }) ||
      (!D.WorksByElement && any_of(D.Parameters, [&](const Term &Parameter) {
        return !Parameter.Type.hasShapeOf(D.Value.Type);
      }));
  Scope S;
  std::vector<std::string> Names;
  for (Helper::Parameter &Parameter : H.Parameters) {
    replace(Parameter.Name, '.', '_');
    Names.push_back(Parameter.Name = pickLocal(Parameter.Name, Taken));
  }
  printParameters(D, Names, S);
  addType(S, D.Value.Type,
          isFloat(D.Value.Type) ? "Ty->getFltSemantics()"
                                : "Ty->getIntegerBitWidth()");
  for (const Term &Test : D.Domain) {
    bool IsNegated = Test.Op && Test.Op->Name == "not" && Test.Name.empty();
    Expression E = as(true, printTerm(IsNegated ? Test.Operands[0] : Test, S));
    Body += guarded(Indent,
                    IsNegated         ? E.asPhrase()
                    : E.Loose.empty() ? enclose("!", E.asPhrase())
                                      : enclose("!(", E.asPhrase(), ")"),
                    "return nullptr");
  }
  printReturn(D.Value, S, [&](const Term &T) {
    if (!H.Result)
      return as(true, printTerm(T, S)).asPhrase();
    // These two fit every width.
    bool IsPlain = T.Name.empty() && T.Constant &&
                   T.Constant->K == ConstantSpec::Kind::Int &&
                   is_contained({0, 1}, T.Constant->Int);
    Expression E = IsPlain ? Expression{itostr(T.Constant->Int), "", false}
                           : printTerm(T, S);
    return call(E.IsBool          ? "ConstantInt::getBool"
                : isFloat(T.Type) ? "ConstantFP::get"
                                  : "ConstantInt::get",
                {"Ty", E.asPhrase()});
  });
  if (Reader.ok())
    H.Body = Body;
}

void isem::printBody(Helper &H, RecordReader &Reader) {
  if (H.Formula && H.Body.empty())
    BodyPrinter(H, Reader).print(*H.Formula);
}
