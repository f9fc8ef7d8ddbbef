//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Conditions are dags of `all`, `any` and `not` over the tests below. They are
// data, so the generator can evaluate them.
//
//===----------------------------------------------------------------------===//

def all;
def any;
def not;

class Condition;

// The function's subtarget has at least one of these features, spelled as in
// "target-features". The record needs a name, which the generated code uses.
// A feature that LLVM does not know counts as absent.
class Subtarget<list<string> features> : Condition {
  list<string> Features = features;
  // What a remark calls unknown where the answer is, if not the processor.
  string About = "";
}

class CodeObjectAtLeast<int version> : Condition {
  int Version = version;
}

// The call itself has the attribute; the callee's attributes do not count.
class CallSiteHas<string attribute> : Condition {
  string Attribute = attribute;
}

// The enclosing function has the attribute.
class FunctionHas<string attribute> : Condition {
  string Attribute = attribute;
}

// The enclosing function has the string attribute, with this value, which may
// be any text.
class FunctionAttributeIs<string attribute, string value> : Condition {
  string Attribute = attribute;
  string Value = value;
}

class OperandInAddressSpace<int operand, int addressSpace> : Condition {
  int Operand = operand;
  int AddressSpace = addressSpace;
}

// The operand is an integer constant that, unsigned, is at most `bound`.
class OperandAtMost<int operand, int bound> : Condition {
  int Operand = operand;
  int Bound = bound;
}

def InEntryFunction : Condition;
def InGraphicsFunction : Condition;

// Gives a name to a combination of conditions.
class NamedCondition<dag definition> : Condition {
  dag Definition = definition;
}

// True of every subtarget. Keeps impossible combinations of features out of
// the overlap check and the generated tests.
class AlwaysHolds<dag when> : Statement {
  dag When = when;
}
