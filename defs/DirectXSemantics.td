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

include "DirectX/Effects.td"
include "DirectX/Resources.td"
include "DirectX/Lowering.td"
include "DirectX/Meanings.td"
include "DirectX/MathFolds.td"
include "DirectX/RangeFolds.td"
include "DirectX/LaneFolds.td"

#endif // ISEM_DIRECTXSEMANTICS_TD
