//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The worked example, and the parts of the schema that the project's own
// records leave unused.
//
//===----------------------------------------------------------------------===//

include "MyAMDGPU.td"

let TargetPrefix = "amdgcn" in {
  def int_amdgcn_mix : DefaultAttrsIntrinsic<[llvm_anyint_ty],
      [LLVMMatchType<0>, LLVMMatchType<0>], [IntrNoMem]>;
  // Its name starts with that of an overloaded intrinsic.
  def int_amdgcn_mix_self
      : DefaultAttrsIntrinsic<[llvm_anyint_ty], [LLVMMatchType<0>], [IntrNoMem]>;
  def int_amdgcn_blend : DefaultAttrsIntrinsic<[llvm_anyfloat_ty],
      [LLVMScalarOrSameVectorWidth<0, llvm_i1_ty>, LLVMMatchType<0>,
       LLVMMatchType<0>], [IntrNoMem]>;
  def int_amdgcn_arena : Intrinsic<[LLVMQualPointerType<1>], [llvm_ptr_ty],
      [IntrReadMem, IntrArgMemOnly, NoCapture<ArgIndex<0>>, Align<RetIndex, 16>,
       Dereferenceable<RetIndex, 64>]>;
  def int_amdgcn_ping : DefaultAttrsIntrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
  def int_amdgcn_pong : DefaultAttrsIntrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
  def int_amdgcn_draw
      : DefaultAttrsIntrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrInaccessibleMemOnly]>;
  def int_amdgcn_leader
      : DefaultAttrsIntrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, IntrConvergent]>;
}

def : Semantics<[int_amdgcn_mix],
                [Needs<[TileId], when = (any IsWave64, CallSiteHas<"tiled">)>]>;
def : Semantics<[int_amdgcn_arena], [Leaf, NoFree<FnIndex>, NoFreeObj<RetIndex>,
                                     NoFreeObj<ArgIndex<0>>]>;
def : Semantics<[int_amdgcn_leader], [ResultIsAlwaysUniform<>]>;
def : Semantics<[int_amdgcn_arena, int_amdgcn_draw], [ResultIsDivergent<>]>;
def : Override<[int_amdgcn_is_private], [NeedsNothing]>;
def : Without<[KillOfTrue]>;

def MixWithItself : Fold<(int_amdgcn_mix $x, $x), (int_amdgcn_mix_self $x)>;
def MixSelfTwice
    : Fold<(int_amdgcn_mix_self (OneUse (int_amdgcn_mix_self $value))),
           (xor (shl $value, One), -5)>;
def MixOfLimits : Fold<(int_amdgcn_mix (OfType<llvm_i16_ty> -7), SignedMax),
                       (Use SignedMin), when = (all V5)>;
def : Fold<(int_amdgcn_blend $c, $a, FPValue<"-inf">),
           (CopyFlags (select $c, (fneg $a), FPValue<"0.25">))>;

// Instructions in patterns, with casts whose widths the tests must choose.
def MixSelfOfExtension
    : Fold<(int_amdgcn_mix_self (OneUse (zext (add (EitherOrder (sext ?), 3)):$sum))),
           (int_amdgcn_mix (zext $sum), One)>;
def BlendOfCompare
    : Fold<(int_amdgcn_blend (fcmp_olt $a, PosZeroFP), (HasFlags<[nnan]> (fneg $a)):$minus,
                             (fpext (from_bits ?)):$wide),
           (CopyFlags (select (fcmp_ogt $a, $wide), $a, $wide), $minus)>;
def PingOfSelect
    : Fold<(int_amdgcn_ping (select (icmp_ult $x, 7), (trunc $y), (to_bits $f))),
           (add (trunc $y), (to_bits (fneg $f)))>;

def LastLaneOfFirst
    : Fold<(int_amdgcn_readlane (int_amdgcn_readfirstlane $x), 63),
           (int_amdgcn_readfirstlane $x), allow = [RemovingConvergent]>;
def LeaderIsFirstLane : Fold<(int_amdgcn_leader $x), (int_amdgcn_readfirstlane $x),
                             allow = [RemovingConvergent]>;

// LLVM still declares a new call of it convergent.
def : Semantics<[int_amdgcn_ds_permute], [NotConvergent]>;
def PongIsPermute : Fold<(int_amdgcn_pong 1:$lane), (int_amdgcn_ds_permute $lane, 7)>;

// The inner call stays, and looks like the one that is built.
def DrawTwice : Fold<(int_amdgcn_draw (int_amdgcn_draw $x)), (int_amdgcn_draw $x),
                     allow = [RemovingSideEffects]>;

// These two never settle.
def PingToPong : Fold<(int_amdgcn_ping 9), (int_amdgcn_pong 8)>;
def PongToPing : Fold<(int_amdgcn_pong 8), (int_amdgcn_ping 9),
                      allow = [RewritingInACycle]>;

// Rules that start at a user: of each kind, and one or two uses away.
def UserCopysign
    : Fold<(int_copysign (f32 $y), (int_amdgcn_fmul_legacy ?, PosZeroFP)),
           (CopyFlags (int_fabs $y))>;
def UserCompare
    : Fold<(icmp_ult (i64 (zext (int_amdgcn_sad_u8 ?, ?, Zero))), 1024), (Use True)>;
def UserMask : Fold<(and (int_amdgcn_sad_u8 ?, ?, Zero):$sad, 1023), (Use $sad)>;
def UserSum : Fold<(add (int_amdgcn_sad_u16 $a, $b, Zero), $c),
                   (int_amdgcn_sad_u16 $a, $b, $c)>;
def LaneNegated : Fold<(fneg (int_amdgcn_permlane64 (f32 $x))),
                       (int_amdgcn_permlane64 (fneg $x))>;
def PingIsSum : Fold<(int_amdgcn_ping 20), (add (int_amdgcn_ping 21), 1)>;
def SumIsPing : Fold<(add (OneUse (int_amdgcn_ping 21)), 1), (int_amdgcn_ping 20)>;

// The result says that the call is a scalar, and that two open types are one.
def Log2 : Formula<llvm_i32_ty, (lanes APInt:$X), (cttz $X)>;
def ByPowerOfTwo
    : Fold<(i32 (int_amdgcn_mul_u24 $x, Literal:$c)), (shl $x, (Log2 $c)),
           where = [(icmp_eq (ctpop $c), 1), (icmp_ult $c, 0x1000000),
                    (icmp_ult (known_umax $x), 0x1000000)],
           sample = (example "range(i32 0, 9)":$x, 4:$c)>;
def QuadsTwice : Fold<(int_amdgcn_s_wqm (int_amdgcn_s_wqm ?):$in), (Use $in),
                      allow = [RemovingConvergent]>;

// An attribute's value is any text.
def MaskOfText : Fold<(i32 (int_amdgcn_s_quadmask 1)), (Use One),
    when = (all FunctionAttributeIs<"sizes", "32,32 \"*/ \\ CHECK: RUN: {{[[\n">,
                FunctionAttributeIs<"empty", "">),
    allow = [RemovingConvergent]>;

// The generation that IsWave32 asks for implies this feature.
def HasDPP : Subtarget<["dpp"]>;
def SwapNeighbours : Fold<
    (int_amdgcn_ds_bpermute
        (shl (xor (int_amdgcn_mbcnt_lo AllOnes, Zero), 1), 2), $v),
    (int_amdgcn_update_dpp Poison, $v, 177, 15, 15, True),
    when = (all HasDPP, IsWave32), allow = [RemovingConvergent]>;

// Inferred types are tested before a guard reads the values, and beside a list.
def TwoTypesAtUser
    : Fold<(i64 (and (zext (Scalar $a)), (int_amdgcn_icmp (i32 $b), Zero, ICMP_ULT))),
           (zext (and $a, (and $b, 0))), allow = [RemovingConvergent]>;
def GuardOfTwoTypes
    : Fold<(Scalar (i32 (int_amdgcn_mul_u24 (trunc $a), (trunc $b)))),
           (i32 (trunc (and $a, $b))),
           where = [(icmp_eq (known_umax $a), 0),
                    (icmp_ule (known_umax $a), (known_umax $b))],
           sample = (example "range(i64 0, 1)":$a, i64:$b)>;
def ListedOfOneClass
    : Fold<(int_amdgcn_raw_ptr_buffer_store
               (OfTypes<[llvm_i32_ty, llvm_float_ty]> Undef):$v, ?, 79, ?, ?),
           (SetOperand $v, Zero)>;

// GFX9 implies the first of the alternatives.
def MaskOnNewer : Fold<(i32 (int_amdgcn_s_quadmask 2)), (Use One),
    when = (all IsGFX9Plus, (any HasA16, HasG16), FunctionHas<"k">,
                (not FunctionAttributeIs<"k", "">)),
    allow = [RemovingConvergent]>;
