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
class ImageAddressOf<AMDGPUImageDimIntrinsic op> {
  defvar Places = AMDGPUImageDimIntrinsicEval<op.P>;
  list<int> Offset = [Places.OffsetArgIndex];
  list<int> Bias = !if(op.P.Bias, [Places.BiasArgIndex], []);
  list<int> Last = [Places.LodArgIndex];
  list<int> Gradients = !range(Places.GradientArgIndex, Places.CoordArgIndex);
  list<int> All = Bias # !range(Places.GradientArgIndex, Places.RsrcArgIndex);
}

// The intrinsics with `part` in their name that have a sibling with `simpler`.
class ImagesWithSibling<string part, string simpler> {
  list<AMDGPUImageDimIntrinsic> Ops = !filter(I, ImageIntrinsics,
      !if(!eq(!find(!cast<string>(I), part), -1), false,
          !exists<Intrinsic>(!subst(part, simpler, !cast<string>(I)))));
}

class ImageMember<Intrinsic op, list<int> place, string part, string simpler>
    : FamilyMember<op, place,
        sibling = [!cast<Intrinsic>(!subst(part, simpler, !cast<string>(op)))]>;

def ImageWithLod : IntrinsicFamily<[llvm_anyfloat_ty],
    !foreach(I, !filter(I, ImagesWithSibling<"_l_", "_lz_">.Ops,
                        !eq(I.P.LodClampMip, "lod")),
             ImageMember<I, ImageAddressOf<I>.Last, "_l_", "_lz_">),
    [PosZeroFP]>;

def ImageWithMip : IntrinsicFamily<[llvm_anyint_ty],
    !foreach(I, !filter(I, ImagesWithSibling<"_mip_", "_">.Ops,
                        !eq(I.P.LodClampMip, "mip")),
             ImageMember<I, ImageAddressOf<I>.Last, "_mip_", "_">), [Zero]>;

def ImageWithBias : IntrinsicFamily<[llvm_anyfloat_ty],
    !foreach(I, !filter(I, ImagesWithSibling<"_b_", "_">.Ops, I.P.Bias),
             ImageMember<I, ImageAddressOf<I>.Bias, "_b_", "_">),
    [PosZeroFP]>;

def ImageWithOffset : IntrinsicFamily<[llvm_i32_ty],
    !foreach(I, !filter(I, ImagesWithSibling<"_o_", "_">.Ops, I.P.Offset),
             ImageMember<I, ImageAddressOf<I>.Offset, "_o_", "_">), [Zero]>;

// An address of 16 bits takes in the bias and the gradients.
def ImageSampleAddress : IntrinsicFamily<[llvm_anyfloat_ty],
    !foreach(I, !filter(I, ImageIntrinsics, I.P.IsSample),
             FamilyMember<I, ImageAddressOf<I>.All>)>;

def ImageTexelAddress : IntrinsicFamily<[llvm_anyint_ty],
    !foreach(I, !filter(I, ImageIntrinsics, !not(I.P.IsSample)),
             FamilyMember<I, ImageAddressOf<I>.All>)>;

def ImageGradients : IntrinsicFamily<[llvm_anyfloat_ty],
    !foreach(I, !filter(I, ImageIntrinsics, I.P.Gradients),
             FamilyMember<I, ImageAddressOf<I>.Gradients>)>;

// A descriptor has 14 bits for each size of an image. From GFX12 on it has 16.
def HasSmallImages : Subtarget<["gfx9", "gfx10", "gfx11"]>;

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

  // The address is unsigned, and all places beyond the image are alike.
  let Types = [llvm_i16_ty, llvm_i32_ty] in
  def : Meaning<(ImageTexelAddress $x),
      (Unknown<"image"> (umin (i32 (zext_or_trunc $x)),
                              (select HasSmallImages, 0x8000, -1)))>;
}

let Allow = [StrictFPCalls] in {
  def ImageLodOfZero : Fold<(ImageWithLod AnyZeroFP), (DropOperand)>;
  def ImageMipOfZero : Fold<(ImageWithMip Zero), (DropOperand)>;
  def ImageBiasOfZero : Fold<(ImageWithBias AnyZeroFP), (DropOperand)>;
  def ImageOffsetOfZero : Fold<(ImageWithOffset Zero), (DropOperand)>;

  def ImageSampleA16 : Fold<(ImageSampleAddress (f32 (from_half $x))),
                            (ImageSampleAddress $x), when = (all HasA16)>;
  def ImageTexelA16 : Fold<(ImageTexelAddress (i32 (from_i16 $x))),
                           (ImageTexelAddress $x), when = (all HasA16)>;
  def ImageG16 : Fold<(ImageGradients (f32 (from_half $x))),
                      (ImageGradients $x), when = (all HasG16)>;
}

// With this, a load cannot fill half of a register and keep the other.
def SupportsSRAMECC : Subtarget<["sramecc-support"]>;

// Packing two coordinates costs an instruction, and on GFX9 two, so these fire
// only where that many extensions go away.
let Allow = [StrictFPCalls],
    Reason = "A negative number is beyond the image either way." in {
  def ImageSignedTexelA16
      : Fold<(ImageTexelAddress (OneUse (i32 (sext (Scalar (i16 $x)))))),
             (ImageTexelAddress $x),
             when = (all HasA16, HasSmallImages, (not SupportsSRAMECC))>;
  def ImageMixedTexelA16
      : Fold<(ImageTexelAddress (OneUse (i32 (from_any_i16 $x)))),
             (ImageTexelAddress $x),
             when = (all HasA16, HasSmallImages, IsGFX10Plus)>;
}
