//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is known of results. DirectXSemantics.td leaves this file out, because
// the optimizer turns the facts into funnel shifts, copysign and i16 divisions,
// which LLVM 21's backend cannot lower or takes for minimum precision. A fork
// may include it if its backend copes with those.
//
//===----------------------------------------------------------------------===//

def : KnownResult<(int_dx_uclamp $x, $lo, $hi), (umin (umax $x, $lo), $hi)>;
def : KnownResult<(int_dx_sclamp $x, $lo, $hi), (smin (smax $x, $lo), $hi)>;
def : KnownResult<(int_dx_sign ?), (add -1, (up_to 2))>;

foreach Op = [int_dx_imad, int_dx_umad] in
  def : KnownResult<(Op $a, $b, $c), (add (mul $a, $b), $c)>;

foreach Op = [int_dx_firstbitlow, int_dx_firstbituhigh, int_dx_firstbitshigh] in
  def : KnownResult<(Op $x), (add -1, (up_to (bit_width $x)))>;

def : KnownResult<(int_dx_dot4add_u8packed $sum, ?, ?),
                  (add $sum, (up_to !mul(4, 255, 255)))>;
def : KnownResult<(int_dx_dot4add_i8packed $sum, ?, ?),
                  (add (add $sum, !mul(4, -128, 127)),
                       (up_to !mul(4, 128, 255)))>;
def : KnownResult<(int_dx_wave_active_countbits ?), (up_to 128)>;

def : Semantics<[int_dx_saturate],
                [ResultIsNever<[fcNan, fcInf, fcNegNormal, fcNegSubnormal]>]>;
def : Semantics<[int_dx_step],
                [ResultIsNever<[fcNan, fcInf, fcNegative, fcSubnormal]>]>;
def : Semantics<[int_dx_nclamp],
                [ResultIsNever<[fcNan], [OperandIsNever<2, [fcNan]>]>]>;
def : Semantics<[int_dx_radians],
                [ResultIsNever<[fcNan], [OperandIsNever<0, [fcNan]>]>,
                 ResultIsNever<[fcInf], [OperandIsNever<0, [fcInf]>]>]>;
def : Semantics<[int_dx_degrees],
                [ResultIsNever<[fcNan], [OperandIsNever<0, [fcNan]>]>]>;

#ifdef LLVM_22_OR_LATER
def : Semantics<[int_dx_legacyf16tof32], [ResultIsNever<[fcSubnormal]>]>;
#endif
