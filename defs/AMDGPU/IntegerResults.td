//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is known of integer results.
//
//===----------------------------------------------------------------------===//

//===--- Lanes and workitems ----------------------------------------------===//

def : KnownResult<(int_amdgcn_mbcnt_lo $mask, $sum),
    (add $sum, (up_to (umin (ctpop $mask), (select IsWave32, 31, 32)))),
    "It counts only the lanes below this one.">;
def : KnownResult<(int_amdgcn_mbcnt_hi $mask, $sum),
    (add $sum, (up_to (umin (ctpop $mask), (select IsWave32, 0, 31))))>;

#ifdef ISEM_IN_TREE
foreach Axis = 0...2 in
  def : SemanticsMatching<["llvm.amdgcn.workitem.id." # ["x", "y", "z"][Axis]],
      [BackendBoundsResult<"ST.getMaxWorkitemID(F, " # Axis # ")",
          "LLVM's AMDGPUUsage, on amdgpu-flat-work-group-size">]>;

def : Semantics<[int_amdgcn_groupstaticsize],
    [BackendBoundsResult<"ST.getAddressableLocalMemorySize()",
        "LLVM's backend, which refuses a kernel with more LDS">]>;
#endif

//===--- Bits and bytes ---------------------------------------------------===//

def : KnownResult<(int_amdgcn_ubfe $x, $offset, $width), UnsignedField>;
def : KnownResult<(int_amdgcn_sbfe $x, $offset, $width), SignedField>;
def : KnownResult<(int_amdgcn_sffbh ?), (add -1, (up_to 32))>;
def : KnownResult<(int_amdgcn_perm $high, $low, Literal:$picks),
                  (PermutedWord $high, $low, $picks)>;
def : KnownResult<(int_amdgcn_alignbyte $high, $low, Literal:$count),
    (select (icmp_ult (and $count, 31):$bytes, 4),
            (trunc (lshr (BothWords $high, $low), (zext (shl $bytes, 3)))),
            (up_to -1))>;

// The exponents of the least denormal and of the greatest number.
class ExponentBounds<LLVMType type, int least, int greatest,
                     bit onlyInCodeGen = false>
    : KnownResult<(int_amdgcn_frexp_exp ?),
                  (add least, (up_to !sub(greatest, least))),
                  types = [llvm_i16_ty, llvm_i32_ty, type],
                  when = (all IsGFX7Plus), onlyInCodeGen = onlyInCodeGen>;

// With a range in IR, ROCm's ilogb gets longer in 16-bit arithmetic.
def : ExponentBounds<llvm_half_ty, -23, 16, onlyInCodeGen = true>;
def : ExponentBounds<llvm_float_ty, -148, 128>;
def : ExponentBounds<llvm_double_ty, -1073, 1024>;

//===--- Products and sums ------------------------------------------------===//

def : KnownResult<(int_amdgcn_mul_u24 $a, $b),
    (mul (zext_or_trunc (and $a, 0xffffff)), (zext_or_trunc (and $b, 0xffffff))),
    "With a range in IR, SelectionDAG no longer joins it to a sum.",
    onlyInCodeGen = true>;
def : KnownResult<(int_amdgcn_mul_i24 $a, $b),
    (mul (sext_or_trunc (ashr (shl $a, 8), 8)),
         (sext_or_trunc (ashr (shl $b, 8), 8))),
    "With a range in IR, SelectionDAG no longer joins it to a sum.",
    onlyInCodeGen = true>;
def : KnownResult<(int_amdgcn_mulhi_u24 ?, ?), (up_to 0xffff)>;
def : KnownResult<(int_amdgcn_mulhi_i24 ?, ?), (add -16384, (up_to 32768))>;

foreach Op = [int_amdgcn_sad_u8, int_amdgcn_msad_u8] in
  def : KnownResult<(Op ?, ?, $sum), (add $sum, (up_to !mul(4, 255)))>;
def : KnownResult<(int_amdgcn_sad_hi_u8 ?, ?, $sum),
                  (add $sum, (up_to !shl(!mul(4, 255), 16)))>;
def : KnownResult<(int_amdgcn_sad_u16 ?, ?, $sum),
                  (add $sum, (up_to !mul(2, 65535)))>;

// A clamp only brings the result nearer to the accumulator.
class DotBounds<dag call, int count, int least, int greatest>
    : KnownResult<call, (add (add $sum, !mul(count, least)),
                             (up_to !mul(count, !sub(greatest, least))))>;

def : DotBounds<(int_amdgcn_udot4 ?, ?, $sum, ?), 4, 0, !mul(255, 255)>;
def : DotBounds<(int_amdgcn_udot8 ?, ?, $sum, ?), 8, 0, !mul(15, 15)>;
// The solver is slow to prove the exact bounds of signed products.
def : DotBounds<(int_amdgcn_sdot4 ?, ?, $sum, ?), 4, -16384, 16384>;
def : DotBounds<(int_amdgcn_sudot4 ?, ?, ?, ?, $sum, ?), 4, -65536, 65536>;
