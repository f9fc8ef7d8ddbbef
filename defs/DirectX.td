//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shorter name for the root file. The DirectX backend has a file of this name
// too, so inside an LLVM tree include the longer one.
//
//===----------------------------------------------------------------------===//

include "DirectXSemantics.td"
