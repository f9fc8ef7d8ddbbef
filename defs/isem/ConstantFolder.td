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
  "tree with the drop-in, it leaves those calls alone.">;

// The folder leaves every call of these alone.
class WronglyFoldedByLLVM<list<Intrinsic> intrinsics, string reason>
    : Semantics<intrinsics, [InTable<WronglyFoldedByLLVMTable>], reason>;

// It leaves alone only the calls that match, as they would match a rule.
// Several add up. Each sees only the function and the operands, one element at
// a time. Its one query is keeps_denormals, and `when` may ask only about the
// function's attributes. For a call that is in no function yet, the query is
// false and the condition holds.
class WrongConstantFold<dag pattern, string reason, list<dag> where = [],
                        dag when = (all)>
    : Semantics<[!getdagop<Intrinsic>(pattern)],
                [InTable<WronglyFoldedByLLVMTable>], reason> {
  dag Pattern = pattern;
  list<dag> Where = where;
  dag When = when;

  // With these, the reader of rules takes it.
  dag Result = (Use Poison);
  dag Example = (example);
  list<Permission> Allow = [];
}
