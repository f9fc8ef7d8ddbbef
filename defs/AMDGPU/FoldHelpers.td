//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The arithmetic behind the AMDGPU folds.
//
//===----------------------------------------------------------------------===//

// The instruction only approximates a quotient that needs rounding, and may
// flush a denormal on its way in or out.
def Reciprocal : Formula<llvm_anyfloat_ty, (lanes APFloat:$X), (Use $Quotient),
    domain = [(any (is_nan $X), (is_infinite $X), (is_zero $X),
                   (fcmp_oeq (fabs (mantissa $X)), FPValue<"0.5">)),
              (not (any (is_denormal $X),
                        (is_denormal (fdiv FPValue<"1.0">, $X):$Quotient)))]>;

def Mantissa : Formula<llvm_anyfloat_ty, (lanes APFloat:$X), (mantissa $X)>;

def Exponent : Formula<llvm_anyint_ty, (lanes APFloat:$X), (Use $Resized),
    domain = [(icmp_eq (exponent $X):$Exponent,
                       (sext_or_trunc (sext_or_trunc $Exponent):$Resized))]>;

def ClassBits : Formula<llvm_anyint_ty, (lanes APInt:$Mask),
                        (zext_or_trunc (and $Mask, 0x3ff):$Known)>;

def LowFiveBitsClear
    : Criterion<(lanes APInt:$Width), (icmp_eq (and $Width, 31), 0)>;
