//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints every diagnostic, the parser's included.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_DIAGNOSTICS_H
#define ISEM_TABLEGEN_DRIVER_DIAGNOSTICS_H

namespace llvm::isem {

/// Takes over the printing from TableGen's source manager.
void installDiagnosticPrinter(bool WarningsAreErrors);

/// From now on, errors are printed and counted as warnings.
void demoteErrors();

/// How many errors have been printed as such.
unsigned countErrors();

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_DIAGNOSTICS_H
