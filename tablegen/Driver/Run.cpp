//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs LLVM's parser, and prints its diagnostics and ours.
///
//===----------------------------------------------------------------------===//

#include "Driver/Run.h"
#include "Driver/IncludeCycles.h"
#include "Driver/ParserCrash.h"
#include "Driver/SearchPath.h"
#include "Host/HostLLVM.h"
#include "Support/TableGenOptions.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Main.h"

using namespace llvm;
using namespace llvm::isem;

static bool PromoteWarnings = false;

static void print(const SMDiagnostic &Given, void *) {
  SourceMgr::DiagKind Kind = Given.getKind();
  std::string Message = Given.getMessage().str();
  if (Kind == SourceMgr::DK_Warning && PromoteWarnings) {
    Kind = SourceMgr::DK_Error;
    Message += " [-Werror]";
    ++ErrorsPrinted;
  }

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

bool isem::prepareParser(bool WarningsAreErrors) {
  PromoteWarnings = WarningsAreErrors;
  SrcMgr.setDiagHandler(print);
  defineHostMacros();
  if (reportIncludeCycle(getRootFile(), getListOption("I"), getListOption("D")))
    return false;
  setParserIsRunning(true);
  return true;
}

bool isem::report(const FindingList &Findings) {
  for (const Finding &Found : Findings) {
    if (Found.IsError)
      PrintError(Found.Where.getLoc(), Found.Message);
    else
      PrintWarning(Found.Where.getLoc(), Found.Message);
    for (const auto &[Where, Message] : Found.Notes)
      if (Where.getLoc().isValid())
        PrintNote(Where.getLoc(), Message);
      else
        PrintNote(Message);
  }
  return ErrorsPrinted;
}

bool isem::runOnModel(const char *Argv0,
                      function_ref<bool(const Model &, raw_ostream &)> Tool) {
  completeSearchPath(Argv0);
  return !prepareParser() ||
         TableGenMain(Argv0, [&](raw_ostream &OS, const RecordKeeper &Records) {
           setParserIsRunning(false);
           std::unique_ptr<Model> M = buildModel(Records);
           return report(M->Findings) || Tool(*M, OS);
         });
}
