//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the shortest call path from a function to the cause of a need, and
/// puts it in words.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_EXPLAINER_H
#define ISEM_LIB_INPUTS_EXPLAINER_H

#include "Inputs/NeedGraph.h"
#include <map>

namespace llvm::isem {

class Explainer {
public:
  /// A topic is the number of a bit of Needs::Mask, or this.
  static constexpr unsigned RegisterCount = 32;

  /// The graph must have kept its causes.
  explicit Explainer(const NeedGraph &G) : G(G) {}

  struct Reason {
    /// As in "hostcall-ptr, heap-ptr".
    std::string Inputs;
    /// One line each, from the function down to the record.
    std::vector<std::string> Steps;
  };

  /// Why \p Node needs the inputs in \p Mask. Inputs that have the same path
  /// share a reason.
  std::vector<Reason> explainInputs(unsigned Node, InputMask Mask);
  std::vector<std::string> explain(unsigned Node, unsigned Topic);
  /// The same, starting with the call that \p Edge stands for.
  std::vector<std::string> explainCall(unsigned Edge, unsigned Topic);
  std::vector<std::string> describe(const Cause &C);

private:
  /// The first step of one node's path.
  struct Hop {
    const Cause *End = nullptr;
    unsigned Edge = 0;
    /// The function that the call reaches, even through a group.
    unsigned Callee = 0;
    unsigned Distance = 0;
  };

  const std::vector<Hop> &getHops(unsigned Topic);
  std::string describeCall(unsigned Edge, unsigned Callee) const;
  std::vector<std::string> describeHiddenRead(const Cause &C) const;

  const NeedGraph &G;
  std::map<unsigned, std::vector<Hop>> HopsByTopic;
  DenseMap<const Cause *, std::vector<std::string>> HiddenReads;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_EXPLAINER_H
