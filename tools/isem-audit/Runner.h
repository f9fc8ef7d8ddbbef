//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compiles every probe for one processor, in child processes, because the
/// backend aborts on what it cannot select.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_AUDIT_RUNNER_H
#define ISEM_TOOLS_AUDIT_RUNNER_H

#include "PromiseCheck.h"

namespace llvm::isem::audit {

/// What became of one intrinsic on one processor.
struct Outcome {
  enum class Status {
    /// At least one call was selected.
    Checked,
    /// The backend refused a valid call.
    NotSupported,
    /// No valid call was found, or the backend crashed on it.
    NotCalled
  };

  struct Selected {
    Candidate How;
    Setting In;
    Observation Seen;
    /// For a snippet.
    BrokenPromise Fault;
  };

  Status State = Status::NotCalled;
  std::vector<Selected> Calls;
  /// Unless it was checked.
  std::string Reason;
};

struct RunOptions {
  unsigned Jobs = 1;
  /// Is told how many intrinsics have been started.
  function_ref<void(size_t)> Progress;
};

/// One outcome for each intrinsic of \p R.
Expected<std::vector<Outcome>>
runProbes(const Records &R, ArrayRef<std::vector<Candidate>> Candidates,
          Selector &Backend, const RunOptions &Options);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_RUNNER_H
