//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The names of the operators and queries that isem/Folds.td does not have. The
// generator defines them, and docs/meanings.md and docs/folds.md describe them.
//
//===----------------------------------------------------------------------===//

class BuiltinOperator;
class BuiltinQuery;
class ResultKeyword;

// Instructions, which may stand in patterns and results too.
def icmp_ugt : BuiltinOperator;
def icmp_uge : BuiltinOperator;
def icmp_sgt : BuiltinOperator;
def icmp_sge : BuiltinOperator;
def fcmp_ogt : BuiltinOperator;
def fcmp_oge : BuiltinOperator;
def zext : BuiltinOperator;
def sext : BuiltinOperator;
def trunc : BuiltinOperator;
def fpext : BuiltinOperator;
def fptrunc : BuiltinOperator;
def sitofp : BuiltinOperator;
def uitofp : BuiltinOperator;
def to_bits : BuiltinOperator;
def from_bits : BuiltinOperator;

// What a pattern matches in more than one form.
def compare_ints : BuiltinOperator;
def compare_floats : BuiltinOperator;
def from_half : BuiltinOperator;
def from_i16 : BuiltinOperator;
def any_unary : BuiltinOperator;
def any_binary : BuiltinOperator;

// Integers.
def umin : BuiltinOperator;
def umax : BuiltinOperator;
def smin : BuiltinOperator;
def smax : BuiltinOperator;
def bit_width : BuiltinOperator;
def ctpop : BuiltinOperator;
def ctlz : BuiltinOperator;
def cttz : BuiltinOperator;
def zext_or_trunc : BuiltinOperator;
def sext_or_trunc : BuiltinOperator;
def low_half : BuiltinOperator;
def high_half : BuiltinOperator;
def address : BuiltinOperator;

// Floating point.
def fma : BuiltinOperator;
def fsqrt : BuiltinOperator;
def floor : BuiltinOperator;
def canonicalize : BuiltinOperator;
def flushed : BuiltinOperator;
def fptrunc_toward_zero : BuiltinOperator;
def mantissa : BuiltinOperator;
def exponent : BuiltinOperator;
def fabs : BuiltinOperator;
def copysign : BuiltinOperator;
def is_nan : BuiltinOperator;
def is_signaling : BuiltinOperator;
def is_infinite : BuiltinOperator;
def is_zero : BuiltinOperator;
def is_denormal : BuiltinOperator;
def is_negative : BuiltinOperator;

// Vectors that a result can build.
def pair : BuiltinOperator;

class FirstElements<int count> {
  int Count = count;
}

// Vectors and waves, for meanings only.
def element : BuiltinOperator;
def element_index : BuiltinOperator;
def sum_of_elements : BuiltinOperator;
def any_element : BuiltinOperator;
def all_elements : BuiltinOperator;
def lane_id : BuiltinOperator;
def wave_size : BuiltinOperator;
def is_helper_lane : BuiltinOperator;
def first_lane : BuiltinOperator;
def from_lane : BuiltinOperator;
def wave_or : BuiltinOperator;
def wave_sum : BuiltinOperator;

// What a guard can ask about a name of the pattern.
def known_zeros : BuiltinQuery;
def known_ones : BuiltinQuery;
def known_umin : BuiltinQuery;
def known_umax : BuiltinQuery;
def known_smin : BuiltinQuery;
def known_smax : BuiltinQuery;
def never_nan : BuiltinQuery;
def never_signaling : BuiltinQuery;
def never_infinite : BuiltinQuery;
def never_zero : BuiltinQuery;
def never_denormal : BuiltinQuery;
def never_negative : BuiltinQuery;
def keeps_denormals : BuiltinQuery;
def flushes_denormals : BuiltinQuery;
def is_uniform : BuiltinQuery;
def is_uniform_to_llvm : BuiltinQuery;
def is_constant : BuiltinQuery;
def width_of : BuiltinQuery;
def elements_of : BuiltinQuery;
def in_same_block : BuiltinQuery;
def makes_no_poison : BuiltinQuery;
def no_extra_nsz : BuiltinQuery;
def fpmath_ulps : BuiltinQuery;

// (Again $instruction, operand...) copies an any_unary or an any_binary.
def Again : ResultKeyword;
// (DemandBits $operand, mask)
def DemandBits : ResultKeyword;
// (DropOperand) calls the sibling of a family's member.
def DropOperand : ResultKeyword;
