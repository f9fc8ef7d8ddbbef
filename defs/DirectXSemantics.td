//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The root of the DirectX records. A fork's file includes this one.
//
//===----------------------------------------------------------------------===//

#ifndef ISEM_DIRECTXSEMANTICS_TD
#define ISEM_DIRECTXSEMANTICS_TD

include "isem/Schema.td"

def DirectX : Target<["dxil"], ["dx"]> {
  let RequiresDecisions = true;
}

#ifdef LLVM_24_OR_LATER
def : GoneIntrinsic<"int_dx_cross">;
def : GoneIntrinsic<"int_dx_degrees">;
def : GoneIntrinsic<"int_dx_lerp">;
def : GoneIntrinsic<"int_dx_normalize">;
def : GoneIntrinsic<"int_dx_radians">;
def : GoneIntrinsic<"int_dx_step">;
#endif

include "DirectX/Effects.td"
include "DirectX/Resources.td"
include "DirectX/Lowering.td"
include "DirectX/Meanings.td"
include "DirectX/MathFolds.td"
include "DirectX/RangeFolds.td"
include "DirectX/LaneFolds.td"

#endif // ISEM_DIRECTXSEMANTICS_TD
