//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every kind of instruction, address space and function attribute, as IR, and
/// whether its machine code keeps the promises that are inferred for it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_SNIPPETS_H
#define ISEM_TOOLS_ISEM_AUDIT_SNIPPETS_H

#include "Selector.h"

namespace llvm::isem::audit {

/// Their TargetPrefix is "ir", and their names start with it.
std::vector<Subject> listSnippets(const Records &R);

/// A module with inferred promises. Fails if it would not be valid IR.
Expected<Probe> buildSnippet(const Trial &T, const Snippet &Code);

struct BrokenPromise {
  /// The first names the record to blame.
  InputMask Inputs = 0;
  /// Empty if no promise is broken.
  std::string What;
};

/// A function that has promised an input away may read any register for it, so
/// its uses are found in a copy with no promises.
Expected<Observation> selectWithoutPromises(Selector &Backend, const Trial &T,
                                            const Module &Inferred,
                                            SmallVectorImpl<char> *Assembly);

/// Compiles a copy with its promises, and compares that with \p Uses.
Expected<BrokenPromise> findBrokenPromise(Selector &Backend, const Trial &T,
                                          const Module &Inferred,
                                          const Observation &Uses);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_SNIPPETS_H
