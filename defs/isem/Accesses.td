//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The memory that an intrinsic accesses. docs/calls.md describes it.
//
//===----------------------------------------------------------------------===//

class AccessPlace<int number> {
  int Number = number;
}

// The pointer operand is the address.
class AtPointer<int number> : AccessPlace<number>;
// The instruction adds an offset to the pointer operand.
class NearPointer<int number> : AccessPlace<number>;
// The operand is the descriptor of a buffer.
class InBuffer<int number> : AccessPlace<number>;
// No operand points to it, and it is in this address space.
class InAddressSpace<int number> : AccessPlace<number>;
// It is the backend's stand-in for state that has no address.
def InBackendResource : AccessPlace<0>;

class AccessSize<int number> {
  int Number = number;
}

// Of the first result, if there are several.
def SizeOfResult : AccessSize<0>;
class SizeOfOperand<int number> : AccessSize<number>;
class FixedBytes<int number> : AccessSize<number>;
// The immediate operand counts the bytes.
class BytesInOperand<int number> : AccessSize<number>;

class AccessTrait;

def IsVolatile : AccessTrait;
class VolatileIfBit<int operand, int position> : AccessTrait {
  int Operand = operand;
  int Position = position;
}
// Otherwise the address is aligned as a value of that size is.
def IsUnaligned : AccessTrait;
def IsDereferenceable : AccessTrait;
// It has an ordering and a scope, which the backend's own code has to read.
def IsOrdered : AccessTrait;
// A flat pointer may be replaced by one to these address spaces, which are an
// answer of the table accepted_inferred_spaces.
class InfersSpaces<string spaces> : AccessTrait {
  string Spaces = spaces;
}

// The accesses of one layer add up, and a fork's replace all of the project's.
class MemoryAccess<AccessPlace place, AccessSize size, list<AccessTrait> traits>
    : Fact {
  AccessPlace Place = place;
  AccessSize Size = size;
  list<AccessTrait> Traits = traits;
}

class Loads<AccessPlace place, AccessSize size, list<AccessTrait> traits = []>
    : MemoryAccess<place, size, traits>;
class Stores<AccessPlace place, AccessSize size, list<AccessTrait> traits = []>
    : MemoryAccess<place, size, traits>;
// It reads and writes in one atomic step.
class Updates<AccessPlace place, AccessSize size, list<AccessTrait> traits = []>
    : MemoryAccess<place, size, traits>;
// It counts as a load, but the address need not be valid.
class Prefetches<AccessPlace place, AccessSize size,
                 list<AccessTrait> traits = []>
    : MemoryAccess<place, size, traits>;

// In a fork's records, it withdraws the accesses that the project's state.
def UnknownAccesses : Fact;
