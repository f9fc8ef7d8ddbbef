//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pointer operands that the optimizer may work on.
//
//===----------------------------------------------------------------------===//

//===--- Addressing modes -------------------------------------------------===//

def AddressOperandTable : FactTable<"addressing_mode_operands",
  "hasAddressingMode",
  "The instruction adds a constant to this pointer for free, so the arithmetic "
  "of the address is worth moving next to the call.", perOperand = true>;

def : SemanticsMatching<
  ["llvm.amdgcn.ds.{append,consume}", "llvm.amdgcn.ds.ordered.{add,swap}",
   "llvm.amdgcn.ds.atomic.{async.barrier.arrive,barrier.arrive.rtn}.b64",
   "llvm.amdgcn.ds.load.{tr4.b64,tr6.b96,tr8.b64,tr16.b128}",
   "llvm.amdgcn.ds.read.{tr4.b64,tr6.b96,tr8.b64,tr16.b64}",
   "llvm.amdgcn.{flat,global}.atomic.{fmin,fmax}.num",
   "llvm.amdgcn.global.atomic.ordered.add.b64",
   "llvm.amdgcn.global.load.{tr.b64,tr.b128,tr4.b64,tr6.b96}"],
  [InTable<AddressOperandTable, ArgIndex<0>>]>;
def : SemanticsMatching<["llvm.amdgcn.load.to.lds",
                         "llvm.amdgcn.global.load.lds"],
                        [InTable<AddressOperandTable, ArgIndex<1>>]>;

#ifdef LLVM_22_OR_LATER
def : SemanticsMatching<
  ["llvm.amdgcn.{cluster.load,flat.load.monitor}.b{32,64,128}",
   "llvm.amdgcn.global.load.monitor.b{32,64,128}",
   "llvm.amdgcn.global.store.async.from.lds.b{8,32,64,128}"],
  [InTable<AddressOperandTable, ArgIndex<0>>]>;
def : SemanticsMatching<
  ["llvm.amdgcn.{cluster,global}.load.async.to.lds.b{8,32,64,128}"],
  [InTable<AddressOperandTable, ArgIndex<1>>]>;

defvar CooperativeAtomics =
    "llvm.amdgcn.cooperative.atomic.{load,store}.{8x16B,16x8B,32x4B}";
def : SemanticsMatching<
  [CooperativeAtomics, "llvm.amdgcn.{flat,global}.prefetch"],
  [InTable<AddressOperandTable, ArgIndex<0>>],
  "LLVM leaves it out, but it has the offset of any flat or global access.">;
#else
def : SemanticsMatching<["llvm.amdgcn.atomic.cond.sub.u32",
                         "llvm.amdgcn.global.atomic.csub"],
                        [InTable<AddressOperandTable, ArgIndex<0>>]>;
#endif

//===--- Inference of address spaces --------------------------------------===//

def InferredOperandTable : FactTable<"inferred_space_operands",
  "hasInferredSpace",
  "If this pointer is flat, the optimizer looks for the address space that it "
  "really points to.", perOperand = true>;

def InferredSpacesTable : FactTable<"accepted_inferred_spaces",
  "getAcceptedSpaces",
  "The address spaces that may replace the flat one, in a call that otherwise "
  "stays as it is.", ["none", "global", "global_or_constant", "any"]>;

def : Semantics<[int_amdgcn_is_private, int_amdgcn_is_shared],
                [InTable<InferredOperandTable, ArgIndex<0>>],
                "The backend folds the call once the address space is known.">;

def : SemanticsMatching<
  ["llvm.amdgcn.flat.atomic.{fmin,fmax}.num", "llvm.amdgcn.load.to.lds",
   "llvm.amdgcn.make.buffer.rsrc"],
  [InTable<InferredOperandTable, ArgIndex<0>>,
   TableAnswer<InferredSpacesTable, "global_or_constant">],
  "Its lowering takes the pointer for a global address of 64 bits.">;

#ifdef LLVM_22_OR_LATER
def : SemanticsMatching<[CooperativeAtomics],
                        [InTable<InferredOperandTable, ArgIndex<0>>,
                         TableAnswer<InferredSpacesTable, "global">],
                        "The verifier allows only flat and global pointers.">;
#endif
