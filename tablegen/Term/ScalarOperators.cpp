//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The operators that work on one element of one lane. Each is one row: its
/// types, its C++, its form for the solver and, if it is one, its instruction.
///
//===----------------------------------------------------------------------===//

#include "Runtime/Arithmetic.h"
#include "Term/Operator.h"
#include <cmath>

using namespace llvm;
using namespace llvm::isem;

using Relation = TermOperator::Relation;
using Int = const APInt &;
using Float = const APFloat &;

constexpr unsigned Compares = TermOperator::FlushesOperands;
constexpr unsigned Rounds = TermOperator::FlushesOperands |
                            TermOperator::FlushesResult |
                            TermOperator::MakesNaN;

static APInt toBits(bool Value) { return APInt(1, Value); }
static APInt toBits(Int Value) { return Value; }
static APInt toBits(Float Value) { return Value.bitcastToAPInt(); }

template <typename T> static std::decay_t<T> fromBits(const Number &N) {
  if constexpr (std::is_same_v<T, Float>)
    return APFloat(*N.Type.Semantics, N.Bits);
  else if constexpr (std::is_same_v<T, bool>)
    return N.Bits.isOne();
  else
    return N.Bits;
}

/// Rounding twice is harmless: a double has over twice the digits of a float.
static APFloat squareRoot(Float X) {
  APFloat Wide = convertFloat(X, APFloat::IEEEdouble());
  return makeFloat(X.getSemantics(), std::sqrt(Wide.convertToDouble()));
}

namespace {

/// One C++ expression, both as text and compiled.
template <typename R, typename... Ts> struct Cxx {
  StringRef Text;
  R (*Function)(unsigned, const fltSemantics &, Ts...);

  template <size_t... Is>
  APInt call(ArrayRef<Number> Operands, ScalarType Result,
             std::index_sequence<Is...>) const {
    return toBits(Function(
        Result.Width, Result.Semantics ? *Result.Semantics : APFloat::Bogus(),
        fromBits<Ts>(Operands[Is])...));
  }
};

template <typename R, typename... Ts>
Cxx(StringRef, R (*)(unsigned, const fltSemantics &, Ts...)) -> Cxx<R, Ts...>;

/// Each method but add() says more of the last row.
struct Table {
  std::vector<TermOperator> Rows;

  template <typename R, typename... Ts>
  Table &add(StringRef Name, StringRef Types, Cxx<R, Ts...> Code,
             StringRef SolverForm, unsigned Traits = 0) {
    TermOperator &Op = Rows.emplace_back(makeOperator(Name, Types));
    Op.Expression = Code.Text;
    Op.Evaluate = [Code](ArrayRef<Number> Operands, ScalarType Result) {
      return Code.call(Operands, Result, std::index_sequence_for<Ts...>());
    };
    Op.SolverForm = SolverForm;
    Op.Traits = Traits;
    return *this;
  }

  Table &widths(Relation Widths) {
    Rows.back().Widths = Widths;
    return *this;
  }

  void instruction(StringRef Builder) {
    TermOperator &Op = Rows.back();
    Op.Opcode = Builder.lower();
    Op.Builder = Builder;
    StringRef Operands = "{0}, {1}, {2}";
    Op.Matcher = ("m_" + Builder + "(" +
                  Operands.take_front(5 * Op.Sig.Params.size() - 2) + ")")
                     .str();
  }

  void cast(StringRef Builder) {
    instruction(Builder);
    Rows.back().IsCast = true;
  }

  /// A cast that is left out between equal types, and so cannot be matched.
  void optionalCast(StringRef Builder) {
    cast(Builder);
    Rows.back().Opcode = Builder.take_front(4).lower();
    Rows.back().Matcher.clear();
  }

  void anyCompare(StringRef Opcode, StringRef Matcher) {
    Rows.back().Opcode = Opcode;
    Rows.back().Matcher = Matcher;
    Rows.back().Traits |=
        TermOperator::NamesPredicate | TermOperator::MatchesOnlyScalars;
  }

  /// \p Class is ICmp or FCmp.
  void compare(StringRef Class) {
    TermOperator &Op = Rows.back();
    StringRef Predicate = StringRef(Op.Name).split('_').second;
    Op.Opcode = (Class.lower() + " " + Predicate).str();
    Op.Builder = (Class + Predicate.upper()).str();
    Op.Matcher = ("m_Specific" + Class +
                  "(CmpInst::" + StringRef(Op.Name).upper() + ", {0}, {1})")
                     .str();
  }
};

} // namespace

#define CXX(Code, ...)                                                         \
  Cxx {                                                                        \
    #Code, +[]([[maybe_unused]] unsigned Width,                                \
               [[maybe_unused]] const fltSemantics &Semantics,                 \
               __VA_ARGS__) { return Code; }                                   \
  }
#define INT(Code) CXX(Code, Int A)
#define INTS(Code) CXX(Code, Int A, Int B)
#define FLOAT(Code) CXX(Code, Float A)
#define FLOATS(Code) CXX(Code, Float A, Float B)

static void addLogic(Table &T) {
  T.add("all", "b b b", CXX(A && B, bool A, bool B), "(and A B)");
  T.add("any", "b b b", CXX(A || B, bool A, bool B), "(or A B)");
  T.add("not", "b b", CXX(!A, bool A), "(not A)");
  T.add("select", "T b T T", CXX(A ? B : C, bool A, Int B, Int C),
        "(ite A BitsB BitsC)", TermOperator::MatchesOnlyScalars)
      .instruction("Select");
}

static void addIntegers(Table &T) {
  constexpr unsigned Shifts = TermOperator::Shifts;
  T.add("add", "I I I", INTS(A + B), "(bvadd A B)").instruction("Add");
  T.add("sub", "I I I", INTS(A - B), "(bvsub A B)").instruction("Sub");
  T.add("mul", "I I I", INTS(A * B), "(bvmul A B)").instruction("Mul");
  T.add("and", "I I I", INTS(A & B), "(bvand A B)").instruction("And");
  T.add("or", "I I I", INTS(A | B), "(bvor A B)").instruction("Or");
  T.add("xor", "I I I", INTS(A ^ B), "(bvxor A B)").instruction("Xor");
  T.add("shl", "I I I", INTS(A.shl(B)), "(bvshl A B)", Shifts)
      .instruction("Shl");
  T.add("lshr", "I I I", INTS(A.lshr(B)), "(bvlshr A B)", Shifts)
      .instruction("LShr");
  T.add("ashr", "I I I", INTS(A.ashr(B)), "(bvashr A B)", Shifts)
      .instruction("AShr");

  T.add("umin", "I I I", INTS(APIntOps::umin(A, B)), "(ite (bvult A B) A B)");
  T.add("umax", "I I I", INTS(APIntOps::umax(A, B)), "(ite (bvult A B) B A)");
  T.add("smin", "I I I", INTS(APIntOps::smin(A, B)), "(ite (bvslt A B) A B)");
  T.add("smax", "I I I", INTS(APIntOps::smax(A, B)), "(ite (bvslt A B) B A)");
  T.add("bit_width", "w I", INT(APInt(32, A.getBitWidth())), "WidthOfA");
  T.add("ctpop", "w I", INT(APInt(32, A.popcount())), "OnesOfA");
  T.add("ctlz", "w I", INT(APInt(32, A.countl_zero())), "LeadingZerosOfA");
  T.add("cttz", "w I", INT(APInt(32, A.countr_zero())), "TrailingZerosOfA");

  T.add("icmp_eq", "b I I", INTS(A == B), "(= A B)").compare("ICmp");
  T.add("icmp_ne", "b I I", INTS(A != B), "(distinct A B)").compare("ICmp");
  T.add("icmp_ult", "b I I", INTS(A.ult(B)), "(bvult A B)").compare("ICmp");
  T.add("icmp_ule", "b I I", INTS(A.ule(B)), "(bvule A B)").compare("ICmp");
  T.add("icmp_ugt", "b I I", INTS(A.ugt(B)), "(bvugt A B)").compare("ICmp");
  T.add("icmp_uge", "b I I", INTS(A.uge(B)), "(bvuge A B)").compare("ICmp");
  T.add("icmp_slt", "b I I", INTS(A.slt(B)), "(bvslt A B)").compare("ICmp");
  T.add("icmp_sle", "b I I", INTS(A.sle(B)), "(bvsle A B)").compare("ICmp");
  T.add("icmp_sgt", "b I I", INTS(A.sgt(B)), "(bvsgt A B)").compare("ICmp");
  T.add("icmp_sge", "b I I", INTS(A.sge(B)), "(bvsge A B)").compare("ICmp");
  T.add("compare_ints", "b I I w",
        CXX(compareInts(A, B, C), Int A, Int B, Int C),
        "(or (and (= A B) (or (= C #x00000020) (= C #x00000023) "
        "(= C #x00000025) (= C #x00000027) (= C #x00000029))) "
        "(and (distinct A B) (= C #x00000021)) "
        "(and (bvugt A B) (or (= C #x00000022) (= C #x00000023))) "
        "(and (bvult A B) (or (= C #x00000024) (= C #x00000025))) "
        "(and (bvsgt A B) (or (= C #x00000026) (= C #x00000027))) "
        "(and (bvslt A B) (or (= C #x00000028) (= C #x00000029))))")
      .anyCompare("icmp", "m_Compare<ICmpInst>({0}, {1}, {2})");

  // Each predicate for greater comes two before the one for less, and inverses
  // mirror each other in their group.
  T.add("swap_predicate", "w w", INT(swapPredicate(A)),
        "(let ((half (bvlshr A #x00000001))) "
        "(ite (or (= half #x00000001) (= half #x00000005) (= half #x00000011) "
        "(= half #x00000013)) (bvadd A #x00000002) "
        "(ite (or (= half #x00000002) (= half #x00000006) (= half #x00000012) "
        "(= half #x00000014)) (bvsub A #x00000002) A)))");
  T.add("invert_predicate", "w w", INT(invertPredicate(A)),
        "(ite (bvule A #x0000000f) (bvsub #x0000000f A) "
        "(ite (or (bvult A #x00000020) (bvugt A #x00000029)) A "
        "(bvsub (ite (bvule A #x00000021) #x00000041 "
        "(ite (bvule A #x00000025) #x00000047 #x0000004f)) A)))");
}

static void addFloats(Table &T) {
  T.add("fadd", "F F F", FLOATS(A + B), "(fp.add RNE A B)", Rounds)
      .instruction("FAdd");
  T.add("fsub", "F F F", FLOATS(A - B), "(fp.sub RNE A B)", Rounds)
      .instruction("FSub");
  T.add("fmul", "F F F", FLOATS(A * B), "(fp.mul RNE A B)", Rounds)
      .instruction("FMul");
  T.add("fdiv", "F F F", FLOATS(A / B), "(fp.div RNE A B)", Rounds)
      .instruction("FDiv");
  T.add("fma", "F F F F", CXX(multiplyAdd(A, B, C), Float A, Float B, Float C),
        "(fp.fma RNE A B C)", Rounds);
  // Generated code has no such function, and so cannot take a root.
  T.add("fsqrt", "F F", FLOAT(squareRoot(A)), "(fp.sqrt RNE A)", Rounds);
  T.Rows.back().Expression = "";
  T.add("floor", "F F", FLOAT(roundDown(A)), "(fp.roundToIntegral RTN A)",
        Rounds);
  T.add("canonicalize", "F F", FLOAT(quietNaN(A)), "A", Rounds);
  T.add("flushed", "F F", FLOAT(A), "BitsA",
        TermOperator::FlushesOperands | TermOperator::FlushesResult);
  T.add("mantissa", "F F", FLOAT(getMantissa(A)), "MantissaOfA",
        TermOperator::MakesNaN);
  T.add("exponent", "w F", FLOAT(getExponent(A)), "ExponentOfA");

  T.add("fneg", "F F", FLOAT(neg(A)), "(bvxor BitsA SignBit)")
      .instruction("FNeg");
  T.Rows.back().Matcher = "m_SignFlip({0})";
  T.add("fabs", "F F", FLOAT(abs(A)), "(bvand BitsA (bvnot SignBit))");
  T.add("copysign", "F F F", FLOATS(APFloat::copySign(A, B)),
        "(bvor (bvand BitsA (bvnot SignBit)) (bvand BitsB SignBit))");

  T.add("is_nan", "b F", FLOAT(A.isNaN()), "(fp.isNaN A)");
  T.add("is_signaling", "b F", FLOAT(A.isSignaling()),
        "(and (fp.isNaN A) (distinct (bvand BitsA QuietBit) QuietBit))");
  T.add("is_infinite", "b F", FLOAT(A.isInfinity()), "(fp.isInfinite A)");
  T.add("is_zero", "b F", FLOAT(A.isZero()), "(fp.isZero A)");
  T.add("is_denormal", "b F", FLOAT(A.isDenormal()), "(fp.isSubnormal A)");
  T.add("is_negative", "b F", FLOAT(A.isNegative()), "(bvuge BitsA SignBit)");

  T.add("fcmp_oeq", "b F F", FLOATS(A == B), "(fp.eq A B)", Compares)
      .compare("FCmp");
  T.add("fcmp_une", "b F F", FLOATS(A != B), "(not (fp.eq A B))", Compares)
      .compare("FCmp");
  T.add("fcmp_olt", "b F F", FLOATS(A < B), "(fp.lt A B)", Compares)
      .compare("FCmp");
  T.add("fcmp_ole", "b F F", FLOATS(A <= B), "(fp.leq A B)", Compares)
      .compare("FCmp");
  T.add("fcmp_ogt", "b F F", FLOATS(A > B), "(fp.gt A B)", Compares)
      .compare("FCmp");
  T.add("fcmp_oge", "b F F", FLOATS(A >= B), "(fp.geq A B)", Compares)
      .compare("FCmp");
  T.add("fcmp_ord", "b F F", FLOATS(!A.isNaN() && !B.isNaN()),
        "(not (or (fp.isNaN A) (fp.isNaN B)))")
      .compare("FCmp");
  T.add("fcmp_uno", "b F F", FLOATS(A.isNaN() || B.isNaN()),
        "(or (fp.isNaN A) (fp.isNaN B))")
      .compare("FCmp");
  T.add("compare_floats", "b F F w",
        CXX(compareFloats(A, B, C), Float A, Float B, Int C),
        "(= #b1 (ite (fp.eq A B) ((_ extract 0 0) C) (ite (fp.gt A B) "
        "((_ extract 1 1) C) (ite (fp.lt A B) ((_ extract 2 2) C) "
        "((_ extract 3 3) C)))))",
        Compares)
      .anyCompare("fcmp", "m_Compare<FCmpInst>({0}, {1}, {2})");
}

static void addCasts(Table &T) {
  StringRef Unsigned = "((_ extract Top 0) ((_ zero_extend Width) A))";
  StringRef Signed = "((_ extract Top 0) ((_ sign_extend Width) A))";
  T.add("zext", "J I", INT(A.zext(Width)), Unsigned)
      .widths(Relation::Wider)
      .cast("ZExt");
  T.add("sext", "J I", INT(A.sext(Width)), Signed)
      .widths(Relation::Wider)
      .cast("SExt");
  T.add("trunc", "J I", INT(A.trunc(Width)), Unsigned)
      .widths(Relation::Narrower)
      .cast("Trunc");
  T.add("zext_or_trunc", "J I", INT(A.zextOrTrunc(Width)), Unsigned)
      .optionalCast("ZExtOrTrunc");
  T.add("sext_or_trunc", "J I", INT(A.sextOrTrunc(Width)), Signed)
      .optionalCast("SExtOrTrunc");
  T.add("low_half", "J I", INT(A.trunc(Width)), Unsigned)
      .widths(Relation::HalfWidth);
  T.add("high_half", "J I", INT(A.extractBits(Width, Width)),
        "((_ extract TopOfA Width) A)")
      .widths(Relation::HalfWidth);
  T.add("address", "q P", INT(A), "A");

  StringRef Convert = "((_ to_fp Format) RNE A)";
  T.add("fpext", "G F", FLOAT(convertFloat(A, Semantics)), Convert, Rounds)
      .widths(Relation::Wider)
      .cast("FPExt");
  T.add("fptrunc", "G F", FLOAT(convertFloat(A, Semantics)), Convert, Rounds)
      .widths(Relation::Narrower)
      .cast("FPTrunc");
  T.add("fptrunc_toward_zero", "G F", FLOAT(convertTowardZero(A, Semantics)),
        "((_ to_fp Format) RTZ A)", Rounds)
      .widths(Relation::Narrower);
  T.add("sitofp", "F I", INT(convertInt(A, true, Semantics)), Convert, Rounds)
      .cast("SIToFP");
  T.add("uitofp", "F I", INT(convertInt(A, false, Semantics)),
        "((_ to_fp_unsigned Format) RNE A)", Rounds)
      .cast("UIToFP");
  T.add("to_bits", "I F", FLOAT(A.bitcastToAPInt()), "BitsA",
        TermOperator::MatchesOnlyScalars)
      .widths(Relation::SameWidth)
      .cast("BitCast");
  T.add("from_bits", "F I", INT(APFloat(Semantics, A)), "A",
        TermOperator::MatchesOnlyScalars)
      .widths(Relation::SameWidth)
      .cast("BitCast");
}

std::vector<TermOperator> isem::makeScalarOperators() {
  Table T;
  addLogic(T);
  addIntegers(T);
  addFloats(T);
  addCasts(T);
  return std::move(T.Rows);
}
