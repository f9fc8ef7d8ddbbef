//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The matrix operands whose format says how many registers are read.
//
//===----------------------------------------------------------------------===//

def ScaledMfmaMatrix : IntrinsicFamily<[llvm_anyvector_ty, llvm_i32_ty],
    !listflatten(!foreach(I, [int_amdgcn_mfma_scale_f32_16x16x128_f8f6f4,
                              int_amdgcn_mfma_scale_f32_32x32x64_f8f6f4],
        [FamilyMember<I, [0], [3]>, FamilyMember<I, [1], [4]>]))>;

def BitsOfFormat : Formula<llvm_i32_ty, (lanes APInt:$Format),
    (select (icmp_eq (i32 $Format), 4), 4,
    (select (icmp_ult (sub $Format, 2), 2), 6, 8))>;

// A matrix takes `perBit` registers for each bit of its format.
class MatrixMeaning<IntrinsicFamily family, int perBit>
    : Meaning<(family $matrix, $format),
        !dag(Unknown<"matrix", true>,
             [(Use $format)] # !foreach(I, !range(!mul(perBit, 8)),
                 (select (icmp_ult I, (mul (BitsOfFormat $format), perBit)),
                         (element $matrix, I), 0)), ?),
        "AMD's instruction set guides, and LLVM's verifier"> {
  let Types = [llvm_i32_ty];
  let Elements = !foreach(Bits, [4, 6, 8], !mul(Bits, perBit));
  let PropagatesPoison = false;
}

class NarrowMatrix<IntrinsicFamily family, int size, int registers,
                       list<Statement> earlier = []>
    : Fold<(family (i32 $matrix), Literal:$format),
           (family (FirstElements<registers> $matrix), $format),
           where = [(icmp_eq (BitsOfFormat $format), size),
                    (icmp_ugt (elements_of $matrix), registers)],
           allow = [StrictFPCalls], after = earlier>;

def : MatrixMeaning<ScaledMfmaMatrix, 1>;
def MfmaOfFourBits : NarrowMatrix<ScaledMfmaMatrix, 4, 4>;
def MfmaOfSixBits
    : NarrowMatrix<ScaledMfmaMatrix, 6, 6, [MfmaOfFourBits]>;

#ifdef LLVM_22_OR_LATER
def WmmaMatrix : IntrinsicFamily<[llvm_any_ty, llvm_i32_ty],
    !listflatten(!foreach(I, [int_amdgcn_wmma_f32_16x16x128_f8f6f4,
                              int_amdgcn_wmma_scale_f32_16x16x128_f8f6f4,
                              int_amdgcn_wmma_scale16_f32_16x16x128_f8f6f4],
        [FamilyMember<I, [1], [0]>, FamilyMember<I, [3], [2]>]))>;

def : MatrixMeaning<WmmaMatrix, 2>;
def WmmaOfFourBits : NarrowMatrix<WmmaMatrix, 4, 8>;
def WmmaOfSixBits : NarrowMatrix<WmmaMatrix, 6, 12, [WmmaOfFourBits]>;
#endif
