//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The names of the operators and queries that isem/Folds.td does not have. The
// generator defines them, and docs/meanings.md and docs/folds.md describe them.
// They are variables, so that a fork's record of the same name hides one and
// does not clash with it.
//
//===----------------------------------------------------------------------===//

class BuiltinName<string name> {
  string Name = name;
}

class BuiltinOperator<string name> : BuiltinName<name>;
class BuiltinQuery<string name> : BuiltinName<name>;
class ResultKeyword<string name> : BuiltinName<name>;

// Instructions, which may stand in patterns and results too.
defvar icmp_ugt = BuiltinOperator<"icmp_ugt">;
defvar icmp_uge = BuiltinOperator<"icmp_uge">;
defvar icmp_sgt = BuiltinOperator<"icmp_sgt">;
defvar icmp_sge = BuiltinOperator<"icmp_sge">;
defvar fcmp_ogt = BuiltinOperator<"fcmp_ogt">;
defvar fcmp_oge = BuiltinOperator<"fcmp_oge">;
defvar zext = BuiltinOperator<"zext">;
defvar sext = BuiltinOperator<"sext">;
defvar trunc = BuiltinOperator<"trunc">;
defvar fpext = BuiltinOperator<"fpext">;
defvar fptrunc = BuiltinOperator<"fptrunc">;
defvar sitofp = BuiltinOperator<"sitofp">;
defvar uitofp = BuiltinOperator<"uitofp">;
defvar to_bits = BuiltinOperator<"to_bits">;
defvar from_bits = BuiltinOperator<"from_bits">;

// What a pattern matches in more than one form.
defvar compare_ints = BuiltinOperator<"compare_ints">;
defvar compare_floats = BuiltinOperator<"compare_floats">;
defvar from_half = BuiltinOperator<"from_half">;
defvar from_i16 = BuiltinOperator<"from_i16">;
defvar any_unary = BuiltinOperator<"any_unary">;
defvar any_binary = BuiltinOperator<"any_binary">;

// Integers.
defvar umin = BuiltinOperator<"umin">;
defvar umax = BuiltinOperator<"umax">;
defvar smin = BuiltinOperator<"smin">;
defvar smax = BuiltinOperator<"smax">;
defvar bit_width = BuiltinOperator<"bit_width">;
defvar ctpop = BuiltinOperator<"ctpop">;
defvar ctlz = BuiltinOperator<"ctlz">;
defvar cttz = BuiltinOperator<"cttz">;
defvar zext_or_trunc = BuiltinOperator<"zext_or_trunc">;
defvar sext_or_trunc = BuiltinOperator<"sext_or_trunc">;
defvar low_half = BuiltinOperator<"low_half">;
defvar high_half = BuiltinOperator<"high_half">;
defvar address = BuiltinOperator<"address">;

// Floating point.
defvar fma = BuiltinOperator<"fma">;
defvar fsqrt = BuiltinOperator<"fsqrt">;
defvar floor = BuiltinOperator<"floor">;
defvar canonicalize = BuiltinOperator<"canonicalize">;
defvar flushed = BuiltinOperator<"flushed">;
defvar fptrunc_toward_zero = BuiltinOperator<"fptrunc_toward_zero">;
defvar mantissa = BuiltinOperator<"mantissa">;
defvar exponent = BuiltinOperator<"exponent">;
defvar fabs = BuiltinOperator<"fabs">;
defvar copysign = BuiltinOperator<"copysign">;
defvar is_nan = BuiltinOperator<"is_nan">;
defvar is_signaling = BuiltinOperator<"is_signaling">;
defvar is_infinite = BuiltinOperator<"is_infinite">;
defvar is_zero = BuiltinOperator<"is_zero">;
defvar is_denormal = BuiltinOperator<"is_denormal">;
defvar is_negative = BuiltinOperator<"is_negative">;

// Vectors that a result can build.
defvar pair = BuiltinOperator<"pair">;

class FirstElements<int count> {
  int Count = count;
}

// Vectors and waves, for meanings only.
defvar element = BuiltinOperator<"element">;
defvar element_index = BuiltinOperator<"element_index">;
defvar sum_of_elements = BuiltinOperator<"sum_of_elements">;
defvar any_element = BuiltinOperator<"any_element">;
defvar all_elements = BuiltinOperator<"all_elements">;
defvar lane_id = BuiltinOperator<"lane_id">;
defvar wave_size = BuiltinOperator<"wave_size">;
defvar is_helper_lane = BuiltinOperator<"is_helper_lane">;
defvar first_lane = BuiltinOperator<"first_lane">;
defvar from_lane = BuiltinOperator<"from_lane">;
defvar wave_or = BuiltinOperator<"wave_or">;
defvar wave_sum = BuiltinOperator<"wave_sum">;

// What a guard can ask about a name of the pattern.
defvar known_zeros = BuiltinQuery<"known_zeros">;
defvar known_ones = BuiltinQuery<"known_ones">;
defvar known_umin = BuiltinQuery<"known_umin">;
defvar known_umax = BuiltinQuery<"known_umax">;
defvar known_smin = BuiltinQuery<"known_smin">;
defvar known_smax = BuiltinQuery<"known_smax">;
defvar never_nan = BuiltinQuery<"never_nan">;
defvar never_signaling = BuiltinQuery<"never_signaling">;
defvar never_infinite = BuiltinQuery<"never_infinite">;
defvar never_zero = BuiltinQuery<"never_zero">;
defvar never_denormal = BuiltinQuery<"never_denormal">;
defvar never_negative = BuiltinQuery<"never_negative">;
defvar keeps_denormals = BuiltinQuery<"keeps_denormals">;
defvar flushes_denormals = BuiltinQuery<"flushes_denormals">;
defvar is_uniform = BuiltinQuery<"is_uniform">;
defvar is_uniform_to_llvm = BuiltinQuery<"is_uniform_to_llvm">;
defvar is_constant = BuiltinQuery<"is_constant">;
defvar width_of = BuiltinQuery<"width_of">;
defvar elements_of = BuiltinQuery<"elements_of">;
defvar in_same_block = BuiltinQuery<"in_same_block">;
defvar makes_no_poison = BuiltinQuery<"makes_no_poison">;
defvar no_extra_nsz = BuiltinQuery<"no_extra_nsz">;
defvar fpmath_ulps = BuiltinQuery<"fpmath_ulps">;

// (Again $instruction, operand...) copies an any_unary or an any_binary.
defvar Again = ResultKeyword<"Again">;
// (DemandBits $operand, mask)
defvar DemandBits = ResultKeyword<"DemandBits">;
// (DropOperand) calls the sibling of a family's member.
defvar DropOperand = ResultKeyword<"DropOperand">;
