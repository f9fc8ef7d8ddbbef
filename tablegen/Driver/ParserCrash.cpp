//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The crash may have come inside malloc, so nothing here allocates.
///
//===----------------------------------------------------------------------===//

#include "Driver/ParserCrash.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/TableGen/Error.h"
#include <atomic>
#include <cstdlib>

using namespace llvm;

static std::atomic<bool> ParserIsRunning = false;
static int ExitCodeOnCrash;

/// Starts a diagnostic at \p Loc, or at the top of \p Buffer if that is null.
static raw_ostream &printPlace(unsigned Buffer, SMLoc Loc) {
  const MemoryBuffer &File = *SrcMgr.getMemoryBuffer(Buffer);
  StringRef Before = File.getBuffer().take_front(
      Loc.isValid() ? Loc.getPointer() - File.getBufferStart() : 0);
  return errs() << File.getBufferIdentifier() << ':' << Before.count('\n') + 1
                << ":1: ";
}

/// The parser does not tell where it is. It has reached the last file that it
/// opened, and may have gone back to any of the files that include that one.
/// The root comes first, as the likeliest to have been edited.
static void printLastKnownPlaces(unsigned Buffer, SMLoc Loc) {
  SMLoc IncludedAt = SrcMgr.getParentIncludeLoc(Buffer);
  if (!IncludedAt.isValid()) {
    printPlace(Buffer, Loc)
        << "error: LLVM's TableGen parser crashed after this point\n";
    return;
  }
  printLastKnownPlaces(SrcMgr.FindBufferContainingLoc(IncludedAt), IncludedAt);
  printPlace(Buffer, Loc) << "note: or after this one\n";
}

static void handleCrash(void *) {
  if (!ParserIsRunning || !SrcMgr.getNumBuffers())
    return;
  if (ErrorsPrinted) {
    errs() << "note: LLVM's TableGen parser cannot go on after this error\n";
  } else {
    printLastKnownPlaces(SrcMgr.getNumBuffers(), SMLoc());
    errs() << "note: one cause is a class that instantiates itself without "
              "end\n";
  }
  std::_Exit(ExitCodeOnCrash);
}

void isem::installParserCrashHandler(int ExitCode) {
  ExitCodeOnCrash = ExitCode;
  sys::AddSignalHandler(handleCrash, nullptr);
}

void isem::setParserIsRunning(bool Running) { ParserIsRunning = Running; }
