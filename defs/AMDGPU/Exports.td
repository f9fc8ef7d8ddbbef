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
class ISemIfEnabled<int mask, dag value, ConstantOperand zero> {
  dag Term = (select (element (icmp_ne (and $enabled, mask), 0), 0), value,
                     zero);
}

multiclass ISemExports<LLVMType word, LLVMType half, ConstantOperand zero> {
  let Types = [word] in
  foreach Op = [int_amdgcn_exp, int_amdgcn_exp_row] in
    def : Meaning<(Op $target, $enabled, $x, $y, $z, $w, $done, $last),
        (i64 (Unknown<"export"> $target, $enabled, $done, $last,
              ISemIfEnabled<1, (Use $x), zero>.Term,
              ISemIfEnabled<2, (Use $y), zero>.Term,
              ISemIfEnabled<4, (Use $z), zero>.Term,
              ISemIfEnabled<8, (Use $w), zero>.Term))>;

  let Types = [half], Elements = [2] in
  def : Meaning<(int_amdgcn_exp_compr $target, $enabled, $xy, $zw, $done,
                                      $last),
      (i64 (Unknown<"export", true> $target, $enabled, $done, $last,
            ISemIfEnabled<3, (Use $xy), zero>.Term,
            ISemIfEnabled<12, (Use $zw), zero>.Term))>;
}

let Source = "AMD's instruction set guides, under EXP",
    PropagatesPoison = false in {
  defm : ISemExports<llvm_i32_ty, llvm_i16_ty, Zero>;
  defm : ISemExports<llvm_float_ty, llvm_half_ty, PosZeroFP>;
}

class ISemUnusedExport<dag call, int place, int mask>
    : Fold<!setdagname(call, !add(place, 2), "unused"),
           (SetOperand $unused, Poison),
           where = [(icmp_eq (and $enabled, mask), 0)],
           allow = [StrictFPCalls]>;

class ISemUnusedChannel<Intrinsic op, int place>
    : ISemUnusedExport<(op ?, $enabled, ?, ?, ?, ?, ?, ?), place,
                       !shl(1, place)>;
class ISemUnusedPair<Intrinsic op, int place>
    : ISemUnusedExport<(op ?, $enabled, ?, ?, ?, ?), place,
                       !shl(3, !mul(place, 2))>;

defvar ExpUnusedX = ISemUnusedChannel<int_amdgcn_exp, 0>;
defvar ExpUnusedY = ISemUnusedChannel<int_amdgcn_exp, 1>;
defvar ExpUnusedZ = ISemUnusedChannel<int_amdgcn_exp, 2>;
defvar ExpUnusedW = ISemUnusedChannel<int_amdgcn_exp, 3>;
def : FoldOrder<[ExpUnusedX, ExpUnusedY, ExpUnusedZ, ExpUnusedW]>;

defvar ExpRowUnusedX = ISemUnusedChannel<int_amdgcn_exp_row, 0>;
defvar ExpRowUnusedY = ISemUnusedChannel<int_amdgcn_exp_row, 1>;
defvar ExpRowUnusedZ = ISemUnusedChannel<int_amdgcn_exp_row, 2>;
defvar ExpRowUnusedW = ISemUnusedChannel<int_amdgcn_exp_row, 3>;
def : FoldOrder<[ExpRowUnusedX, ExpRowUnusedY, ExpRowUnusedZ, ExpRowUnusedW]>;

defvar ExpComprUnusedXY = ISemUnusedPair<int_amdgcn_exp_compr, 0>;
defvar ExpComprUnusedZW = ISemUnusedPair<int_amdgcn_exp_compr, 1>;
def : FoldOrder<[ExpComprUnusedXY, ExpComprUnusedZW]>;
