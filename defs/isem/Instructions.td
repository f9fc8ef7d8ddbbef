//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the code generator needs for instructions that it expands.
//
//===----------------------------------------------------------------------===//

// A question about an instruction. Each fits only the opcodes of its section.
class InstructionTest;

// Needs of the instructions that have one of `opcodes` and pass all `tests`.
// The opcodes are enumerators of llvm::Instruction, such as "AtomicRMW".
class InstructionSemantics<list<string> opcodes, list<InstructionTest> tests,
                           FactList facts, string reason = ""> : Statement {
  list<string> Opcodes = opcodes;
  list<InstructionTest> Tests = tests;
  FactList Facts = facts;
  string Reason = reason;
}

//===--- Any opcode -------------------------------------------------------===//

// It has metadata of none of these kinds.
class LacksMetadata<list<string> kinds> : InstructionTest {
  list<string> Names = kinds;
}

//===--- Load, Store, AtomicRMW and AtomicCmpXchg -------------------------===//

class PointerInAddressSpace<int addressSpace> : InstructionTest {
  int Number = addressSpace;
}

class AccessesBits<int size> : InstructionTest {
  int Number = size;
}

// What is loaded, stored or exchanged is itself a pointer.
def AccessesPointer : InstructionTest;

// No range of the instruction's !noalias.addrspace holds the address space.
class MayAccessAddressSpace<int addressSpace> : InstructionTest {
  int Number = addressSpace;
}

// No range of the instruction's !noalias.addrspace starts at the address space.
class NoExcludedRangeStartsAt<int addressSpace> : InstructionTest {
  int Number = addressSpace;
}

// It is atomic, in one of these scopes. The system scope is "".
class InSyncScope<list<string> scopes> : InstructionTest {
  list<string> Names = scopes;
}

//===--- AtomicRMW --------------------------------------------------------===//

// The operations are enumerators of llvm::AtomicRMWInst, such as "FAdd".
class OperationIs<list<string> operations> : InstructionTest {
  list<string> Names = operations;
}

// Its ordering is release or stronger.
def HasReleaseOrdering : InstructionTest;

// The value operand is zero, or may become so within the code generator.
def ValueIsZero : InstructionTest;

//===--- Call and Invoke --------------------------------------------------===//

// The call or its callee is variadic, and the callee is no intrinsic.
def IsVariadicCall : InstructionTest;
