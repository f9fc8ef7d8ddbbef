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

class AddressAt<int operand, list<string> globs, string reason = "">
    : SemanticsMatching<!foreach(Glob, globs, "llvm.amdgcn." # Glob),
                        [InTable<AddressOperandTable, ArgIndex<operand>>],
                        reason>;

def : AddressAt<0, [
  "ds.{append,consume}", "ds.ordered.{add,swap}",
  "ds.atomic.{async.barrier.arrive,barrier.arrive.rtn}.b64",
  "ds.load.{tr4.b64,tr6.b96,tr8.b64,tr16.b128}",
  "ds.read.{tr4.b64,tr6.b96,tr8.b64,tr16.b64}",
  "{flat,global}.atomic.{fmin,fmax}.num", "global.atomic.ordered.add.b64",
  "global.load.{tr.b64,tr.b128,tr4.b64,tr6.b96}"]>;
def : AddressAt<1, ["load.to.lds", "global.load.lds"]>;

#ifdef LLVM_22_OR_LATER
def : AddressAt<0, ["{cluster.load,flat.load.monitor}.b{32,64,128}",
                        "global.load.monitor.b{32,64,128}",
                        "global.store.async.from.lds.b{8,32,64,128}"]>;
def : AddressAt<1, ["{cluster,global}.load.async.to.lds.b{8,32,64,128}"]>;

defvar CooperativeAtomics =
    "cooperative.atomic.{load,store}.{8x16B,16x8B,32x4B}";
def : AddressAt<0, [CooperativeAtomics, "{flat,global}.prefetch"],
  "LLVM leaves it out, but it has the offset of any flat or global access.">;
#else
def : AddressAt<0, ["atomic.cond.sub.u32", "global.atomic.csub"]>;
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

class InfersSpaces<list<string> globs, string spaces, string reason>
    : SemanticsMatching<!foreach(Glob, globs, "llvm.amdgcn." # Glob),
                        [InTable<InferredOperandTable, ArgIndex<0>>,
                         TableAnswer<InferredSpacesTable, spaces>], reason>;

def : InfersSpaces<["flat.atomic.{fmin,fmax}.num", "load.to.lds",
                  "make.buffer.rsrc"], "global_or_constant",
                 "Its lowering takes the pointer for a global address of 64 "
                 "bits.">;

#ifdef LLVM_22_OR_LATER
def : InfersSpaces<[CooperativeAtomics], "global",
                 "The verifier allows only flat and global pointers.">;
#endif
