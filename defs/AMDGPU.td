//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shorter name for the root file. The AMDGPU backend has a file of this name
// too, so inside an LLVM tree include the longer one.
//
//===----------------------------------------------------------------------===//

// The detour finds the file beside this one, even if a fork's has its name.
include "isem/../AMDGPUSemantics.td"
