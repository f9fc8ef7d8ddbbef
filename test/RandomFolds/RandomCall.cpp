//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes a function around a call that a rule matches, or nearly matches.
///
//===----------------------------------------------------------------------===//

#include "RandomCall.h"
#include "../Meanings/EdgeValues.h"
#include "Export/TestIR.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = ConstantSpec::Kind;

APInt Dice::pickNumber(ScalarType Type) {
  if (oneIn(2))
    return pick(getEdgeValues(Type));
  if (oneIn(2))
    return APInt(128, {(*this)(), (*this)()}).trunc(Type.Width);
  return Type.Semantics
             ? makeFloat(*Type.Semantics, below(25) / 8.0 - 1).bitcastToAPInt()
             : makeInt(Type.Width, below(oneIn(2) ? 8 : 42));
}

static TypeFacts makeType(StringRef Element, unsigned NumElements = 0) {
  return {Element.starts_with("i")     ? TypeFacts::Int
          : Element.starts_with("ptr") ? TypeFacts::Pointer
                                       : TypeFacts::FP,
          Element.str(), NumElements, false};
}

namespace {

/// Each value is written with its type in front.
class Writer {
public:
  Writer(const Fold &Rule, const TypeBinding &Types, Dice &Random);

  std::string write(const World &W, StringRef Name);

private:
  bool misses() { return IsNearMiss && Random.oneIn(4); }
  TypeFacts typeOf(const Term &P) const;
  std::string define(const TypeFacts &Type, const Twine &Instruction);
  std::string makeFlags(const Term &P);
  std::string makeScalar(const ConstantSpec &Wanted, const TypeFacts &Type,
                         StringRef Example);
  std::string makeConstant(const ConstantSpec &Wanted, const TypeFacts &Type,
                           StringRef Example = "");
  std::string makeParameter(const TypeFacts &Type, StringRef Example = "");
  std::string makeLeaf(const TypeFacts &Type, StringRef Example);
  std::string makeInstruction(const Term &P, ArrayRef<std::string> Operands);
  std::string makeCall(const IntrinsicInfo &Callee, const TypeFacts &Type,
                       StringRef Flags, ArrayRef<std::string> Operands);
  std::string makeMember();
  std::string make(const Term &P, bool IsImmediate = false);

  const Fold &Rule;
  const TypeBinding &Types;
  Dice &Random;
  Term Root;
  bool IsNearMiss, FollowsExample;
  /// A term that gets another element or another size than it should.
  const Term *OddElement = nullptr, *OddShape = nullptr;
  TypeFacts Odd;
  APInt Previous;
  StringMap<std::string> Named;
  SmallVector<std::string> Parameters;
  std::string Body;
  unsigned Count = 0;
};

} // namespace

Writer::Writer(const Fold &Rule, const TypeBinding &Types, Dice &Random)
    : Rule(Rule), Types(Types), Random(Random),
      Root(Random.pick(Rule.Root.getVariants())), IsNearMiss(Random.oneIn(4)),
      FollowsExample(Random.oneIn(2)) {
  if (Random.oneIn(5))
    (Random.oneIn(2) ? OddElement : OddShape) = Random.pick(Root.preorder());
  Odd = makeType(Random.pick({"i1", "i8", "i24", "i64", "i65", "half", "bfloat",
                              "double", "ptr addrspace(3)"}),
                 Random.pick({0, 1, 2, 5, 8}));
}

TypeFacts Writer::typeOf(const Term &P) const {
  TypeFacts Type = Types.get(P.Type);
  if (Type.Element.empty())
    return Type;
  if (OddElement && OddElement->Type.ElementId == P.Type.ElementId &&
      (P.Type.Classes & Odd.Classes))
    Type = makeType(Odd.Element, Type.NumElements.value_or(0));
  if (OddShape && OddShape->Type.ShapeId == P.Type.ShapeId)
    Type.NumElements = Odd.NumElements;
  return Type;
}

std::string Writer::define(const TypeFacts &Type, const Twine &Instruction) {
  if (Type.Element.empty()) {
    Body += ("  " + Instruction + "\n").str();
    return "void";
  }
  Body += ("  %v" + Twine(Count) + " = " + Instruction + "\n").str();
  return Type.spell() + " %v" + utostr(Count++);
}

std::string Writer::makeFlags(const Term &P) {
  std::string Flags;
  for (const char *Flag : {"nnan", "ninf", "nsz", "contract", "afn"})
    if (P.Match.Flags.count(Flag) ? !misses() : Random.oneIn(6))
      Flags += std::string(Flag) + " ";
  return Flags;
}

std::string Writer::makeScalar(const ConstantSpec &Wanted,
                               const TypeFacts &Type, StringRef Example) {
  if (Wanted.K == Kind::Poison || (Wanted.K == Kind::Undef && Random.oneIn(6)))
    return Type.Element + " poison";
  if (Wanted.K == Kind::Undef)
    return Type.Element + " undef";
  if (Type.Classes == TypeFacts::Pointer)
    return Type.Element + " null";
  ScalarType Of = ScalarType::of(Type).value_or(ScalarType());
  // Guards often ask whether two numbers are equal.
  if (Previous.getBitWidth() != Of.Width || !Random.oneIn(4))
    Previous = Random.pickNumber(Of);
  APInt Bits = Previous;
  double Number = 0;
  if (!(Wanted.getClasses() & Type.Classes))
    ; // The type is a near miss.
  else if (std::optional<APInt> Fixed = Wanted.getBits(Of))
    Bits = *Fixed;
  else if (Wanted.K == Kind::AnyZeroFP)
    Bits &= APInt::getSignMask(Of.Width);
  else if (Of.Semantics && (Wanted.K == Kind::NaN || Example == "snan"))
    Bits |= APFloat::getInf(*Of.Semantics).bitcastToAPInt() + 1;
  else if (!Example.empty() && to_float(Example, Number))
    Bits = Of.Semantics ? makeFloat(*Of.Semantics, Number).bitcastToAPInt()
                        : makeInt(Of.Width, int64_t(Number));
  std::string Text = formatv("i{} {}", Of.Width, toString(Bits, 10, true));
  return Of.Semantics ? formatv("{0} bitcast ({1} to {0})", Type.Element, Text)
                      : Text;
}

std::string Writer::makeConstant(const ConstantSpec &Wanted,
                                 const TypeFacts &Type, StringRef Example) {
  std::string First = makeScalar(Wanted, Type, Example);
  if (Type.NumElements == 0U)
    return First;
  bool IsSplat = Random.oneIn(2);
  SmallVector<std::string> Elements = {First};
  while (Elements.size() != Type.NumElements)
    Elements.push_back(IsSplat ? First : makeScalar(Wanted, Type, Example));
  if (Random.oneIn(8))
    Elements[Random.below(Elements.size())] =
        Type.Element + Random.pick({" poison", " undef"});
  return Type.spell() + " <" + join(Elements, ", ") + ">";
}

std::string Writer::makeParameter(const TypeFacts &Type, StringRef Example) {
  std::string Attribute;
  unsigned Width = Type.getIntWidth().value_or(0);
  if (Example.starts_with("range"))
    Attribute = "range(" + Type.Element + " " + Example.split(' ').second.str();
  else if (!Example.empty() && isAlpha(Example.front()))
    Attribute = Example;
  else if (Random.oneIn(4))
    Attribute = "inreg";
  else if (Type.Classes == TypeFacts::FP && Random.oneIn(2))
    Attribute = formatv("nofpclass({} {})",
                        Random.pick({"nan", "snan", "inf", "nan inf"}),
                        Random.pick({"", "zero", "zero sub", "nzero nnorm"}));
  else if (int Low = int(Random.below(24)) - 8; Width > 5 && Random.oneIn(2))
    Attribute = formatv("range(i{} {}, {})", Width, Low,
                        Low + 1 + int(Random.below(8)));
  std::string Name = " %p" + utostr(Parameters.size());
  Parameters.push_back(Type.spell() + " " + Attribute + Name);
  return Type.spell() + Name;
}

static std::string dropType(StringRef Value, const TypeFacts &Type) {
  return Value.substr(Type.spell().size()).str();
}

std::string Writer::makeLeaf(const TypeFacts &Type, StringRef Example) {
  if (!Example.empty() || !Random.oneIn(3))
    return makeParameter(Type, Example);
  if (Type.Classes == TypeFacts::Int && Random.oneIn(2)) {
    std::string Left = makeParameter(Type);
    std::string Right = makeConstant({Kind::Literal, 0, 0, ""}, Type);
    return define(Type, Random.pick({"and ", "or ", "xor ", "add nsw "}) +
                            Left + "," + dropType(Right, Type));
  }
  return makeConstant(
      {Random.pick({Kind::Literal, Kind::Literal, Kind::Undef}), 0, 0, ""},
      Type);
}

std::string Writer::makeInstruction(const Term &P,
                                    ArrayRef<std::string> Operands) {
  TypeFacts To = typeOf(P), From = typeOf(P.Operands.front());
  auto [Opcode, Predicate] = StringRef(P.getOp()->Opcode).split(' ');
  bool IsFP = From.Classes == TypeFacts::FP;
  bool IsUnary = is_contained({"any_unary", "any_conversion"}, P.getOp()->Name);
  if (P.getOp()->Name == "any_division")
    Opcode = Random.pick({"udiv", "sdiv", "urem", "srem"});
  else if (IsUnary && From.Classes == TypeFacts::Pointer)
    Opcode = To.Classes == TypeFacts::Pointer ? "addrspacecast" : "ptrtoint";
  else if (P.getOp()->Name == "any_binary")
    Opcode = IsFP ? Random.pick({"fadd", "fsub", "fmul", "fdiv"})
                  : Random.pick({"add", "sub", "mul", "and", "or", "xor", "shl",
                                 "lshr", "ashr"});
  else if (IsUnary && To.Classes == TypeFacts::FP)
    Opcode = From.Element == To.Element ? "fneg"
             : IsFP ? Random.pick({"fpext", "fptrunc"})
                    : Random.pick({"sitofp", "uitofp", "bitcast"});
  else if (IsUnary)
    Opcode = IsFP ? "bitcast" : Random.pick({"zext", "sext", "trunc"});
  else if (is_contained({"zext", "sext"}, Opcode) && misses())
    Opcode = Opcode == "zext" ? "sext" : "zext";
  if (P.getOp()->has(TermOperator::NamesPredicate))
    Predicate = IsFP ? Random.pick({"false", "oeq", "ogt", "oge", "olt", "ole",
                                    "one", "ord", "uno", "ueq", "ugt", "uge",
                                    "ult", "ule", "une", "true"})
                     : Random.pick({"eq", "ne", "ugt", "uge", "ult", "ule",
                                    "sgt", "sge", "slt", "sle"});

  std::string Text = Opcode.str() + " ";
  if (Opcode.starts_with("f"))
    Text += makeFlags(P);
  else if (is_contained({"add", "sub", "mul", "shl"}, Opcode))
    Text += Random.pick({"", "", "nsw ", "nuw "});
  Text += Predicate.str() + " " + Operands.front();
  if (Opcode == "select")
    Text += ", " + join(Operands.drop_front(), ", ");
  else if (Operands.size() > 1)
    Text += "," + dropType(Operands[1], From);
  else if (Opcode != "fneg")
    Text += " to " + To.spell();
  return define(To, Text);
}

std::string Writer::makeCall(const IntrinsicInfo &Callee, const TypeFacts &Type,
                             StringRef Flags, ArrayRef<std::string> Operands) {
  bool IsFP = Type.Classes == TypeFacts::FP;
  return define(
      Type, formatv("call {}{} @{}({}){}", IsFP ? Flags : "",
                    Type.Element.empty() ? "void" : Type.spell(), Callee.Name,
                    join(Operands, ", "),
                    IsFP && Random.oneIn(3) ? ", !fpmath !{float 2.5}" : ""));
}

std::string Writer::makeMember() {
  Family::Member Member = Random.pick(Rule.Of->Members);
  Signature Sig = Member.Callee->Sig;
  TypeFacts First = typeOf(Root.Operands.front());
  for (TypeFacts &Open : Sig.Overloads) {
    std::vector<TypeFacts> Fits = {First, makeType("float"), makeType("i32"),
                                   makeType("float", 8), makeType("i32", 16)};
    erase_if(Fits, [&](const TypeFacts &T) { return !Open.includes(T); });
    Open = Fits.empty() ? pickType(Open) : Random.pick(Fits);
  }
  for (unsigned Place : Member.First)
    if (std::optional<unsigned> Index = Sig.Params[Place].ElementFrom)
      Sig.Overloads[*Index] = First;

  SmallVector<std::string> Operands;
  for (auto [Place, Spec] : enumerate(Sig.Params)) {
    TypeFacts Type = pickType(Sig.getFacts(Spec));
    bool IsImmediate = Member.Callee->isImmArg(Place);
    Named.clear();
    if (is_contained(Member.First, Place))
      Operands.push_back(make(Root.Operands.front()));
    else if (IsImmediate && is_contained(Member.Second, Place))
      Operands.push_back(Type.spell() + " " + utostr(Random.below(5)));
    else if (is_contained(Member.Second, Place))
      Operands.push_back(make(Root.Operands.back()));
    else if (IsImmediate)
      Operands.push_back(Type.spell() + " " + utostr(Random.below(2)));
    else
      Operands.push_back(makeParameter(Type));
  }
  return makeCall(*Member.Callee,
                  Sig.at(0) ? pickType(Sig.getFacts(*Sig.at(0))) : TypeFacts(),
                  "", Operands);
}

std::string Writer::make(const Term &P, bool IsImmediate) {
  bool Misses = &P != &Root && misses();
  if (auto Known = Named.find(P.Name); Known != Named.end() && !Misses)
    return Known->second;
  auto Given = Rule.Example.find(P.Name);
  StringRef Example = FollowsExample && Given != Rule.Example.end()
                          ? StringRef(Given->second)
                          : "";
  TypeFacts Type = typeOf(P);
  ConstantSpec Literal{Kind::Literal, 0, 0, ""};
  std::string Value;
  if (IsImmediate || (P.getConstant() && !Misses)) {
    Value = makeConstant(
        Misses || !P.getConstant() ? Literal : *P.getConstant(), Type, Example);
  } else if (P.getOp() && P.getOp()->has(TermOperator::MatchesConstants) &&
             Random.oneIn(6)) {
    Value = makeConstant(Literal, Type);
  } else if (Misses || P.isVariable()) {
    Value = Misses && Random.oneIn(2) ? makeConstant(Literal, Type)
                                      : makeLeaf(Type, Example);
  } else {
    SmallVector<std::string> Operands;
    for (auto [Index, Operand] : enumerate(P.Operands))
      Operands.push_back(
          make(Operand, P.getCallee() && P.getCallee()->isImmArg(Index)));
    Value = P.getOp() ? makeInstruction(P, Operands)
                      : makeCall(*P.getCallee(), Type, makeFlags(P), Operands);
  }
  if (!P.Name.empty())
    Named[P.Name] = Value;
  return Value;
}

std::string Writer::write(const World &W, StringRef Name) {
  std::string Result = Rule.Of ? makeMember() : make(Root);
  std::map<std::string, std::string> Modes;
  for (const char *Mode : {"denormal-fp-math", "denormal-fp-math-f32"})
    if (Random.oneIn(4))
      Modes[Mode] = Random.pick({"preserve-sign", "ieee,preserve-sign",
                                 "preserve-sign,ieee", "dynamic"});
  return formatv("define {} @{}({}) {} {{\n{}  ret {}\n}\n",
                 StringRef(Result).rsplit(" %").first, Name,
                 join(Parameters, ", "), printFunctionAttributes(W, Modes),
                 Body, Result);
}

std::string isem::writeRandomCall(const Fold &Rule, const TypeBinding &Types,
                                  const World &W, StringRef Name,
                                  Dice &Random) {
  return Writer(Rule, Types, Random).write(W, Name);
}
