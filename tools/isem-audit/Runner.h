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

#include "Snippets.h"

namespace llvm::isem::audit {

/// A trial that the backend accepted.
struct Selection : Trial {
  Observation Seen;
  /// For a snippet.
  BrokenPromise Fault;
};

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

  Status State = Status::NotCalled;
  std::vector<Selection> Calls;
  /// Unless it was checked.
  std::string Reason;

  bool wasSelectedIn(Setting::Kind K) const {
    return any_of(Calls, [&](const Selection &Call) { return Call.In.K == K; });
  }
};

/// One outcome for each subject of \p R. \p Progress is told how many have been
/// started.
Expected<std::vector<Outcome>> runProbes(const Records &R, Selector &Backend,
                                         unsigned Jobs,
                                         function_ref<void(size_t)> Progress);

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_RUNNER_H
