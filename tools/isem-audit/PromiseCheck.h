//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Whether the machine code of a snippet keeps the promises inferred for it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_PROMISECHECK_H
#define ISEM_TOOLS_ISEM_AUDIT_PROMISECHECK_H

#include "Selector.h"

namespace llvm::isem::audit {

struct BrokenPromise {
  /// The first names the record to blame.
  InputMask Inputs = 0;
  /// Empty if no promise is broken.
  std::string What;
};

/// One snippet in one setting. A function that has promised an input away may
/// read any register for it, so its uses are found in a copy with no promises.
class PromiseCheck {
public:
  PromiseCheck(const Records &R, Selector &Backend, const Module &Inferred,
               const Snippet &Code, Setting S, bool Optimize)
      : R(R), Backend(Backend), Inferred(Inferred), Code(Code), S(S),
        Optimize(Optimize) {}

  /// With \p Assembly, runs the whole code generator.
  Expected<Observation>
  compileWithoutPromises(SmallVectorImpl<char> *Assembly = nullptr);
  /// Compiles it with its promises, and compares that with \p Uses.
  Expected<BrokenPromise> compare(const Observation &Uses);

private:
  Expected<Observation> compile(bool Promises, SmallVectorImpl<char> *Assembly);

  const Records &R;
  Selector &Backend;
  const Module &Inferred;
  const Snippet &Code;
  Setting S;
  bool Optimize;
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_PROMISECHECK_H
