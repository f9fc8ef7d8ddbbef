//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports several errors through LLVM's diagnostics.
///
//===----------------------------------------------------------------------===//

#include "Support/ErrorBatch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;
using namespace llvm::isem;

std::string isem::quoteName(const Function &F) {
  std::string Text = "'";
  raw_string_ostream OS(Text);
  printEscapedString(F.hasName() ? F.getName() : "<unnamed>", OS);
  return Text + "'";
}

void ErrorBatch::add(const Function &F, const Twine &Message) {
  Errors.push_back({&F, F.getSubprogram(), Message.str()});
}

void ErrorBatch::add(const Instruction &I, const Twine &Message) {
  Errors.push_back({I.getFunction(), I.getDebugLoc(), Message.str()});
}

void ErrorBatch::report() const {
  for (const Entry &E : Errors) {
    LLVMContext &C = E.F->getContext();
    // The diagnostic keeps a reference to the Twine.
    auto Report = [&](const DiagnosticInfo &Diagnostic) {
      if (&E == &Errors.back())
        return C.diagnose(Diagnostic);
      if (const_cast<DiagnosticHandler *>(C.getDiagHandlerPtr())
              ->handleDiagnostics(Diagnostic))
        return;
      DiagnosticPrinterRawOStream Printer(errs());
      errs() << LLVMContext::getDiagnosticMessagePrefix(DS_Error) << ": ";
      Diagnostic.print(Printer);
      errs() << '\n';
    };
    if (E.Where.isValid())
      Report(DiagnosticInfoGenericWithLoc(E.Message, *E.F, E.Where));
    else
      Report(DiagnosticInfoGeneric(E.Message));
  }
}
