//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What every tool does around LLVM's parser. Nothing else prints a finding.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_RUN_H
#define ISEM_TABLEGEN_DRIVER_RUN_H

#include "Model/Model.h"

namespace llvm::isem {

/// Call it once the search path is complete. It defines the macros, and takes
/// over TableGen's printing. Returns false, having said why, if the parser must
/// not run.
bool prepareParser(bool WarningsAreErrors = false);

/// Returns whether any error has been printed so far.
bool report(const FindingList &Findings);

/// Parses the root file, and runs \p Tool if no record is bad. Both return true
/// on failure.
bool runOnModel(const char *Argv0,
                function_ref<bool(const Model &, raw_ostream &)> Tool);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_RUN_H
