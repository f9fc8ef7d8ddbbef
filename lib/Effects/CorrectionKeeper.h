//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives the corrections to the calls that passes build after isem-annotate.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_EFFECTS_CORRECTIONKEEPER_H
#define ISEM_LIB_EFFECTS_CORRECTIONKEEPER_H

#include "Tables/EffectTable.h"
#include "llvm/ADT/Any.h"
#include "llvm/IR/ValueMap.h"

namespace llvm {
class CallBase;
class Module;
class PassInstrumentationCallbacks;
} // namespace llvm

namespace llvm::isem {

/// Returns whether that changed \p Call, a call of the intrinsic \p IID.
bool correctCall(CallBase &Call, IntrinsicID IID, const EffectTable &Effects);

/// LLVM gives each new declaration its own attributes. InstCombine may rebuild
/// a call on one and move it within a single run, so another pass would come
/// too late. The keeper acts as soon as a corrected call is replaced, and again
/// after each pass.
class CorrectionKeeper {
public:
  /// The keeper is idle until it is told to watch.
  static std::shared_ptr<CorrectionKeeper>
  create(PassInstrumentationCallbacks &PIC);

  /// \p M has just been corrected.
  void watch(Module &M, const EffectTable &Effects);

private:
  struct Events : ValueMapConfig<const Value *> {
    enum { FollowRAUW = false };
    using ExtraData = CorrectionKeeper *;
    static void onRAUW(ExtraData Keeper, const Value *Old, const Value *) {
      onDelete(Keeper, Old);
    }
    static void onDelete(ExtraData Keeper, const Value *) {
      if (Keeper->InFunctionPass)
        Keeper->findNewCalls();
    }
    static mutex_type *getMutex(ExtraData) { return nullptr; }
  };

  bool isWatched(const Any &IR) const;
  /// Corrects the new declarations. It changes no instruction, so it is safe in
  /// the middle of a pass.
  void findNewCalls();
  void correctNewCalls();

  Module *Watched = nullptr;
  const EffectTable *Effects = nullptr;
  /// Other passes may be in the middle of deleting a function.
  bool InFunctionPass = false;
  /// LLVM adds declarations at the end of a module.
  WeakVH LastFunction;
  SmallVector<WeakVH> Corrected;
  ValueMap<const Value *, bool, Events> KnownCalls{this};
  SmallVector<WeakVH> NewCalls;
};

} // namespace llvm::isem

#endif // ISEM_LIB_EFFECTS_CORRECTIONKEEPER_H
