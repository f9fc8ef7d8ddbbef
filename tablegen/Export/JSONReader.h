//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads a model back from its JSON.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EXPORT_JSONREADER_H
#define ISEM_TABLEGEN_EXPORT_JSONREADER_H

#include "Model/Model.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"

namespace llvm::isem {

/// Unlike json::parse, this refuses nesting that would overflow the stack.
Expected<json::Value> parseJSON(StringRef Text);

/// It has what docs/json.md lists, so its terms and types are only text.
struct StoredModel : Model {
  /// An error names \p File, and the place in \p Text.
  Error read(StringRef Text, const Twine &File);

  StringMap<const IntrinsicInfo *> ByName;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EXPORT_JSONREADER_H
