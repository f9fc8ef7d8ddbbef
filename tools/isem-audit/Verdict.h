//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares what the machine code did with what the records say.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_AUDIT_VERDICT_H
#define ISEM_TOOLS_AUDIT_VERDICT_H

#include "EffectVerdict.h"
#include <set>

namespace llvm::isem::audit {

class Verdict {
public:
  explicit Verdict(const Records &R)
      : R(R), Tallies(R.Subjects.size()), Effects(R) {}

  void add(StringRef CPU, const Selector &Backend, ArrayRef<Outcome> Outcomes);

  /// One for each intrinsic and kind of fault, from the first call that showed
  /// it.
  ArrayRef<Remark> getErrors() const { return Errors; }
  /// What is recorded and was seen on no processor, and where LLVM differs.
  std::vector<Remark> getNotes() const;

private:
  struct Tally {
    /// The facts, by position, that held for some call.
    std::set<size_t> Applied;
    InputMask Read = 0;
    bool MadeCall = false;
    /// Zero stands for an unrecorded call.
    SmallVector<InputMask, 0> Reported;
  };

  void compare(size_t Intrinsic, StringRef CPU, const MCSubtargetInfo &STI,
               const Outcome::Selected &Call);

  void reportSnippet(size_t Index, StringRef CPU, const TargetMachine &TM,
                     const Outcome::Selected &Call);

  const Records &R;
  std::vector<Tally> Tallies;
  EffectVerdict Effects;
  std::vector<Remark> Errors;
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_AUDIT_VERDICT_H
