//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pointer operands that the optimizer may work on. Those of an intrinsic
// that accesses memory follow from its accesses.
//
//===----------------------------------------------------------------------===//

def AddressOperandTable : FactTable<"addressing_mode_operands",
  "hasAddressingMode",
  "The instruction adds a constant to this pointer for free, so the arithmetic "
  "of the address is worth moving next to the call.", perOperand = true>;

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

def : Semantics<[int_amdgcn_make_buffer_rsrc],
  [InTable<InferredOperandTable, ArgIndex<0>>,
   TableAnswer<InferredSpacesTable, "global_or_constant">],
  "Its lowering takes the pointer for a global address of 64 bits.">;
