//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The operators that a rule matches or builds as more than one instruction.
///
//===----------------------------------------------------------------------===//

#include "Term/Interpreter.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

using Operands = ArrayRef<Values>;

static Values fromI16(Interpreter &I, Operands In, const TypeFacts &Type) {
  return I.apply(*findOperator("zext"), In, Type);
}

/// LLVM lets fpext give a NaN unchanged, so a pattern may count on that.
static Values fromHalf(Interpreter &I, Operands In, const TypeFacts &Type) {
  Circuit &C = I.C;
  ScalarType Wide = ScalarType::of(Type).value_or(In[0].getScalarType());
  ScalarType Bits{Wide.Width};
  unsigned Added = APFloat::semanticsPrecision(*Wide.Semantics) -
                   APFloat::semanticsPrecision(APFloat::IEEEhalf());
  const Node *Infinity =
      C.getConstant(Bits, APFloat::getInf(*Wide.Semantics).bitcastToAPInt());
  return I.forEach(Type, [&](unsigned Lane, unsigned) -> Scalar {
    auto [Half, Poison] = In[0].at(Lane, 0);
    const Node *Payload = C.apply(
        "shl",
        {C.apply("sext", C.toBits(Half), Bits), C.getInt(Wide.Width, Added)},
        Bits);
    const Node *NaN = C.apply("or", {Payload, Infinity}, Bits);
    return {C.select(C.apply("is_nan", Half), C.reinterpret(NaN, Wide),
                     C.apply("fpext", I.flush(Half, "operands"), Wide)),
            Poison};
  });
}

static Values pair(Interpreter &I, Operands In, const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    return In[Element].at(Lane, 0);
  });
}

static Values firstElements(Interpreter &I, Operands In,
                            const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    return Element < In[0].countElements()
               ? In[0].at(Lane, Element)
               : Scalar{In[0].at(Lane, 0).Bits, I.C.getBool(true)};
  });
}

static TermOperator makeWidening(StringRef Name, StringRef Types,
                                 StringRef Opcode, StringRef Matcher,
                                 decltype(TermOperator::Expand) Expand) {
  TermOperator Op = makeOperator(Name, Types);
  Op.Widths = TermOperator::Relation::Wider;
  Op.Traits = TermOperator::MatchesConstants;
  Op.Opcode = Opcode;
  Op.Matcher = Matcher;
  Op.IsCast = true;
  Op.Expand = Expand;
  return Op;
}

/// \p Example is one of the instructions, for generated tests.
static TermOperator makeAnyInstruction(StringRef Name, StringRef Types,
                                       StringRef Example, StringRef Matcher) {
  TermOperator Op = makeOperator(Name, Types);
  Op.Traits = TermOperator::StandsForMany;
  Op.Opcode = Example;
  Op.Matcher = Matcher;
  Op.IsCast = Op.Sig.Params.size() == 1;
  return Op;
}

static TermOperator makeVector(StringRef Name, StringRef Types, unsigned Count,
                               StringRef Opcode, const Twine &Builder,
                               decltype(TermOperator::Expand) Expand) {
  TermOperator Op = makeOperator(Name, Types);
  Op.Sig.Results.front().Facts.NumElements = Count;
  Op.Traits = TermOperator::BuiltByRuntime;
  Op.Opcode = Opcode;
  Op.Builder = Builder.str();
  Op.Expand = Expand;
  return Op;
}

TermOperator isem::makeFirstElements(unsigned Count) {
  std::string Argument = "<" + utostr(Count) + ">";
  return makeVector("FirstElements" + Argument, "T. T", Count, "shufflevector",
                    "buildFirstElements" + Argument, firstElements);
}

std::vector<TermOperator> isem::makeRuleOperators() {
  return {
      makeWidening("from_half", "F. h.", "fpext", "m_FromHalf(Site, {0})",
                   fromHalf),
      makeWidening("from_i16", "I. s.", "zext", "m_FromI16({0})", fromI16),
      makeWidening("from_any_i16", "I. s.", "zext", "m_FromI16({0})", fromI16),
      makeAnyInstruction("any_unary", "U* T.", "bitcast", "m_AnyUnary({0})"),
      makeAnyInstruction("any_binary", "T T T", "add", "m_AnyBinary({0}, {1})"),
      makeAnyInstruction("any_conversion", "U* T", "bitcast",
                         "m_Conversion<CastInst, UnaryOperator>({0})"),
      makeAnyInstruction("any_bitcast", "U* T", "bitcast",
                         "m_Conversion<BitCastInst>({0})"),
      makeAnyInstruction("any_division", "I I I", "udiv",
                         "m_AnyBinary</*IsDivision=*/true>({0}, {1})"),
      makeVector("pair", "T. T. T.", 2, "insertelement", "buildPair", pair)};
}
