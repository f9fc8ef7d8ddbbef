//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This tree's own records for DirectX: the inputs, facts and folds that it has
// beside isem's. Write them after the include. isem-drop-in never overwrites this
// file. A new intrinsic itself is defined in llvm/IR/IntrinsicsDirectX.td.
//
//===----------------------------------------------------------------------===//

include "DirectXSemantics.td"
