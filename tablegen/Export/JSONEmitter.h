//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the model, or a part of it, as JSON.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EXPORT_JSONEMITTER_H
#define ISEM_TABLEGEN_EXPORT_JSONEMITTER_H

#include "Model/Model.h"
#include "llvm/Support/JSON.h"

namespace llvm::isem {

/// \p Bytes as the valid UTF-8 that JSON needs.
std::string toText(StringRef Bytes);

class JSONEmitter {
public:
  JSONEmitter(const Model &M, json::OStream &J) : M(M), J(J) {}

  /// The whole model, as one object.
  void emit();

  // These write fields of an object that is open.
  void emitLocation(const Origin &Where);
  void emitIntrinsic(const IntrinsicInfo &I);
  void emitHiddenArgument(const HiddenArgument &A);
  void emitFold(const Fold &Rule);
  void emitCondition(const Condition &C);

  template <typename Range, typename Fn>
  void objects(StringRef Key, const Range &Items, Fn EmitFields) {
    J.attributeArray(Key, [&] {
      for (const auto &Item : Items)
        J.object([&] { EmitFields(Item); });
    });
  }

private:
  void emitInputs(StringRef Key, InputMask Mask);
  void emitFact(const Fact &F);
  void emitProperties(const Properties &P);
  void emitTarget();
  void emitAuditPlan();

  const Model &M;
  json::OStream &J;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EXPORT_JSONEMITTER_H
