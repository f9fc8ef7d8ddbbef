//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The values that an immediate may take. docs/calls.md describes it.
//
//===----------------------------------------------------------------------===//

// `name` is what an error calls the operand, as in "size". The facts of one
// layer add up, and a fork's replace the project's about the same operand.
class ValidOperand<int operand, string name> : Fact {
  int Operand = operand;
  string Name = name;
}

class OperandIsOneOf<int operand, string name, list<int> values>
    : ValidOperand<operand, name> {
  list<int> Values = values;
}

class OperandHasOnlyBits<int operand, string name, int mask>
    : ValidOperand<operand, name> {
  int Mask = mask;
}

// Each bit that is set picks an element of the result, or of the operand `from`
// if there is one, so there must be enough elements.
class OperandPicksElements<int operand, string name, int from = -1>
    : ValidOperand<operand, name> {
  int From = from;
}

// In a fork's records, it withdraws what the project's demand of the operand.
class OperandIsAnything<int operand> : ValidOperand<operand, "">;
