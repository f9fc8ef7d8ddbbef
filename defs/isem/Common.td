//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What every kind of record shares. The generator takes an intrinsic defined
// after this file to be one that LLVM lacks.
//
//===----------------------------------------------------------------------===//

// A record that a fork can withdraw with `Without`. A fork's statement also
// replaces the project's on the same subject and topic. The subject is:
//   of a fact or a MakesHandle, the intrinsic;
//   of a Meaning, each overload;
//   of a Waiver, the rule;
//   of a FactTable, its name and its query;
//   of an IndexInRows, the type of handle or the address space;
//   of a HiddenArgumentBlock, the code object version;
//   of a CallingConvention, its enumerator;
//   of an IntrinsicFate, the name;
//   of a RegisterBudget, a LanesInWave or the like, the whole target.
// CallsOut, HiddenArgument, LoweredGlobals, WidensInteger and the other demands
// on an access add up as needs do. For the first three, two that differ on one
// subject are an error.
class Statement;

// Generates as if the listed records had not been written.
class Without<list<Statement> records> {
  list<Statement> Records = records;
}

// What became of an intrinsic that the project's records name, as in "int_foo",
// and that the LLVM lacks.
class IntrinsicFate<string name> : Statement {
  string Name = name;
}

// Leaves out all that depends on it. It does nothing while LLVM has the name.
class GoneIntrinsic<string name> : IntrinsicFate<name>;

// Whatever names it, or has a glob that matches it, applies to `successor`.
class RenamedIntrinsic<string name, Intrinsic successor> : IntrinsicFate<name> {
  Intrinsic Successor = successor;
}

// Lets a record that names such an intrinsic be parsed. The tools define the
// macro and the list.
class AbsentIntrinsic : Intrinsic<[]>;

#ifdef ISEM_LISTS_INTRINSICS
foreach Name = NamedIntrinsics in
  if !not(!exists<Intrinsic>(Name)) then
    def Name : AbsentIntrinsic;
#endif
