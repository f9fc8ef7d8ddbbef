//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What LLVM's generic constant folder must leave alone.
//
//===----------------------------------------------------------------------===//

// The folder runs before any rule, so no rule can prevent its folds.
def WronglyFoldedByLLVMTable : FactTable<"wrongly_folded_by_llvm", "",
  "LLVM's generic constant folder gives a wrong result for some operands. In a "
  "tree with the drop-in, it leaves every call of the intrinsic alone.">;

class WronglyFoldedByLLVM<list<Intrinsic> intrinsics, string reason>
    : Semantics<intrinsics, [InTable<WronglyFoldedByLLVMTable>], reason>;
