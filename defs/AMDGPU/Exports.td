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
class IfEnabled<int mask, dag value, ConstantOperand zero> {
  dag Term = (select (element (icmp_ne (and $enabled, mask), 0), 0), value,
                     zero);
}

multiclass ExportMeanings<LLVMType word, LLVMType half, ConstantOperand zero> {
  let Types = [word] in
  foreach Op = [int_amdgcn_exp, int_amdgcn_exp_row] in
    def : Meaning<(Op $target, $enabled, $x, $y, $z, $w, $done, $last),
        (i64 (Unknown<"export"> $target, $enabled, $done, $last,
              IfEnabled<1, (Use $x), zero>.Term,
              IfEnabled<2, (Use $y), zero>.Term,
              IfEnabled<4, (Use $z), zero>.Term,
              IfEnabled<8, (Use $w), zero>.Term))>;

  let Types = [half], Elements = [2] in
  def : Meaning<(int_amdgcn_exp_compr $target, $enabled, $xy, $zw, $done,
                                      $last),
      (i64 (Unknown<"export", true> $target, $enabled, $done, $last,
            IfEnabled<3, (Use $xy), zero>.Term,
            IfEnabled<12, (Use $zw), zero>.Term))>;
}

let Source = "AMD's instruction set guides, under EXP",
    PropagatesPoison = false in {
  defm : ExportMeanings<llvm_i32_ty, llvm_i16_ty, Zero>;
  defm : ExportMeanings<llvm_float_ty, llvm_half_ty, PosZeroFP>;
}

class UnusedExport<dag call, int place, int mask>
    : Fold<!setdagname(call, !add(place, 2), "unused"),
           (SetOperand $unused, Poison),
           where = [(icmp_eq (and $enabled, mask), 0)],
           allow = [StrictFPCalls]>;

class UnusedChannel<Intrinsic op, int place>
    : UnusedExport<(op ?, $enabled, ?, ?, ?, ?, ?, ?), place,
                       !shl(1, place)>;
class UnusedPair<Intrinsic op, int place>
    : UnusedExport<(op ?, $enabled, ?, ?, ?, ?), place,
                       !shl(3, !mul(place, 2))>;

def ExpUnusedX : UnusedChannel<int_amdgcn_exp, 0>;
def ExpUnusedY : UnusedChannel<int_amdgcn_exp, 1>;
def ExpUnusedZ : UnusedChannel<int_amdgcn_exp, 2>;
def ExpUnusedW : UnusedChannel<int_amdgcn_exp, 3>;
def : FoldOrder<[ExpUnusedX, ExpUnusedY, ExpUnusedZ, ExpUnusedW]>;

def ExpRowUnusedX : UnusedChannel<int_amdgcn_exp_row, 0>;
def ExpRowUnusedY : UnusedChannel<int_amdgcn_exp_row, 1>;
def ExpRowUnusedZ : UnusedChannel<int_amdgcn_exp_row, 2>;
def ExpRowUnusedW : UnusedChannel<int_amdgcn_exp_row, 3>;
def : FoldOrder<[ExpRowUnusedX, ExpRowUnusedY, ExpRowUnusedZ, ExpRowUnusedW]>;

def ExpComprUnusedXY : UnusedPair<int_amdgcn_exp_compr, 0>;
def ExpComprUnusedZW : UnusedPair<int_amdgcn_exp_compr, 1>;
def : FoldOrder<[ExpComprUnusedXY, ExpComprUnusedZW]>;
