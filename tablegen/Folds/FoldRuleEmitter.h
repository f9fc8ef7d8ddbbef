//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the function for one fold rule.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLDRULEEMITTER_H
#define ISEM_TABLEGEN_FOLDS_FOLDRULEEMITTER_H

#include "Support/Print.h"

namespace llvm::isem {

struct Fold;
struct Helper;
struct Term;

/// Defines `fold<Name>`, with the rule echoed above it.
void emitFoldRule(const Fold &Rule, raw_ostream &OS);

/// Whether \p Guard only joins queries that give truths, and needs no function.
bool isPlainQuery(const Term &Guard, const Fold &Rule);

/// The name of the function that a helper becomes.
std::string getFunctionName(const Helper &H);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDRULEEMITTER_H
