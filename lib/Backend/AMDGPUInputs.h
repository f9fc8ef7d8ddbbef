//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The bodies of amdgpu-attributor's abstract attributes for implicit inputs
/// and registers, driven by the records. The backend's classes are private to
/// its file, so they are template parameters: CacheT is its InformationCache,
/// which has the members TM, getCodeObjectVersion and Semantics.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_BACKEND_AMDGPUINPUTS_H
#define ISEM_LIB_BACKEND_AMDGPUINPUTS_H

#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/Attributor.h"

namespace llvm::isem {

struct LoweringNeeds;

/// What takes a look at the whole module to find. It is found when first asked.
struct ModuleFacts {
  std::shared_ptr<const LoweringNeeds> Lowered;
};

/// Puts the records' questions to the function of one abstract attribute. Sets
/// of inputs are masks, in the order of the generated list of attributes.
class FunctionQueries {
public:
  template <typename CacheT>
  static FunctionQueries get(Attributor &A, const AbstractAttribute &AA) {
    auto &Cache = static_cast<CacheT &>(A.getInfoCache());
    const Function &F = *AA.getAssociatedFunction();
    return {A,
            AA,
            F,
            *Cache.TM.getSubtargetImpl(F),
            Cache.getCodeObjectVersion(),
            Cache.Semantics};
  }

  /// The inputs that the function promises not to use. A promise that its other
  /// attributes contradict does not count, and is removed.
  uint32_t takePromises() const;

  /// The bits of the records' inputs. A tree may have more of its own.
  static uint32_t getInputs();

  /// What the function needs whatever its body holds.
  uint32_t getInitialNeeds() const;

  /// The rest of its needs, on the Attributor's present assumptions.
  uint32_t
  getAssumedNeeds(function_ref<uint32_t(const Function &)> NeedsOfCallee) const;

  /// How many registers of the budget the function's intrinsics name. Empty if
  /// it may use any number; a bound that it cannot keep is then removed.
  std::optional<unsigned> takeRegisterBound() const;

  Attributor &A;
  const AbstractAttribute &AA;
  const Function &F;
  const MCSubtargetInfo &STI;
  unsigned CodeObjectVersion;
  ModuleFacts &OfModule;
};

/// For an attribute whose state has a bit set for each input that is unused.
template <typename CacheT, typename AAT>
void initializeInputs(Attributor &A, AAT &AA) {
  FunctionQueries Queries = FunctionQueries::get<CacheT>(A, AA);
  AA.addKnownBits(Queries.takePromises());
  AA.removeAssumedBits(Queries.getInitialNeeds());
}

/// The same beside hand-written code, whose word on promises counts only where
/// it is more cautious. The result does the work when it goes out of scope.
template <typename CacheT, typename AAT>
[[nodiscard]] auto addInitialNeeds(Attributor &A, AAT &AA) {
  auto Add = [&A](AAT *AA) {
    FunctionQueries Queries = FunctionQueries::get<CacheT>(A, *AA);
    AA->removeKnownBits(FunctionQueries::getInputs() & ~Queries.takePromises());
    AA->removeAssumedBits(Queries.getInitialNeeds());
  };
  return std::unique_ptr<AAT, decltype(Add)>(&AA, Add);
}

/// Returns whether the function has gained a need.
template <typename CacheT, typename AAT> bool addNeeds(Attributor &A, AAT &AA) {
  using Interface = std::remove_reference_t<decltype(AAT::createForPosition(
      AA.getIRPosition(), A))>;
  auto NeedsOfCallee = [&](const Function &Callee) -> uint32_t {
    const auto *Other = A.getAAFor<Interface>(AA, IRPosition::function(Callee),
                                              DepClassTy::REQUIRED);
    if (!Other || !Other->isValidState())
      return ~0U;
    // As in LLVM, a promise does not hide a callee's need from the callers.
    uint32_t Needs = ~Other->getAssumed();
    AA.removeKnownBits(Needs);
    return Needs;
  };

  uint32_t Before = AA.getAssumed();
  AA.removeAssumedBits(
      FunctionQueries::get<CacheT>(A, AA).getAssumedNeeds(NeedsOfCallee));
  return AA.getAssumed() != Before;
}

/// With no hand-written code, nothing shows an input of the tree's to be
/// unused.
template <typename CacheT, typename AAT>
ChangeStatus updateInputs(Attributor &A, AAT &AA) {
  AA.removeAssumedBits(~FunctionQueries::getInputs());
  return addNeeds<CacheT>(A, AA) ? ChangeStatus::CHANGED
                                 : ChangeStatus::UNCHANGED;
}

/// For an attribute whose state is either "uses no register" or a count.
/// Returns true if the function has no bound, which settles the attribute.
template <typename CacheT, typename AAT>
bool initializeRegisters(Attributor &A, AAT &AA) {
  std::optional<unsigned> Bound =
      FunctionQueries::get<CacheT>(A, AA).takeRegisterBound();
  if constexpr (std::is_base_of_v<BooleanState, AAT>) {
    if (Bound == 0U)
      return false;
  } else if (Bound) {
    AA.takeAssumedMaximum(*Bound);
    return false;
  }
  AA.indicatePessimisticFixpoint();
  return true;
}

} // namespace llvm::isem

#endif // ISEM_LIB_BACKEND_AMDGPUINPUTS_H
