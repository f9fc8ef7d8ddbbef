//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares LLVM's properties with the records. A finding is a property that
/// the records correct, or a fact that says only what LLVM already does.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EFFECTS_LINT_H
#define ISEM_TABLEGEN_EFFECTS_LINT_H

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace llvm::isem {

struct Model;

/// Warns of the findings in a fork's records, and counts all in \p OS.
void lintFork(const Model &M, raw_ostream &OS);

/// Goes on to warn of those in the project's records.
void lintAll(const Model &M, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EFFECTS_LINT_H
