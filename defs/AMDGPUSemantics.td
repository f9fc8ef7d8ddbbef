//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The root of the AMDGPU records. A fork's file includes this one.
//
//===----------------------------------------------------------------------===//

#ifndef ISEM_AMDGPUSEMANTICS_TD
#define ISEM_AMDGPUSEMANTICS_TD

include "isem/Schema.td"

#ifdef LLVM_24_OR_LATER
def : GoneIntrinsic<"int_amdgcn_addrspacecast_nonnull">;
def : GoneIntrinsic<"int_amdgcn_fcmp">;
def : GoneIntrinsic<"int_amdgcn_icmp">;
#endif

include "AMDGPU/Target.td"
include "AMDGPU/Inputs.td"
include "AMDGPU/InputUses.td"
include "AMDGPU/Expansions.td"
include "AMDGPU/Callbacks.td"
include "AMDGPU/Registers.td"
include "AMDGPU/Lifetime.td"
include "AMDGPU/Effects.td"
include "AMDGPU/Uniformity.td"
include "AMDGPU/LaneInstructions.td"
include "AMDGPU/IntegerMeanings.td"
include "AMDGPU/FloatMeanings.td"
include "AMDGPU/ConversionMeanings.td"
include "AMDGPU/LaneMeanings.td"
include "AMDGPU/MathFolds.td"
include "AMDGPU/MedianFolds.td"
include "AMDGPU/IntegerFolds.td"
include "AMDGPU/ConversionFolds.td"
include "AMDGPU/LaneFolds.td"
include "AMDGPU/CompareFolds.td"
include "AMDGPU/Exports.td"
include "AMDGPU/Messages.td"
include "AMDGPU/Images.td"
include "AMDGPU/Matrices.td"
include "AMDGPU/IntegerResults.td"
include "AMDGPU/FloatResults.td"
include "AMDGPU/Operands.td"
include "AMDGPU/Accesses.td"
include "AMDGPU/Pointers.td"
include "AMDGPU/BufferElements.td"
include "AMDGPU/Clobbers.td"
include "AMDGPU/DerivedRules.td"
include "AMDGPU/Backend.td"
include "AMDGPU/ConstantFolder.td"
include "AMDGPU/Audit.td"
include "AMDGPU/AuditRecipes.td"
include "AMDGPU/GenericRecipes.td"

#endif // ISEM_AMDGPUSEMANTICS_TD
