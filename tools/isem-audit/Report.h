//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints the results of an audit as text and as JSON.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_AUDIT_REPORT_H
#define ISEM_TOOLS_AUDIT_REPORT_H

#include "Verdict.h"

namespace llvm::isem::audit {

struct ProcessorResult {
  std::string CPU;
  /// One for each intrinsic.
  std::vector<Outcome> Outcomes;
};

/// Sums up what was seen of one subject on one processor.
void printDetails(const Subject &I, StringRef CPU, const Outcome &Result,
                  raw_ostream &OS);

void printText(const Records &R, ArrayRef<ProcessorResult> Results,
               const Verdict &V, raw_ostream &OS);
void printJSON(const Records &R, ArrayRef<ProcessorResult> Results,
               const Verdict &V, raw_ostream &OS);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_REPORT_H
