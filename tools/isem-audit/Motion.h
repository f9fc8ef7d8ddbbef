//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The experiment that shows whether the code generator moves the instructions
/// of a call across a divergent branch.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_AUDIT_MOTION_H
#define ISEM_TOOLS_ISEM_AUDIT_MOTION_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace llvm {
class CallBase;
class MachineBasicBlock;
class MachineFunction;
} // namespace llvm

namespace llvm::isem::audit {

/// A pass that moves instructions, and what it does to one.
struct Mover {
  StringLiteral Pass, Verb;
};
/// In the order of the code generator.
inline constexpr Mover Movers[] = {{"early-machinelicm", "hoisted"},
                                   {"machine-cse", "merged"},
                                   {"machine-sink", "sunk"}};

/// An instruction that has left its block. Plain data, so that another process
/// can hand it over.
struct Motion {
  unsigned Opcode = 0;
  /// A bit for each of the Movers.
  uint8_t By = 0;
  /// It reads the mask of lanes, and the backend says that this does not count.
  bool IgnoresMask = false;

  /// As in "hoisted and sunk".
  std::string spellVerbs() const;
};
/// One that nothing has moved ends the list.
using Motions = std::array<Motion, 16>;

/// Repeats \p Call, which is alone in its probe, so that each of the Movers
/// finds a copy that it would move if the call were not convergent.
void repeatAcrossBranches(CallBase &Call);

/// Counts in each block the instructions that could tell lanes apart.
class Census {
public:
  Census() = default;
  explicit Census(const MachineFunction &MF);

  /// Blames the mover at \p Position for what a block has lost in \p Later.
  void findLosses(const Census &Later, unsigned Position, Motions &Found) const;

private:
  struct Entry {
    unsigned Count = 0;
    bool IgnoresMask = false;
  };
  MapVector<std::pair<const MachineBasicBlock *, unsigned>, Entry> ByOpcode;
};

} // namespace llvm::isem::audit

#endif // ISEM_TOOLS_ISEM_AUDIT_MOTION_H
