//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Families let one rule serve many intrinsics. docs/folds.md describes them.
//
//===----------------------------------------------------------------------===//

// `operands` are the places of the family's first operand in the intrinsic. A
// rule must match at all of them, and changes each. `second` is the place of
// its second operand, if it has one. `sibling` is the intrinsic that does the
// same without the first operand.
class FamilyMember<Intrinsic op, list<int> operands, list<int> second = [],
                   list<Intrinsic> sibling = []> {
  Intrinsic Op = op;
  list<int> Operands = operands;
  list<int> Second = second;
  list<Intrinsic> Sibling = sibling;
}

// In a rule or a meaning, it stands for a call of any member, reduced to one
// or two operands. `absent` is the value of the first for which a member and
// its sibling do the same. A rule's new call keeps its other operands,
// attributes, token, flags and metadata. The rule does not fire if the
// intrinsic cannot take the types of the new operands.
class IntrinsicFamily<list<LLVMType> operands, list<FamilyMember> members,
                      list<ConstantOperand> absent = []> : Statement {
  list<LLVMType> ParamTypes = operands;
  list<FamilyMember> Members = members;
  list<ConstantOperand> Absent = absent;
  // This number stands for all that the call returns and does.
  list<LLVMType> RetTypes = [llvm_i64_ty];
}
