//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a backend demands of the accesses to a resource. See
/// defs/isem/Resources.td.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EFFECTS_RESOURCES_H
#define ISEM_TABLEGEN_EFFECTS_RESOURCES_H

#include "Target/TargetInfo.h"

namespace llvm::isem {

inline constexpr StringLiteral AccessDemandNames[] = {
    "OneOffset",        "ConstantField", "ConstantIndex",      "IndexInBytes",
    "WholeOrComponent", "PlainScalars",  "WholeArrayElements", "IndexInRows"};

/// One demand that one record states.
struct AccessDemand {
  /// The name of the def, or of its class.
  std::string Name;
  /// The argument of IndexInRows.
  unsigned Bytes = 0;
  std::vector<std::string> HandleTypes;
  std::vector<unsigned> AddressSpaces;
  std::string Reason;
  Origin Where;
};

struct HandleMaker {
  const IntrinsicInfo *Intrinsic = nullptr;
  unsigned IndexOperand = 0;
  /// One of these two marks an index as non-uniform.
  const IntrinsicInfo *MarkCall = nullptr;
  std::optional<unsigned> MarkOperand;
  std::string Reason;
  Origin Where;
};

struct WidenedInteger {
  unsigned Bits = 0;
  std::string Reason;
  Origin Where;
};

struct ResourceModel {
  std::vector<AccessDemand> Demands;
  /// The address spaces whose globals are resources.
  std::vector<unsigned> AddressSpaces;
  std::vector<HandleMaker> HandleMakers;
  std::vector<WidenedInteger> Widened;
};

ResourceModel readResources(RecordSet &Records, const TargetInfo &M);

/// The queries of -gen-effects that the resource repair asks.
void emitResourceQueries(const ResourceModel &Resources, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EFFECTS_RESOURCES_H
