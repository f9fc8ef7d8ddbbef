//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What needs an input only once the code generator has expanded it.
//
//===----------------------------------------------------------------------===//

// LLVM 21 overlooks private memory in the middle of a range.
#ifdef LLVM_22_OR_LATER
def MayBePrivate : MayAccessAddressSpace<PrivateAS>;
#else
def MayBePrivate : NoExcludedRangeStartsAt<PrivateAS>;
#endif

def WideFlatAtomics : InstructionSemantics<["AtomicRMW", "AtomicCmpXchg"],
  [PointerInAddressSpace<FlatAddressSpace>, AccessesBits<64>, MayBePrivate],
  NeedsAperture,
  "The instruction fails on private memory, so it is guarded by is.private.">;

def FlatExchangesOfPointers : InstructionSemantics<["AtomicCmpXchg"],
  [PointerInAddressSpace<FlatAddressSpace>, AccessesBits<64>, AccessesPointer],
  NeedsAperture,
  "It becomes an exchange of integers, which loses !noalias.addrspace.">;

// Where sub, or and xor may have to cross PCIe, which lacks them.
#ifdef LLVM_22_OR_LATER
def MayCrossPCIe : LacksMetadata<["amdgpu.no.fine.grained.memory",
                                  "amdgpu.no.remote.memory"]>;
#else
def MayCrossPCIe : InSyncScope<["", "one-as"]>;
#endif

// With a weaker ordering, such an update becomes a load.
def IdempotentFlatAtomics : InstructionSemantics<["AtomicRMW"],
  [PointerInAddressSpace<FlatAddressSpace>, OperationIs<["Sub", "Or", "Xor"]>,
   ValueIsZero, HasReleaseOrdering, MayCrossPCIe],
  NeedsAperture,
  "It becomes an add, by an expansion that also adds is.private.">;

#ifdef LLVM_22_OR_LATER
def HasGlobalScratch : Subtarget<["globally-addressable-scratch"]>;

// A load or store is atomic if it has one of the backend's scopes.
def IsAtomicAccess : InSyncScope<[
  "", "agent", "cluster", "workgroup", "wavefront", "singlethread", "one-as",
  "agent-one-as", "cluster-one-as", "workgroup-one-as", "wavefront-one-as",
  "singlethread-one-as"]>;

def PrivateAtomics : InstructionSemantics<
  ["Load", "Store", "AtomicRMW", "AtomicCmpXchg"],
  [PointerInAddressSpace<PrivateAS>, IsAtomicAccess],
  [Needs<[FlatScratchInit], when = (all HasGlobalScratch)>],
  "Other lanes can reach the memory, so the pointer is cast to flat.">;
#endif

def VariadicCalls : InstructionSemantics<["Call"], [IsVariadicCall],
  !listconcat(NeedsAperture, [Needs<[FlatScratchInit]>]),
  "The arguments go into a private buffer, which is cast to flat.">;

// A shorter move becomes loads and stores, and no loop.
def MovesFlatToSegment : NamedCondition<
  (all CastsToFlat, OperandInAddressSpace<1, FlatAddressSpace>,
       (not OperandAtMost<2, 1024>))>;

def MemMoveAperture : Semantics<[int_memmove], [
  Needs<[QueuePtr], when = (all MovesFlatToSegment, ApertureInQueue)>,
  Needs<[ImplicitArgPtr],
        when = (all MovesFlatToSegment, ApertureInHiddenArgs)>],
  "The loop casts the destination to flat to compare it with the source.">;

def HasInstrumentationHook : NamedCondition<
  (any FunctionHas<"instrument-function-entry">,
       FunctionHas<"instrument-function-entry-inlined">,
       FunctionHas<"instrument-function-exit">,
       FunctionHas<"instrument-function-exit-inlined">)>;

def InstrumentationHooks
    : FunctionSemantics<[CallsOut<when = (all HasInstrumentationHook)>],
                        "A call of the hook is added later.">;
