//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The operators and queries that isem/Folds.td does not have. The generator
// defines them, and docs/meanings.md and docs/folds.md describe them.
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
    "compare_ints", "compare_floats", "from_half", "from_i16", "from_any_i16",
    "any_unary", "any_binary", "any_conversion", "any_bitcast", "any_division",
    // Integers.
    "umin", "umax", "smin", "smax", "bit_width", "ctpop", "ctlz", "cttz",
    "zext_or_trunc", "sext_or_trunc", "low_half", "high_half", "address",
    // Floating point.
    "fma", "fsqrt", "floor", "canonicalize", "flushed", "fptrunc_toward_zero",
    "mantissa", "exponent", "fabs", "copysign", "is_nan", "is_signaling",
    "is_infinite", "is_zero", "is_denormal", "is_negative",
    // The predicates of compares.
    "swap_predicate", "invert_predicate",
    // A vector that a result can build.
    "pair",
    // Vectors and waves, for meanings only.
    "element", "element_index", "sum_of_elements", "any_element",
    "all_elements", "lane_id", "wave_size", "is_helper_lane", "first_lane",
    "from_lane", "wave_or", "wave_sum",
    // What a meaning leaves to choice.
    "up_to", "may_keep_nan"] in
  def Name : BuiltinOperator;

class FirstElements<int count> {
  int Count = count;
}

// What a guard can ask about a name of the pattern.
foreach Name = [
    "known_zeros", "known_ones", "known_umin", "known_umax", "known_smin",
    "known_smax", "never_nan", "never_signaling", "never_infinite",
    "never_zero", "never_denormal", "never_negative", "keeps_denormals",
    "flushes_denormals", "is_uniform", "is_uniform_to_llvm", "is_constant",
    "width_of", "elements_of", "address_space_of", "in_same_block",
    "makes_no_poison", "takes_any_left", "no_extra_nsz", "fpmath_ulps"] in
  def Name : BuiltinQuery;

// (Again $instruction, operand...) copies an any_unary or the like.
def Again : ResultKeyword;
// (DemandBits $operand, mask)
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
