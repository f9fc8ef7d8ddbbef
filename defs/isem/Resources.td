//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a backend demands of the accesses to a resource.
//
//===----------------------------------------------------------------------===//

class AccessDemand;

// At most one getelementptr stands between the resource's pointer and an
// access.
def OneOffset : AccessDemand;

// No access chooses between fields at run time. It may index an array.
def ConstantField : AccessDemand;

// The call that makes a pointer takes only constants beside the handle.
def ConstantIndex : AccessDemand;

// The last index of a getelementptr that is not constant is read as a number of
// bytes, whatever the type that it indexes.
def IndexInBytes : AccessDemand;

// An access takes a whole element of the handle's first type parameter, or one
// component of it. An index that is not constant counts components.
def WholeOrComponent : AccessDemand;

// An access is a load or store of scalars of 16, 32 or 64 bits, and of no more
// than four unless the resource has rows. It is no memcpy, memmove or memset.
def PlainScalars : AccessDemand;

// A load from a global array of scalars or vectors starts where an element
// does, and stays within it. A memcpy may read from the start of the array.
def WholeArrayElements : AccessDemand;

// An index that is not constant counts rows of this many bytes, a power of two.
// OneOffset does not apply to an access that has such an index. Within a row,
// a scalar lies at a constant multiple of its size.
class IndexInRows<int bytes> : AccessDemand {
  int Bytes = bytes;
}

class AccessDemands<list<AccessDemand> demands, string reason> : Statement {
  list<AccessDemand> Demands = demands;
  string Reason = reason;
}

// For pointers made from handles of these target extension types.
class HandleDemands<list<string> types, list<AccessDemand> demands,
                    string reason = ""> : AccessDemands<demands, reason> {
  list<string> Types = types;
}

// Each global in these address spaces is a resource, whose address must not
// reach a phi or select.
class GlobalDemands<list<int> addressSpaces, list<AccessDemand> demands,
                    string reason = ""> : AccessDemands<demands, reason> {
  list<int> AddressSpaces = addressSpaces;
}

// How a call says that its index may differ between lanes.
class NonUniformMark;

// The index is the result of this intrinsic, which returns its operand.
class MarkedByCall<Intrinsic mark> : NonUniformMark {
  Intrinsic Callee = mark;
}

// This i1 operand is true.
class MarkedByFlag<ArgIndex flag> : NonUniformMark {
  ArgIndex Flag = flag;
}

// The intrinsics make a handle. The operand at `index` picks one of an array of
// resources, and the others must be constants.
class MakesHandle<list<Intrinsic> intrinsics, ArgIndex index,
                  NonUniformMark mark, string reason = ""> : Statement {
  list<Intrinsic> Intrinsics = intrinsics;
  ArgIndex Index = index;
  NonUniformMark Mark = mark;
  string Reason = reason;
}

// The repair computes with integers of this many bits in 32.
class WidensInteger<int width, string reason = ""> : Statement {
  int Bits = width;
  string Reason = reason;
}
