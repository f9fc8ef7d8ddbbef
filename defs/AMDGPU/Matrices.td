//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The matrix operands whose format says how many registers are read.
//
//===----------------------------------------------------------------------===//

// Format 4 has four bits, 2 and 3 have six, and the rest eight.
def BitsOfFormat : Formula<llvm_i32_ty, (elements APInt:$Format),
    (select (icmp_eq (i32 $Format), 4), 4,
    (select (icmp_ult (sub $Format, 2), 2), 6, 8))>;

// The family's meaning and its rules. A matrix takes `perBit` registers for
// each bit of its format.
multiclass MatrixOfFormat<IntrinsicFamily family, int perBit> {
  let Types = [llvm_i32_ty], PropagatesPoison = false,
      Elements = !foreach(Bits, [4, 6, 8], !mul(Bits, perBit)) in
  def : Meaning<(family $matrix, $format),
      !dag(Unknown<"matrix", true>,
           [(Use $format)] # !foreach(I, !range(!mul(perBit, 8)),
               (select (icmp_ult I, (mul (BitsOfFormat $format), perBit)),
                       (element $matrix, I), 0)), ?),
      "AMD's instruction set guides, and LLVM's verifier">;

  let TriedInOrder = true, Allow = [StrictFPCalls] in
  foreach Bits = [4, 6] in {
    defvar Registers = !mul(Bits, perBit);
    def NAME # !if(!eq(Bits, 4), "OfFourBits", "OfSixBits")
        : Fold<(family (i32 $matrix), Literal:$format),
               (family (FirstElements<Registers> $matrix), $format),
               where = [(icmp_eq (BitsOfFormat $format), Bits),
                        (icmp_ugt (elements_of $matrix), Registers)]>;
  }
}

def ScaledMfmaMatrix : IntrinsicFamily<[llvm_anyvector_ty, llvm_i32_ty],
    !listflatten(!foreach(I, [int_amdgcn_mfma_scale_f32_16x16x128_f8f6f4,
                              int_amdgcn_mfma_scale_f32_32x32x64_f8f6f4],
        [FamilyMember<I, [0], [3]>, FamilyMember<I, [1], [4]>]))>;
defm Mfma : MatrixOfFormat<ScaledMfmaMatrix, 1>;

#ifdef LLVM_22_OR_LATER
def WmmaMatrix : IntrinsicFamily<[llvm_any_ty, llvm_i32_ty],
    !listflatten(!foreach(I, [int_amdgcn_wmma_f32_16x16x128_f8f6f4,
                              int_amdgcn_wmma_scale_f32_16x16x128_f8f6f4,
                              int_amdgcn_wmma_scale16_f32_16x16x128_f8f6f4],
        [FamilyMember<I, [1], [0]>, FamilyMember<I, [3], [2]>]))>;
defm Wmma : MatrixOfFormat<WmmaMatrix, 2>;
#endif
