//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the plugin's inference with the audited records.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_INFERENCE_H
#define ISEM_TOOLS_ISEM_AUDIT_INFERENCE_H

#include "Records.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::isem::audit {

/// Gives each definition the promises that isem-attributor would, had it been
/// built from \p R.
void inferPromises(Module &M, const Records &R);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_INFERENCE_H
