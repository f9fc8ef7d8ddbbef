//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a function receives without asking, and can promise to do without.
//
//===----------------------------------------------------------------------===//

// `attribute` is the promise not to use the input, and `enumerator` its name in
// the generated code. Inputs get their bits in the order of their records.
class ImplicitInput<string attribute, string enumerator = "",
                    string description = ""> {
  string Attribute = attribute;
  // By default the record's name in upper snake case.
  string Enumerator = enumerator;
  string Description = description;
  // Entry functions get it whatever they promise.
  bit AlwaysInEntry = false;
  // It points to the hidden arguments.
  bit HoldsHiddenArguments = false;
}

// Whatever needs `input` needs `implied` too.
class Implies<ImplicitInput input, list<ImplicitInput> implied> : Statement {
  ImplicitInput Input = input;
  list<ImplicitInput> Implied = implied;
}

// In these code object versions, reading any of these bytes needs `input`.
class HiddenArgument<ImplicitInput input, list<int> versions, int offset,
                     int size = 8> : Statement {
  ImplicitInput Input = input;
  list<int> Versions = versions;
  int Offset = offset;
  int Size = size;
}

// What the compiler's options decide where the IR is silent. `features` are
// those that options may add to a function without "target-features".
// `codeObjectOption` names the cl::opt<unsigned> that stands in for the module
// flag. If the plugin cannot see the command line, a test of these is unknown,
// so an input stays and a rule does not fire.
class CompilerOptions<list<string> features, string codeObjectOption = "">
    : Statement {
  list<string> Features = features;
  string CodeObjectOption = codeObjectOption;
}

// A register file of which a function reserves only as much as `attribute`
// says. `letter` is its inline assembly constraint, and starts the names of its
// registers. The attribute is inferred where `when` holds.
class RegisterBudget<string attribute, string letter, int count, int width,
                     dag when = (all)> : Statement {
  string Attribute = attribute;
  string Letter = letter;
  int Count = count;
  // In bits.
  int Width = width;
  dag When = when;
}

// After inference, the code generator lowers the globals of this address space
// over the whole module. A function then reads `inputs` to find them. The code
// generator withdraws those promises itself, except below an indirect call.
// If an entry function has the attribute `sanitizer`, every function that uses
// such a global, or takes such a pointer, calls the sanitizer's runtime.
class LoweredGlobals<int addressSpace, list<ImplicitInput> inputs,
                     string sanitizer = ""> : Statement {
  int AddressSpace = addressSpace;
  list<ImplicitInput> Inputs = inputs;
  string Sanitizer = sanitizer;
}

// Nothing is meant to need these, so every function may promise not to.
class UnusedInputs<list<ImplicitInput> inputs> : Statement {
  list<ImplicitInput> Inputs = inputs;
}
