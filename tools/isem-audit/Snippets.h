//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every kind of instruction, address space and function attribute, as IR.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_SNIPPETS_H
#define ISEM_TOOLS_ISEM_AUDIT_SNIPPETS_H

#include "Probe.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace llvm::isem::audit {

/// Their TargetPrefix is "ir", and their names start with it.
std::vector<Subject> listSnippets(const Records &R);

/// A module with inferred promises. Fails if it would not be valid IR.
Expected<std::unique_ptr<Module>>
buildSnippet(LLVMContext &Context, const Records &R, const Snippet &Code,
             const Setting &S, const TargetMachine &TM);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_SNIPPETS_H
