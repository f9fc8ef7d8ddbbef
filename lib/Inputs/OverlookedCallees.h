//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The functions whose promises the code generator cannot take back.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_OVERLOOKEDCALLEES_H
#define ISEM_LIB_INPUTS_OVERLOOKEDCALLEES_H

#include "Plugin/Tables/Tables.h"
#include "llvm/ADT/SetVector.h"

namespace llvm::isem {

using FunctionSet = SetVector<const Function *>;

/// When lowering a global takes another input, the code generator withdraws
/// that promise from what a kernel calls. At an indirect call it withdraws it
/// from the external and address-taken functions, but not from their callees.
/// Returns the functions that it thus overlooks, and all that they call.
FunctionSet findOverlookedCallees(const Module &M, const InputTable &Table);

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_OVERLOOKEDCALLEES_H
