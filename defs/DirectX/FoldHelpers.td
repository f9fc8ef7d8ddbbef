//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The arithmetic behind the DirectX folds. DXIL may flush denormals and leaves
// the sign of max(0, -0) open, so the helpers decline those.
//
//===----------------------------------------------------------------------===//

def UnsignedAtLeast : Criterion<(lanes APInt:$A, APInt:$B), (icmp_uge $A, $B)>;
def SignedAtLeast : Criterion<(lanes APInt:$A, APInt:$B), (icmp_sge $A, $B)>;

def Saturated : Formula<llvm_anyfloat_ty, (lanes APFloat:$X),
    (select (any (is_nan $X), (is_negative $X)), PosZeroFP,
    (select (fcmp_ogt $X, FPValue<"1.0">:$One), $One, $X)),
    domain = [(not (is_denormal $X)),
              (not (all (is_zero $X), (is_negative $X)))]>;

def IntSign : Formula<llvm_anyint_ty, (lanes APInt:$X),
    (select (icmp_slt $X, 0), -1, (select (icmp_eq $X, 0), 0, 1))>;

def FloatSign : Formula<llvm_anyint_ty, (lanes APFloat:$X),
    (select (any (is_nan $X), (is_zero $X)), 0,
    (select (is_negative $X), -1, 1)),
    domain = [(not (is_denormal $X))]>;

def IsNotANumber : Formula<llvm_i1_ty, (lanes APFloat:$X), (is_nan $X)>;
def IsInfinite : Formula<llvm_i1_ty, (lanes APFloat:$X), (is_infinite $X)>;
