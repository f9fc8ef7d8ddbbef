//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// `show`: all that the records say of one intrinsic.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_SHOW_H
#define ISEM_TOOLS_ISEM_QUERY_SHOW_H

#include "Setting.h"

namespace llvm::isem::query {

void printIntrinsic(const Model &M, const IntrinsicInfo &I, const Setting &Here,
                    raw_ostream &OS);

/// Writes an array of one object.
void printIntrinsicAsJSON(const Model &M, const IntrinsicInfo &I,
                          const Setting &Here, raw_ostream &OS);

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_SHOW_H
