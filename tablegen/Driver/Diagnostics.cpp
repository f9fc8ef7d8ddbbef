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

#include "Driver/Diagnostics.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

static bool PromoteWarnings = false;
static bool DemoteErrors = false;
static unsigned Errors = 0;

static void print(const SMDiagnostic &Given, void *) {
  SourceMgr::DiagKind Kind = Given.getKind();
  std::string Message = Given.getMessage().str();
  if (Kind == SourceMgr::DK_Error && DemoteErrors)
    Kind = SourceMgr::DK_Warning;
  if (Kind == SourceMgr::DK_Warning && PromoteWarnings) {
    Kind = SourceMgr::DK_Error;
    Message += " [-Werror]";
  }
  Errors += Kind == SourceMgr::DK_Error;

  StringRef Line = Given.getLineContents();
  if (Given.getLoc().isValid())
    if (unsigned Buffer = SrcMgr.FindBufferContainingLoc(Given.getLoc()))
      SrcMgr.PrintIncludeStack(SrcMgr.getParentIncludeLoc(Buffer), errs());
  SMDiagnostic(SrcMgr, Given.getLoc(), Given.getFilename(), Given.getLineNo(),
               Given.getColumnNo(), Kind, Message, Line, Given.getRanges())
      .print(nullptr, errs());

  // TableGen's lexer says no more of a byte order mark than that it is there.
  if (Given.getLineNo() == 1 &&
      (Line.starts_with("\xEF\xBB\xBF") || Line.starts_with("\xFF\xFE") ||
       Line.starts_with("\xFE\xFF")))
    WithColor::note() << "the file starts with a byte order mark; save it as "
                         "UTF-8 without one\n";
}

void isem::installDiagnosticPrinter(bool WarningsAreErrors) {
  PromoteWarnings = WarningsAreErrors;
  SrcMgr.setDiagHandler(print);
}

void isem::demoteErrors() { DemoteErrors = true; }

unsigned isem::countErrors() { return Errors; }
