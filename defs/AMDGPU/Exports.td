//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the exports do, and the folds of the channels that they leave out.
//
//===----------------------------------------------------------------------===//

// `value` if one of the bits in `mask` is set in $enabled.
class ChannelIfEnabled<int mask, dag value, ConstantOperand zero> {
  dag Term =
      (select (element (icmp_ne (and $enabled, mask), 0), 0), value, zero);
}

multiclass ExportMeanings<LLVMType word, LLVMType half, ConstantOperand zero> {
  let Types = [word] in
  foreach Op = [int_amdgcn_exp, int_amdgcn_exp_row] in
    def : Meaning<(Op $target, $enabled, $x, $y, $z, $w, $done, $last),
        (i64 (Unknown<"export"> $target, $enabled, $done, $last,
              ChannelIfEnabled<1, (Use $x), zero>.Term,
              ChannelIfEnabled<2, (Use $y), zero>.Term,
              ChannelIfEnabled<4, (Use $z), zero>.Term,
              ChannelIfEnabled<8, (Use $w), zero>.Term))>;

  let Types = [half], Elements = [2] in
  def : Meaning<(int_amdgcn_exp_compr $target, $enabled, $xy, $zw, $done,
                                      $last),
      (i64 (Unknown<"export", true> $target, $enabled, $done, $last,
            ChannelIfEnabled<3, (Use $xy), zero>.Term,
            ChannelIfEnabled<12, (Use $zw), zero>.Term))>;
}

let Source = "AMD's instruction set guides, under EXP",
    PropagatesPoison = false in {
  defm : ExportMeanings<llvm_i32_ty, llvm_i16_ty, Zero>;
  defm : ExportMeanings<llvm_float_ty, llvm_half_ty, PosZeroFP>;
}

class UnusedExportChannel<dag call, int mask>
    : Fold<call, (SetOperand $unused, Poison),
           where = [(icmp_eq (and $enabled, mask), 0)],
           allow = [StrictFPCalls]>;

let TriedInOrder = true in {
  foreach Name = ["Exp", "ExpRow"] in {
    defvar Op = !if(!eq(Name, "Exp"), int_amdgcn_exp, int_amdgcn_exp_row);
    def Name # UnusedX
        : UnusedExportChannel<(Op ?, $enabled, $unused, ?, ?, ?, ?, ?), 1>;
    def Name # UnusedY
        : UnusedExportChannel<(Op ?, $enabled, ?, $unused, ?, ?, ?, ?), 2>;
    def Name # UnusedZ
        : UnusedExportChannel<(Op ?, $enabled, ?, ?, $unused, ?, ?, ?), 4>;
    def Name # UnusedW
        : UnusedExportChannel<(Op ?, $enabled, ?, ?, ?, $unused, ?, ?), 8>;
  }

  def ExpComprUnusedXY : UnusedExportChannel<
      (int_amdgcn_exp_compr ?, $enabled, $unused, ?, ?, ?), 3>;
  def ExpComprUnusedZW : UnusedExportChannel<
      (int_amdgcn_exp_compr ?, $enabled, ?, $unused, ?, ?), 12>;
}
