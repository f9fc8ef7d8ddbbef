//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The worked example, with the facts that isem leaves out.
//
//===----------------------------------------------------------------------===//

include "MyDirectX.td"
include "DirectX/Results.td"
