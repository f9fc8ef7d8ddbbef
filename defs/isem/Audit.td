//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What isem-audit must be told to call intrinsics and to read machine code.
//
//===----------------------------------------------------------------------===//

class AuditTarget<string triple, list<string> processors> : Statement {
  string Triple = triple;
  list<string> Processors = processors;
}

// Where machine code finds an input.
class ArrivesIn<ImplicitInput input, string argument = "",
                list<string> registers = []> : Statement {
  ImplicitInput Input = input;
  // Its key under `argumentInfo` in MIR.
  string Argument = argument;
  // Registers that hold it on some processors, and that MIR does not list.
  list<string> Registers = registers;
  // The key of a pointer through which entry functions load from it instead.
  string EntryLoadsThrough = "";
  // Address spaces whose pointers need it once they are cast to another.
  list<int> ServesCastsFrom = [];
}

// One way to call the intrinsics whose names match `glob`. The audit checks
// each recipe that matches, and guesses only where none does.
class CallRecipe<string glob, list<string> types = [],
                 list<string> operands = []> : Statement {
  string Glob = glob;
  // IR types for the overloads in order. "*" stands for the first guess at as
  // many of them as it takes to fill the list.
  list<string> Types = types;
  // Constants for operands, each "<index>=<IR constant without its type>". A
  // negative index counts from the end. %scalar and %vector are i32 arguments
  // of the calling function, in a register of that kind. For metadata, "!text"
  // is a string, and "text" a node that holds one.
  list<string> Operands = operands;
  // String attributes for the call site, each "<name>=<value>".
  list<string> CallAttributes = [];
  list<int> InRegOperands = [];
  // IR that declares what the operands name.
  string Declarations = "";
  // The only calling convention that may hold the call.
  string CallingConv = "";
  // Replaces the triple of the AuditTarget.
  string Triple = "";
  // IR for the attributes of the calling function, and for its parameters.
  string FunctionAttributes = "";
  string Parameters = "";
  // IR that holds the call, where the fields above cannot describe it.
  string Body = "";
}

// Has the audit compare effects too. To see whether a call needs whole quads,
// it is compiled in such a shader, where `pass` then adds one of the `opcodes`.
class EffectAudit<string triple, string callingConv, string pass,
                  list<string> opcodes> : Statement {
  string Triple = triple;
  string CallingConv = callingConv;
  string Pass = pass;
  list<string> Opcodes = opcodes;
}

// Why intrinsics may lack an effect that their instructions seem to have. Both
// lists hold globs. The effects are reads_memory, writes_memory, side_effects,
// convergence, whole_quads and divergence. With `motion`, it says why the code
// generator may move the instructions of convergent intrinsics.
class HarmlessEffects<list<string> intrinsics, list<string> opcodes,
                      list<string> effects, string reason> : Statement {
  list<string> Intrinsics = intrinsics;
  list<string> Opcodes = opcodes;
  list<string> Effects = effects;
  string Reason = reason;
}
