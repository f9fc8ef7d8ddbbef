//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The backend as a whole. See defs/isem/Target.td.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TARGET_TARGETINFO_H
#define ISEM_TABLEGEN_TARGET_TARGETINFO_H

#include "Target/IntrinsicInfo.h"
#include <deque>

namespace llvm::isem {

struct CallingConvention {
  std::string Enumerator;
  std::string Keyword;
  bool IsEntry = false;
  bool IsGraphics = false;
};

/// It has deques, because its parts point to each other.
struct TargetInfo {
  std::string TargetName;
  /// The name of the root file.
  std::string RootFile;
  /// Of the Target record.
  Origin Where;
  std::vector<std::string> Architectures;
  std::vector<std::string> IntrinsicPrefixes;
  bool RequiresDecisions = false;
  std::vector<CallingConvention> CallingConventions;
  /// What UniformArguments names, and its Attribute::AttrKind if it has one.
  std::string UniformArgument, UniformArgumentKind;

  /// Empty if the target has no code object versions.
  std::string CodeObjectFlag;
  unsigned DefaultCodeObjectVersion = 0;
  /// What CompilerOptions says.
  std::string CodeObjectOption;
  std::vector<std::string> OptionFeatures;
  Universe Worlds;
  /// Every test that a condition points to.
  std::deque<Atom> Atoms;

  HostAttributes Attributes;
  /// The target's and the generic ones, by name.
  std::deque<IntrinsicInfo> Intrinsics;
  StringMap<IntrinsicInfo *> IntrinsicsByEnumerator;
  /// The functions that a fork's records add to the generated namespace.
  std::vector<std::string> ForksFunctions;

  std::vector<const IntrinsicInfo *> getNewIntrinsics() const;
  /// Reports an intrinsic of another target, and then returns null.
  IntrinsicInfo *findIntrinsic(const Record &Def, RecordReader &User) const;
  /// Reads the intrinsics that have one of IntrinsicPrefixes, or none.
  void addIntrinsics(RecordSet &Records, SignatureReader &Signatures);
};

/// Reads \p Def, a Target, and the other records of defs/isem/Target.td.
void readTarget(RecordReader &Def, RecordSet &Records, TargetInfo &M);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TARGET_TARGETINFO_H
