//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The outputs for people and for tools. A backend's build needs none of them.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EXPORT_EXPORT_H
#define ISEM_TABLEGEN_EXPORT_EXPORT_H

#include "Model/Model.h"

namespace llvm::isem {

/// The reference, in Markdown.
void emitDocs(const Model &M, raw_ostream &OS);
/// One lit test of every record.
void emitTests(const Model &M, raw_ostream &OS);
/// docs/json.md describes the format.
void emitJSON(const Model &M, raw_ostream &OS);

/// Adds RUN lines to \p Runs, and modules for split-file to \p Parts.
using TreeTestFn = void(const Model &M, raw_ostream &Runs, raw_ostream &Parts);
TreeTestFn testAttributor, testCorrections, testFolds, testOperands,
    testResults, testTables;
/// The lit test of one part of an LLVM tree, which needs only that tree's opt.
/// Prints nothing if the records give the part nothing to test.
void emitTreeTest(const Model &M, TreeTestFn *Emit, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EXPORT_EXPORT_H
