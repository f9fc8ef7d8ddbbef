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

#ifndef ISEM_TABLEGEN_MODEL_TARGETINFO_H
#define ISEM_TABLEGEN_MODEL_TARGETINFO_H

#include "Term/Condition.h"
#include <deque>

namespace llvm::isem {

struct CallingConvention {
  std::string Enumerator;
  std::string Keyword;
  bool IsEntry = false;
  bool IsGraphics = false;
};

struct TargetInfo {
  std::string TargetName;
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
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_TARGETINFO_H
