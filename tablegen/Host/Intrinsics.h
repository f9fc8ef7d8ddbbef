//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The definitions of intrinsics and attributes, in the form of LLVM's own
/// records.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_HOST_INTRINSICS_H
#define ISEM_TABLEGEN_HOST_INTRINSICS_H

#include "Host/Properties.h"
#include "Host/Signature.h"
#include "Support/NameGlob.h"
#include "Support/Origin.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::isem {

struct IntrinsicDef {
  /// As in "llvm.foo.bar".
  std::string Name;
  /// As in "foo_bar".
  std::string Enumerator;
  /// Those by which the records know it, if it has been renamed.
  std::vector<std::string> FormerEnumerators;
  /// Empty for a generic intrinsic.
  std::string TargetPrefix;
  /// Defined by the records rather than by LLVM.
  bool IsNew = false;
  /// LLVM's definition has been changed by the output of -gen-corrections.
  bool IsCorrectedInTree = false;
  Origin Where;
  Signature Sig;

  /// What the definition says.
  Properties Inherited;
  /// The properties that LLVM adds to the definition by default.
  std::vector<Property> DefaultProperties;

  bool isImmArg(unsigned Operand) const {
    return Inherited.has(Property::ImmArg, Operand + 1);
  }
  /// By its name or a former one.
  bool matches(ArrayRef<NameGlob> Globs) const;
};

/// The name in IR that goes with \p Enumerator by default.
std::string getDefaultName(StringRef Enumerator);

/// The generic intrinsics and those with one of \p Prefixes, by name.
std::vector<IntrinsicDef> readIntrinsics(RecordSet &Records,
                                         SignatureReader &Signatures,
                                         ArrayRef<std::string> Prefixes);

struct HostAttributes {
  /// The Attribute::AttrKind of each IR name.
  StringMap<StringRef> Kinds;
  /// The one that the host has for "never freed" on a result and on an
  /// argument. Empty where it has none.
  StringRef NeverFreedResultKind, NeverFreedArgumentKind;
};

HostAttributes readHostAttributes(RecordSet &Records);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_HOST_INTRINSICS_H
