//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints a formula as C++ on the runtime's Num. Each operator is a function of
/// its own, so that a use costs a call, and not the code of APInt or APFloat.
///
//===----------------------------------------------------------------------===//

#include "Term/PrintCxx.h"
#include "Term/Computable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/SaveAndRestore.h"
#include <cmath>

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

/// A longer operand gets a variable, so that lines stay short.
constexpr size_t MaxOperandLength = 44;

namespace {

struct Expression {
  Phrase Text;
  /// An i1 may be a bool or a Num.
  bool IsBool = false;
  /// The operator, if it is written between its operands.
  const TermOperator *Infix = nullptr;

  Phrase asOperand() const { return Infix ? enclose("(", Text, ")") : Text; }
};

/// Prints the function of one formula.
class FormulaPrinter {
public:
  FormulaPrinter(const Definition &D, HelperPrinter &Helpers)
      : D(D), Helpers(Helpers), IsWhole(seesWholeVectors(D)) {}

  std::string print(const Twine &Name, bool IsTest, bool IsForRule);

private:
  std::string printType(const TermType &Type);
  Expression as(bool WantsBool, const Expression &E);
  Expression declare(StringRef Hint, const Expression &E);
  std::string printInt(const Term &T) const;
  Expression printConstant(const Term &T, const ConstantSpec &C);
  Expression printCall(const Term &T, const Definition &Callee);
  Expression printLoop(const TermOperator &Joint, const Term &Part,
                       const Twine &Count, std::string &Counter);
  std::optional<Expression> printAsLoop(const Term &Run);
  Expression printOfVector(const Term &T);
  Expression printOperand(const Term &T, bool AsBool,
                          const TermOperator *Run = nullptr);
  Expression printOperator(const Term &T);
  Expression printTerm(const Term &T);

  const Definition &D;
  HelperPrinter &Helpers;
  bool IsWhole;
  /// The function starts with the variables for types.
  std::string Start, Body;
  /// Any number that it is given.
  std::string Context;
  unsigned Indent = 2;
  /// The element of a vector that is being printed, and the turn of a loop.
  std::string Element = "Element", Turn;
  /// What each turn adds to a constant.
  DenseMap<const Term *, int64_t> Steps;
  StringMap<Expression> Values;
  /// The operands that are whole vectors.
  StringMap<std::string> Vectors;
  /// The types of elements that the function is given, and an expression for
  /// each.
  std::vector<std::pair<const TermType *, std::string>> Given;
  /// The variable for each type that it has made.
  std::map<std::tuple<std::string, unsigned, int>, std::string> Made;
  /// Starts with the names that a variable would hide.
  StringSet<> Taken = {"Element", "Num", "Ty", "Value"};
};

} // namespace

std::string isem::emitDouble(double Value) {
  if (std::isinf(Value))
    return (Value < 0 ? "-" : "") +
           std::string("std::numeric_limits<double>::infinity()");
  std::string Text;
  raw_string_ostream(Text) << format("%.17g", Value);
  return Text.find_first_of(".e") == std::string::npos ? Text + ".0" : Text;
}

std::string isem::emitInt(int64_t Value) {
  return Value == INT64_MIN ? "std::numeric_limits<int64_t>::min()"
                            : itostr(Value);
}

std::string isem::defineCompact(const Twine &Head, const Phrases &Parameters,
                                StringRef Body) {
  return line(0,
              enclose("ISEM_COMPACT static ", call(Head, Parameters), " {")) +
         Body.str() + "}\n\n";
}

static bool isTruth(const TypeFacts &Type) { return Type.Element == "i1"; }

/// An integer that the formula writes as a number, and gives no name.
static std::optional<int64_t> getInt(const Term &T) {
  if (T.getConstant() && T.getConstant()->K == Kind::Int && T.Name.empty())
    return T.getConstant()->Int;
  return std::nullopt;
}

/// If not, the function is told the type of its result.
static bool isTypedByOperands(const Definition &D) {
  const TermType &Result = D.Value.Type;
  return !Result.Element.empty() ||
         any_of(D.Parameters, [&](const Term &Parameter) {
           return Parameter.Type.hasElementOf(Result);
         });
}

static bool isTypedByOperands(const TermOperator &Op) {
  const TypeSpec &Result = Op.Sig.Results.front();
  return !Result.Facts.Element.empty() ||
         Result.ElementFrom == Op.Sig.Params.front().ElementFrom;
}

std::string FormulaPrinter::printType(const TermType &Type) {
  Phrase Make;
  for (const auto &[Known, Text] : Given) {
    if (Type.Element.empty() && Known->hasElementOf(Type))
      return Text;
    if (!Type.WidthOf || Known->ElementId != Type.WidthOf)
      continue;
    std::string Width = "getWidth(" + Text + ")";
    if (Type.WidthShift)
      Width += formatv(" {} {}", Type.WidthShift < 0 ? '/' : '*',
                       1U << std::abs(Type.WidthShift));
    Make = call("makeIntType", {Context, Width});
  }
  if (std::optional<unsigned> Width = Type.getIntWidth())
    Make = call("makeIntType", {Context, utostr(*Width)});
  else if (!Type.Element.empty())
    Make = call("makeFloatType",
                {Context, Type.Element == "bfloat" ? "APFloat::BFloat()"
                          : Type.Element == "float"
                              ? "APFloat::IEEEsingle()"
                              : "APFloat::IEEE" + Type.Element + "()"});
  std::string &Name = Made[{Type.Element, Type.WidthOf, Type.WidthShift}];
  if (Name.empty()) {
    Name =
        pickLocal(Type.Classes == TypeFacts::FP
                      ? Type.Element + "Ty"
                      : "int" + StringRef(Type.Element).substr(1).str() + "Ty",
                  Taken);
    Start += statement(2, "Num " + Name + " = ", Make);
  }
  return Name;
}

Expression FormulaPrinter::as(bool WantsBool, const Expression &E) {
  if (E.IsBool == WantsBool)
    return E;
  TermType Truth{{TypeFacts::Int, "i1", 0, false}};
  return {E.IsBool ? call("makeInt", {printType(Truth), E.Text})
                   : call("isTrue", {E.Text}),
          WantsBool};
}

Expression FormulaPrinter::declare(StringRef Hint, const Expression &E) {
  std::string Name = pickLocal(Hint, Taken);
  Body +=
      statement(Indent, (E.IsBool ? "bool " : "Num ") + Name + " = ", E.Text);
  return {Name, E.IsBool};
}

std::string FormulaPrinter::printInt(const Term &T) const {
  int64_t Value = T.getConstant() ? T.getConstant()->Int : 0;
  if (int64_t Step = Steps.lookup(&T))
    return formatv("{}{}{}{}", Value ? itostr(Value) + " " : "",
                   Step < 0 ? "- "
                   : Value  ? "+ "
                            : "",
                   std::abs(Step) == 1 ? "" : itostr(std::abs(Step)) + " * ",
                   Turn);
  return Value >= INT32_MIN && Value <= UINT16_MAX ? itostr(Value)
                                                   : "0x" + utohexstr(Value);
}

Expression FormulaPrinter::printConstant(const Term &T, const ConstantSpec &C) {
  if (C.K == Kind::Int && isTruth(T.Type))
    return {toStringRef(C.Int), true};
  std::string Type = printType(T.Type);
  if (C.K == Kind::Int)
    return {call("makeInt", {Type, printInt(T)})};
  if (C.K == Kind::FP)
    return {call("makeFloat", {Type, emitDouble(C.FP)})};
  Phrase Number =
      C.K == Kind::NaN
          ? formatv("APFloat::getQNaN(asFloat({}).getSemantics())", Type).str()
          : formatv("APInt::getSigned{}Value(getWidth({}))",
                    C.K == Kind::SignedMin ? "Min" : "Max", Type)
                .str();
  return {call("makeNumber", {Type, Number})};
}

Expression FormulaPrinter::printCall(const Term &T, const Definition &Callee) {
  Phrases Arguments;
  if (!isTypedByOperands(Callee))
    Arguments.emplace_back(printType(T.Type));
  for (const Term &Operand : T.Operands)
    Arguments.push_back(printOperand(Operand, /*AsBool=*/false).Text);
  const Helper &H = *T.getHelper();
  return {call(Helpers.getFunction(H, /*IsForRule=*/false), Arguments),
          !H.Result};
}

/// Joins the values that \p Part has as \p Counter goes up to \p Count.
Expression FormulaPrinter::printLoop(const TermOperator &Joint,
                                     const Term &Part, const Twine &Count,
                                     std::string &Counter) {
  bool IsBool = isTruth(Joint.Sig.Results.front().Facts);
  bool IsAll = Joint.Name == "all";
  Expression Total =
      declare(IsBool ? "holds" : "total",
              {IsBool ? toStringRef(IsAll)
                      : call("makeInt", {printType(Part.Type), "0"}),
               IsBool});
  SaveAndRestore InLoop(Counter, pickLocal("index", Taken));
  Body += line(Indent, formatv("for (int64_t {0} = 0; {0} != {1}; ++{0}) {{",
                               Counter, Count));
  Indent += 2;
  Phrase Value = as(IsBool, printTerm(Part)).Text;
  if (!IsBool)
    Value = call(Helpers.getFunction(Joint, false), {Total.Text, Value});
  StringRef Assign = !IsBool ? " = " : IsAll ? " &= " : " |= ";
  Body += statement(Indent, Total.Text.str() + Assign, Value);
  Indent -= 2;
  Body += line(Indent, "}");
  return Total;
}

/// A run of one operator is a loop if its operands differ only in numbers, and
/// each of those grows in even steps.
std::optional<Expression> FormulaPrinter::printAsLoop(const Term &Run) {
  SmallVector<const Term *> Parts;
  const Term *First = &Run;
  for (;
       First->getOp() == Run.getOp() && (First == &Run || First->Name.empty());
       First = &First->Operands.front())
    Parts.insert(Parts.begin(), &First->Operands.back());
  std::vector<const Term *> Terms = First->preorder(),
                            Next = Parts.front()->preorder();
  if (Parts.size() < 3 || Terms.size() != Next.size() || !Turn.empty())
    return std::nullopt;

  DenseMap<const Term *, int64_t> Found;
  for (auto [From, To] : zip_equal(Terms, Next)) {
    std::optional<int64_t> Start = getInt(*From), Second = getInt(*To);
    if (Start && Second && isInt<32>(*Start) && isInt<32>(*Second) &&
        !isTruth(From->Type))
      Found[From] = *Second - *Start;
  }
  Term Expected = *First;
  for (const Term *Part : Parts) {
    for (auto [From, Copy] : zip_equal(Terms, Expected.preorder()))
      if (auto *Number = const_cast<ConstantSpec *>(Copy->getConstant()))
        Number->Int += Found.lookup(From);
    if (!(Expected == *Part))
      return std::nullopt;
  }
  SaveAndRestore InLoop(Steps, Found);
  return printLoop(*Run.getOp(), *First, Twine(Parts.size() + 1), Turn);
}

Expression FormulaPrinter::printOfVector(const Term &T) {
  if (T.Operands.empty())
    return {call("makeInt", {printType(T.Type), Element})};
  const Term &Vector = T.Operands.front();
  if (const TermOperator *Joint = getReduction(T))
    return printLoop(*Joint, Vector,
                     "countElements(" + Vectors[findVectorIn(Vector, D)->Name] +
                         "->getType())",
                     Element);
  SaveAndRestore At(Element, printInt(T.Operands.back()));
  return printTerm(Vector);
}

/// \p Run is the operator whose run the operand may continue.
Expression FormulaPrinter::printOperand(const Term &T, bool AsBool,
                                        const TermOperator *Run) {
  Expression E = printTerm(T);
  if (E.Text.str().size() > MaxOperandLength && !(Run && E.Infix == Run))
    E = declare(E.IsBool ? "test" : "part", E);
  return as(AsBool, E);
}

/// A second operand that APInt takes as a plain integer with the same result.
static std::optional<int64_t> getPlainNumber(const Term &T,
                                             const TermOperator &Op) {
  int64_t Value = getInt(T).value_or(-1);
  unsigned Width = T.Type.getIntWidth().value_or(1);
  // A compare would not cut the number to the width, as arithmetic does.
  bool IsPlain = Op.has(TermOperator::Shifts) ? Value < Width
                 : StringRef(Op.Opcode).starts_with("icmp")
                     ? Value == 0 || isIntN(Width, Value)
                     : !Op.Opcode.empty();
  return IsPlain && isUInt<31>(Value) ? std::optional(Value) : std::nullopt;
}

Expression FormulaPrinter::printOperator(const Term &T) {
  const TermOperator &Op = *T.getOp();
  if (Op.Expand)
    return printOfVector(T);
  if (Op.Name == "not")
    return {enclose("!", as(true, printTerm(T.Operands[0])).asOperand()), true};
  Phrases Operands;
  if (Op.Name == "all" || Op.Name == "any") {
    for (const Term &Operand : T.Operands) {
      Expression E = printOperand(Operand, /*AsBool=*/true, &Op);
      append_range(Operands,
                   E.Infix == &Op ? E.Text.Items : Phrases{E.asOperand()});
    }
    return {list(Operands, Op.Name == "all" ? " && " : " || "), true, &Op};
  }
  if (Op.Name == "select") {
    for (const Term &Operand : T.Operands)
      Operands.push_back(printOperand(Operand, Operands.empty()).asOperand());
    return {list({Operands[0], list({Operands[1], Operands[2]}, " : ")}, " ? "),
            false, &Op};
  }
  if (Op.Name == "add" || Op.Name == "or")
    if (std::optional<Expression> Total = printAsLoop(T))
      return *Total;

  std::optional<int64_t> Plain;
  if (T.Operands.size() == 2 && !Steps.lookup(&T.Operands[1]))
    Plain = getPlainNumber(T.Operands[1], Op);
  for (const Term &Operand : ArrayRef(T.Operands).drop_back(Plain ? 1 : 0))
    Operands.push_back(printOperand(Operand, /*AsBool=*/false).Text);
  if (Plain)
    Operands.emplace_back(itostr(*Plain));
  if (!isTypedByOperands(Op))
    Operands.emplace_back(printType(T.Type));
  return {call(Helpers.getFunction(Op, Plain.has_value()), Operands),
          isTruth(Op.Sig.Results.front().Facts)};
}

Expression FormulaPrinter::printTerm(const Term &T) {
  if (auto Vector = Vectors.find(T.Name); Vector != Vectors.end())
    return {call("getElement", {"Ty", Vector->second,
                                T.Type.NumElements == 0U ? "0" : Element})};
  if (T.isVariable())
    return Values[T.Name];
  Expression E;
  if (T.getConstant())
    E = printConstant(T, *T.getConstant());
  else if (T.getOp())
    E = printOperator(T);
  else if (const std::optional<Definition> &Callee = T.getHelper()->Formula)
    E = printCall(T, *Callee);
  return T.Name.empty() ? E : Values[T.Name] = declare(T.Name, E);
}

std::string FormulaPrinter::print(const Twine &Name, bool IsTest,
                                  bool IsForRule) {
  Phrases Parameters;
  if (!IsTest && (IsForRule || !isTypedByOperands(D))) {
    Parameters.emplace_back("Num Ty");
    Context = "Ty";
    Given.emplace_back(&D.Value.Type, "Ty");
  }
  if (IsWhole)
    Parameters.emplace_back("unsigned Element");
  for (const Term &P : D.Parameters) {
    std::string Variable = pickLocal(join(split(P.Name, '.'), "_"), Taken);
    Parameters.emplace_back((IsWhole ? "Value *" : "Num ") + Variable);
    Values[P.Name] = {Variable};
    if (IsWhole)
      Vectors[P.Name] = Variable;
    Given.emplace_back(&P.Type, IsWhole ? "getElement(Ty, " + Variable + ", 0)"
                                        : Variable);
    if (Context.empty())
      Context = Variable;
  }

  for (const Term &Test : IsForRule ? ArrayRef(D.Domain) : ArrayRef<Term>()) {
    bool IsNegated =
        Test.getOp() && Test.getOp()->Name == "not" && Test.Name.empty();
    Expression E = as(true, printTerm(IsNegated ? Test.Operands[0] : Test));
    Body += guarded(Indent, IsNegated ? E.Text : enclose("!", E.asOperand()),
                    "return nullptr");
  }
  for (auto [If, Value] : getBranches(D)) {
    Phrase Test = If ? as(true, printTerm(*If)).Text : "";
    Phrase Answer = Value ? as(IsTest, printTerm(*Value)).Text : "nullptr";
    Body += guarded(Indent, Test, enclose("return ", Answer));
  }
  return defineCompact((IsTest ? "bool " : "Num ") + Name, Parameters,
                       Start + Body);
}

/// The function of a helper whose record gives C++.
static std::string printAsWritten(const Helper &H, const Twine &Name) {
  Phrases Parameters;
  if (H.Result)
    Parameters.emplace_back("Type *Ty");
  for (const Helper::Parameter &P : H.Parameters)
    Parameters.emplace_back((P.IsFP ? "const APFloat &" : "const APInt &") +
                            P.Name);
  // The body keeps its layout, from its first line that is not blank.
  StringRef Body = StringRef(H.Body).rtrim();
  Body = Body.substr(Body.rfind('\n', Body.find_first_not_of(" \t\n")) + 1);
  return defineCompact((H.Result ? "Constant *" : "bool ") + Name, Parameters,
                       Body.str() + "\n");
}

std::string HelperPrinter::getFunction(const Helper &H, bool IsForRule) {
  StringRef Prefix = !H.Result ? "check" : IsForRule ? "compute" : "evaluate";
  for (auto [Known, Used] : Helpers)
    if (Used == Prefix &&
        (Known == &H || (H.Formula && H.Formula == Known->Formula)))
      return Prefix.str() + Known->Name;
  std::string Name = Prefix.str() + H.Name;
  // This defines the functions that it calls first.
  std::string Text =
      H.Formula
          ? FormulaPrinter(*H.Formula, *this).print(Name, !H.Result, IsForRule)
          : printAsWritten(H, Name);
  OS << comment(0, H.Where.getFile() + ": " + H.Spelling) << Text;
  Helpers.emplace_back(&H, Prefix);
  return Name;
}

std::string HelperPrinter::getFunction(const TermOperator &Op, bool TakesInt) {
  std::string Name = convertToCamelFromSnakeCase("op_" + Op.Name);
  if (is_contained(Operators, std::pair(&Op, TakesInt)))
    return Name;
  Operators.emplace_back(&Op, TakesInt);

  Phrases Parameters;
  StringMap<std::string> Words = {{"Width", "asInt(Ty).getBitWidth()"},
                                  {"Semantics", "asFloat(Ty).getSemantics()"}};
  for (auto [Spec, Letter] : zip(Op.Sig.Params, StringRef("ABC"))) {
    std::string Operand(1, Letter);
    bool IsInt = TakesInt && &Spec == &Op.Sig.Params.back();
    bool IsFP = Op.Sig.getFacts(Spec).Classes == TypeFacts::FP;
    Parameters.emplace_back((IsInt ? "int " : "Num ") + Operand);
    if (!IsInt)
      Words[Operand] = (IsFP ? "asFloat(" : "asInt(") + Operand + ")";
  }
  if (!isTypedByOperands(Op))
    Parameters.emplace_back("Num Ty");
  Phrase Value = fillIn(Op.Expression, [&](StringRef Word) {
    return Words.contains(Word) ? std::optional(Words[Word]) : std::nullopt;
  });
  bool IsTest = isTruth(Op.Sig.Results.front().Facts);
  OS << defineCompact(
      (IsTest ? "bool " : "Num ") + Name, Parameters,
      statement(2, "return ",
                IsTest ? Value : call("makeNumber", {"A", Value})));
  return Name;
}
