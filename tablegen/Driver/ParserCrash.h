//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns a crash in LLVM's TableGen parser into an error. A misspelt name in a
/// named argument is enough to cause one.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_PARSERCRASH_H
#define ISEM_TABLEGEN_DRIVER_PARSERCRASH_H

namespace llvm::isem {

/// Call it on the thread that will parse, so that the thread gets the spare
/// stack that reporting an overflow takes. Call it before InitLLVM, whose
/// handlers would otherwise run first and print a stack dump.
void installParserCrashHandler(int ExitCode = 1);

/// While this is false, a crash is the generator's own and is reported as ever.
void setParserIsRunning(bool Running);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_PARSERCRASH_H
