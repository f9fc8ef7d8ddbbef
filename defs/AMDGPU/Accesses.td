//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The memory that calls access. The backend describes images by a table of its
// own, so they are not here.
//
//===----------------------------------------------------------------------===//

//===--- Through a pointer ------------------------------------------------===//

def : SemanticsMatching<
  ["llvm.amdgcn.ds.load.{tr4.b64,tr6.b96,tr8.b64,tr16.b128}",
   "llvm.amdgcn.ds.read.{tr4.b64,tr6.b96,tr8.b64,tr16.b64}",
   "llvm.amdgcn.global.load.{tr.b64,tr.b128,tr4.b64,tr6.b96}"],
  [Loads<AtPointer<0>, SizeOfResult>]>;

def : Semantics<[int_amdgcn_ds_append, int_amdgcn_ds_consume],
                [Updates<AtPointer<0>, SizeOfResult, [VolatileIfBit<1, 0>]>]>;
def : Semantics<[int_amdgcn_ds_ordered_add, int_amdgcn_ds_ordered_swap],
                [Updates<NearPointer<0>, SizeOfResult, [VolatileIfBit<4, 0>]>]>;
def : SemanticsMatching<
  ["llvm.amdgcn.ds.atomic.{async.barrier.arrive,barrier.arrive.rtn}.b64"],
  [Updates<AtPointer<0>, FixedBytes<8>>]>;

// With no ordering to go by, only being volatile keeps these in their order.
class UnorderedAtomic<list<string> globs, list<AccessTrait> traits>
    : SemanticsMatching<globs, [Updates<AtPointer<0>, SizeOfResult,
                                        [IsVolatile] # traits>]>;

// Their lowering takes the pointer for a global address of 64 bits.
defvar InfersGlobal = InfersSpaces<"global_or_constant">;

def : UnorderedAtomic<["llvm.amdgcn.global.atomic.{fmin,fmax}.num",
                       "llvm.amdgcn.global.atomic.ordered.add.b64"],
                      [IsDereferenceable]>;
def : UnorderedAtomic<["llvm.amdgcn.flat.atomic.{fmin,fmax}.num"],
                      [IsDereferenceable, InfersGlobal]>;

def : Semantics<[int_amdgcn_s_prefetch_data],
                [Prefetches<NearPointer<0>, FixedBytes<1>, [IsUnaligned]>]>;

#ifdef LLVM_22_OR_LATER
def : SemanticsMatching<["llvm.amdgcn.{flat,global}.prefetch"],
                        [Prefetches<AtPointer<0>, FixedBytes<1>,
                                    [IsUnaligned]>]>;
def : SemanticsMatching<
  ["llvm.amdgcn.cluster.load.b{32,64,128}"],
  [Loads<AtPointer<0>, SizeOfResult>]>;

// From LLVM 23 on, they take an ordering and a scope.
#ifdef LLVM_23_OR_LATER
defvar MonitorTraits = [IsOrdered];
#else
defvar MonitorTraits = []<AccessTrait>;
#endif
def : SemanticsMatching<["llvm.amdgcn.{flat,global}.load.monitor.b{32,64,128}"],
                        [Loads<AtPointer<0>, SizeOfResult, MonitorTraits>]>;

// The verifier allows only flat and global pointers.
defvar CooperativeTraits = [IsOrdered, InfersSpaces<"global">];
def : SemanticsMatching<
  ["llvm.amdgcn.cooperative.atomic.load.{8x16B,16x8B,32x4B}"],
  [Loads<AtPointer<0>, SizeOfResult, CooperativeTraits>]>;
def : SemanticsMatching<
  ["llvm.amdgcn.cooperative.atomic.store.{8x16B,16x8B,32x4B}"],
  [Stores<AtPointer<0>, SizeOfOperand<1>, CooperativeTraits>]>;
#else
def : UnorderedAtomic<["llvm.amdgcn.atomic.cond.sub.u32"], [IsDereferenceable]>;
def : UnorderedAtomic<["llvm.amdgcn.global.atomic.csub"], []>;
#endif

//===--- Buffers ----------------------------------------------------------===//

// The last operand of most accesses is a policy for the caches.
class VolatileByPolicy<int operand> : VolatileIfBit<operand, 31>;

foreach Kind = ["raw", "struct"] in {
  defvar Stem = "llvm.amdgcn." # Kind # ".{,ptr.}";
  defvar Policy = !if(!eq(Kind, "raw"), 3, 4);
  def : SemanticsMatching<
    [Stem # "{buffer.load,buffer.load.format,atomic.buffer.load}"],
    [Loads<InBuffer<0>, SizeOfResult,
           [IsUnaligned, VolatileByPolicy<Policy>]>]>;
  def : SemanticsMatching<[Stem # "tbuffer.load"],
    [Loads<InBuffer<0>, SizeOfResult,
           [IsUnaligned, VolatileByPolicy<!add(Policy, 1)>]>]>;
  def : SemanticsMatching<[Stem # "buffer.store{,.format}"],
    [Stores<InBuffer<1>, SizeOfOperand<0>,
            [IsUnaligned, VolatileByPolicy<!add(Policy, 1)>]>]>;
  def : SemanticsMatching<[Stem # "tbuffer.store"],
    [Stores<InBuffer<1>, SizeOfOperand<0>,
            [IsUnaligned, VolatileByPolicy<!add(Policy, 2)>]>]>;
  def : SemanticsMatching<[Stem # "buffer.atomic.{[!c]*,cond.*}"],
    [Updates<InBuffer<1>, SizeOfOperand<0>, [IsUnaligned, IsVolatile]>]>;
  def : SemanticsMatching<[Stem # "buffer.atomic.cmpswap"],
    [Updates<InBuffer<2>, SizeOfOperand<0>, [IsUnaligned, IsVolatile]>]>;
}

def : Semantics<[int_amdgcn_s_buffer_load], [Loads<InBuffer<0>, SizeOfResult>]>;

//===--- Copies to and from LDS -------------------------------------------===//

// Operand 1 is where the first lane's bytes go, and operand 2 counts them.
class LoadToLDS<list<string> globs, AccessPlace source, int policy,
                list<AccessTrait> traitsOfSource = []>
    : SemanticsMatching<globs,
        [Stores<NearPointer<1>, BytesInOperand<2>,
                [IsUnaligned, VolatileByPolicy<policy>]>,
         Loads<source, BytesInOperand<2>,
               [IsUnaligned, VolatileByPolicy<policy>] # traitsOfSource>,
         OperandIsOneOf<2, "size", [1, 2, 4, 12, 16]>]>;

def : LoadToLDS<["llvm.amdgcn.global.load.lds"], NearPointer<0>, 4>;
def : LoadToLDS<["llvm.amdgcn.load.to.lds"], NearPointer<0>, 4, [InfersGlobal]>;
def : LoadToLDS<["llvm.amdgcn.raw.{,ptr.}buffer.load.lds"], InBuffer<0>, 6>;
def : LoadToLDS<["llvm.amdgcn.struct.{,ptr.}buffer.load.lds"], InBuffer<0>, 7>;

#ifdef LLVM_22_OR_LATER
foreach Bytes = [1, 4, 8, 16] in {
  defvar Bits = !mul(Bytes, 8);
  defvar Size = FixedBytes<Bytes>;
  def : SemanticsMatching<
    ["llvm.amdgcn.{cluster,global}.load.async.to.lds.b" # Bits],
    [Stores<NearPointer<1>, Size, [IsUnaligned]>,
     Loads<NearPointer<0>, Size, [IsUnaligned]>]>;
  def : SemanticsMatching<["llvm.amdgcn.global.store.async.from.lds.b" # Bits],
    [Stores<NearPointer<0>, Size, [IsUnaligned]>,
     Loads<NearPointer<1>, Size, [IsUnaligned]>]>;
}
#endif

//===--- With no pointer --------------------------------------------------===//

def : SemanticsMatching<["llvm.amdgcn.ds.{add,sub}.gs.reg.rtn"],
  [Updates<InAddressSpace<128>, SizeOfOperand<0>, [IsUnaligned]>],
  "That address space stands for the registers of stream output.">;

def : SemanticsMatching<
  ["llvm.amdgcn.image.{bvh,bvh.dual,bvh8}.intersect.ray"],
  [Loads<InAddressSpace<8>, SizeOfResult, [IsDereferenceable]>]>;

def : Semantics<[int_amdgcn_ds_gws_barrier],
                [Loads<InBackendResource, FixedBytes<4>>]>;
def : SemanticsMatching<
  ["llvm.amdgcn.ds.gws.{init,sema.v,sema.br,sema.p,sema.release.all}"],
  [Stores<InBackendResource, FixedBytes<4>>]>;
def : SemanticsMatching<
  ["llvm.amdgcn.ds.bvh.stack.{,push4.pop1.,push8.pop1.,push8.pop2.}rtn"],
  [Updates<InBackendResource, FixedBytes<4>>]>;
