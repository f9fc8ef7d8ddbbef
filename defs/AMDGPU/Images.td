//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The families of image intrinsics, what their operands mean, and their folds.
// The members and the places of their operands come from LLVM's own profiles.
//
//===----------------------------------------------------------------------===//

defvar ImageIntrinsics =
    AMDGPUImageDimIntrinsics # AMDGPUImageDimAtomicIntrinsics;

// Where the parts of an intrinsic's address are among its operands.
class ISemAddressOf<AMDGPUImageDimIntrinsic op> {
  defvar Places = AMDGPUImageDimIntrinsicEval<op.P>;
  list<int> Offset = [Places.OffsetArgIndex];
  list<int> Bias = !if(op.P.Bias, [Places.BiasArgIndex], []);
  list<int> Last = [Places.LodArgIndex];
  list<int> Gradients = !range(Places.GradientArgIndex, Places.CoordArgIndex);
  list<int> All = Bias # !range(Places.GradientArgIndex, Places.RsrcArgIndex);
}

// The intrinsics with `part` in their name that have a sibling with `simpler`.
class ISemHaveSiblings<string part, string simpler> {
  list<AMDGPUImageDimIntrinsic> Ops = !filter(I, ImageIntrinsics,
      !if(!eq(!find(!cast<string>(I), part), -1), false,
          !exists<Intrinsic>(!subst(part, simpler, !cast<string>(I)))));
}

class ISemWithSibling<Intrinsic op, list<int> place, string part,
                      string simpler>
    : FamilyMember<op, place,
        sibling = [!cast<Intrinsic>(!subst(part, simpler, !cast<string>(op)))]>;

defvar ImageWithLod = IntrinsicFamily<[llvm_anyfloat_ty],
    !foreach(I, !filter(I, ISemHaveSiblings<"_l_", "_lz_">.Ops,
                        !eq(I.P.LodClampMip, "lod")),
             ISemWithSibling<I, ISemAddressOf<I>.Last, "_l_", "_lz_">),
    [PosZeroFP]>;

defvar ImageWithMip = IntrinsicFamily<[llvm_anyint_ty],
    !foreach(I, !filter(I, ISemHaveSiblings<"_mip_", "_">.Ops,
                        !eq(I.P.LodClampMip, "mip")),
             ISemWithSibling<I, ISemAddressOf<I>.Last, "_mip_", "_">), [Zero]>;

defvar ImageWithBias = IntrinsicFamily<[llvm_anyfloat_ty],
    !foreach(I, !filter(I, ISemHaveSiblings<"_b_", "_">.Ops, I.P.Bias),
             ISemWithSibling<I, ISemAddressOf<I>.Bias, "_b_", "_">),
    [PosZeroFP]>;

defvar ImageWithOffset = IntrinsicFamily<[llvm_i32_ty],
    !foreach(I, !filter(I, ISemHaveSiblings<"_o_", "_">.Ops, I.P.Offset),
             ISemWithSibling<I, ISemAddressOf<I>.Offset, "_o_", "_">), [Zero]>;

// An address of 16 bits takes in the bias and the gradients.
defvar ImageSampleAddress = IntrinsicFamily<[llvm_anyfloat_ty],
    !foreach(I, !filter(I, ImageIntrinsics, I.P.IsSample),
             FamilyMember<I, ISemAddressOf<I>.All>)>;

defvar ImageTexelAddress = IntrinsicFamily<[llvm_anyint_ty],
    !foreach(I, !filter(I, ImageIntrinsics, !not(I.P.IsSample)),
             FamilyMember<I, ISemAddressOf<I>.All>)>;

defvar ImageGradients = IntrinsicFamily<[llvm_anyfloat_ty],
    !foreach(I, !filter(I, ImageIntrinsics, I.P.Gradients),
             FamilyMember<I, ISemAddressOf<I>.Gradients>)>;

let Source = "AMD's instruction set guides, on image instructions" in {
  // Both are added to the sampler's own bias, so a negative one is not zero.
  let Types = [llvm_half_ty, llvm_float_ty] in
  foreach Family = [ImageWithLod, ImageWithBias] in
    def : Meaning<(Family $x), (Unknown<"image">
                                (select (is_zero $x), PosZeroFP, $x))>;

  let Types = [llvm_i16_ty, llvm_i32_ty] in
  foreach Family = [ImageWithMip, ImageWithOffset] in
    def : Meaning<(Family $x), (Unknown<"image"> $x)>;

  foreach Family = [ImageSampleAddress, ImageGradients] in {
    let Types = [llvm_float_ty] in
    def : Meaning<(Family $x), (Unknown<"image"> $x)>;
    let Types = [llvm_half_ty] in
    def : Meaning<(Family $x), (Unknown<"image"> (f32 (from_half $x)))>;
  }

  let Types = [llvm_i16_ty, llvm_i32_ty] in
  def : Meaning<(ImageTexelAddress $x),
                (Unknown<"image"> (i32 (zext_or_trunc $x)))>;
}

defvar ImageLodOfZero = Fold<(ImageWithLod AnyZeroFP), (DropOperand)>;
defvar ImageMipOfZero =
    Fold<(ImageWithMip Zero), (DropOperand), allow = [StrictFPCalls]>;
defvar ImageBiasOfZero = Fold<(ImageWithBias AnyZeroFP), (DropOperand)>;
defvar ImageOffsetOfZero =
    Fold<(ImageWithOffset Zero), (DropOperand), allow = [StrictFPCalls]>;

defvar ImageSampleA16 = Fold<(ImageSampleAddress (f32 (from_half $x))),
                             (ImageSampleAddress $x), when = (all HasA16)>;
defvar ImageTexelA16 =
    Fold<(ImageTexelAddress (i32 (from_i16 $x))), (ImageTexelAddress $x),
         when = (all HasA16), allow = [StrictFPCalls]>;
defvar ImageG16 =
    Fold<(ImageGradients (f32 (from_half $x))), (ImageGradients $x),
         when = (all HasG16)>;
