//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The operators and queries that isem/Folds.td does not have. The generator
// defines them. An operator with the name of an instruction or an intrinsic of
// LLVM does the same, but gives no poison.
//
//===----------------------------------------------------------------------===//

class BuiltinOperator;
class BuiltinQuery;
class ResultKeyword;

foreach Name = [
    // Instructions, which may stand in patterns and results too.
    "icmp_ugt", "icmp_uge", "icmp_sgt", "icmp_sge", "fcmp_ogt", "fcmp_oge",
    "zext", "sext", "trunc", "fpext", "fptrunc", "sitofp", "uitofp", "to_bits",
    "from_bits",

    // What a pattern matches in more than one form.
    //
    // (compare_ints a, b, code) and compare_floats take a predicate, and match
    // an icmp or fcmp of scalars.
    //
    // from_half and from_i16 match an fpext of a half or a zext of an i16, or a
    // constant that one gives exactly, other than a signaling NaN or a denormal
    // that the function may flush. Their operand matches the narrow value.
    // from_any_i16 matches a sext too, and counts as an EitherOrder. The rule
    // must be right for both.
    "compare_ints", "compare_floats", "from_half", "from_i16", "from_any_i16",
    // any_unary is any cast or fneg of a scalar but addrspacecast. any_binary
    // is any binary operator but a division or remainder of integers, which is
    // any_division. any_conversion is any cast or fneg, and any_bitcast any
    // bitcast, of a scalar or of a fixed vector with several elements.
    "any_unary", "any_binary", "any_conversion", "any_bitcast", "any_division",

    // Integers. The four that count bits give an i32. The two ..._or_trunc
    // convert to any width, and a result may build them. A half is half as
    // wide, and `address` gives a pointer as an i64.
    "umin", "umax", "smin", "smax", "bit_width", "ctpop", "ctlz", "cttz",
    "zext_or_trunc", "sext_or_trunc", "low_half", "high_half", "address",
    // Floating point. A rule's helper cannot use fsqrt. `flushed` only flushes
    // a denormal, if the mode says so. `mantissa` and `exponent` are the
    // results of frexp, the second as an i32. The tests look at the bits, in
    // any denormal mode.
    "fma", "fsqrt", "floor", "canonicalize", "flushed", "fptrunc_toward_zero",
    "mantissa", "exponent", "fabs", "copysign", "is_nan", "is_signaling",
    "is_infinite", "is_zero", "is_denormal", "is_negative",
    // The predicate for exchanged operands, and for the opposite result. Any
    // other number stays as it is.
    "swap_predicate", "invert_predicate",
    // A vector of two scalars, which a result can build.
    "pair",

    // Vectors and waves, for meanings only.
    //
    // (element v, i) is element i of v, and (element s, 0) spreads a scalar.
    // (element_index) is each element's own index. The next three reduce a
    // vector.
    //
    // (lane_id) is this lane, (first_lane) the first active one, and
    // (wave_size) what LanesInWave says. (from_lane v, id, otherwise) is v in
    // that lane if it is active. The last two reduce over the active lanes.
    "element", "element_index", "sum_of_elements", "any_element",
    "all_elements", "lane_id", "wave_size", "is_helper_lane", "first_lane",
    "from_lane", "wave_or", "wave_sum",
    // What a meaning leaves to choice. (up_to n) is any number from 0 to n.
    // (may_keep_nan) is either truth where IR lets a call give a NaN unchanged,
    // and is false of the instruction.
    "up_to", "may_keep_nan"] in
  def Name : BuiltinOperator;

// In a result, the vector of the first elements of another.
class FirstElements<int count> {
  int Count = count;
}

// What a guard can ask about a name of the pattern. Most ask about an operand
// that the pattern does not look into. is_constant and address_space_of ask
// about anything below the call, and keeps_denormals about the call too.
foreach Name = [
    // The known bits and bounds, in the value's type.
    "known_zeros", "known_ones", "known_umin", "known_umax", "known_smin",
    "known_smax",
    // True if that is known. The last is about the sign bit.
    "never_nan", "never_signaling", "never_infinite", "never_zero",
    "never_denormal", "never_negative",
    // The function's mode for that type flushes neither operands nor results,
    // or is preserve-sign for both.
    "keeps_denormals", "flushes_denormals",
    // True for a constant, for an argument that UniformArguments covers, and
    // for a call in the same block that is always_uniform. Such a call must be
    // UniformToLLVM too, except for is_uniform in a tree that has the tables.
    "is_uniform", "is_uniform_to_llvm",
    "is_constant",
    // As an i32: the bits of an element, the elements of a vector, and the
    // address space of a pointer or else -1.
    "width_of", "elements_of", "address_space_of",

    // The rest ask about a call or instruction. It is in the block of the call
    // being folded.
    "in_same_block",
    // It gives no poison for operands that are not poison.
    "makes_no_poison",
    // The right operand alone decides whether it traps or makes poison.
    "takes_any_left",
    // It has nsz only if the call being folded has. A rule that reuses a float
    // often needs this, since nsz lets a zero have either sign.
    "no_extra_nsz",
    // The error that its !fpmath allows, rounded down to an i32.
    "fpmath_ulps"] in
  def Name : BuiltinQuery;

// (Again $instruction, operand...) copies an any_unary or the like, with
// its flags.
def Again : ResultKeyword;
// (DemandBits $operand, mask) has InstCombine simplify the operand in a tree.
// isem-fold alone masks constants, and looks through an and, or, xor or add of
// one.
def DemandBits : ResultKeyword;
// (DropOperand) calls the sibling of a family's member.
def DropOperand : ResultKeyword;

//===--- The predicates of compares, as in llvm::CmpInst ------------------===//

foreach I = 0...15 in
  def FCMP_ # ["FALSE", "OEQ", "OGT", "OGE", "OLT", "OLE", "ONE", "ORD", "UNO",
               "UEQ", "UGT", "UGE", "ULT", "ULE", "UNE", "TRUE"][I]
      : IntValue<I>;

foreach I = 0...9 in
  def ICMP_ # ["EQ", "NE", "UGT", "UGE", "ULT", "ULE", "SGT", "SGE", "SLT",
               "SLE"][I] : IntValue<!add(32, I)>;

def IsFloatPredicate
    : Criterion<(elements APInt:$Code), (icmp_ule (i32 $Code), FCMP_TRUE)>;
def IsIntPredicate : Criterion<(elements APInt:$Code),
    (all (icmp_uge (i32 $Code), ICMP_EQ), (icmp_ule $Code, ICMP_SLE))>;
def IsSignedPredicate : Criterion<(elements APInt:$Code),
    (all (icmp_uge (i32 $Code), ICMP_SGT), (icmp_ule $Code, ICMP_SLE))>;
