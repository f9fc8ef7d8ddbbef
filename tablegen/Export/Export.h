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

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EXPORT_EXPORT_H
