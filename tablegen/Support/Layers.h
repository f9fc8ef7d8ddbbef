//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one rule by which records meet. A fork's statement replaces the
/// project's on the same subject and topic, and two answers in one layer are an
/// error.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_LAYERS_H
#define ISEM_TABLEGEN_SUPPORT_LAYERS_H

#include "Support/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm::isem {

/// Decides between the statements of one layer.
enum class Strength { Default, Plain, Override };

inline std::pair<Layer, Strength> getRank(const Origin &Where, Strength Force) {
  return {Where.getLayer(), Force};
}

/// One answer that one record gives.
struct Statement {
  /// In words, as in "the <Topic> of <Subject>".
  std::string Subject, Topic;
  Origin Where;
  /// As a record would write it. Empty if it is too long to quote.
  std::string Answer = {};
  Strength Force = Strength::Plain;
  /// Needs add up, so only an override replaces one.
  bool IsNeed = false;
  /// Ends the error if it conflicts with an earlier one.
  StringRef Cure = "";
};

struct Replacement {
  Statement Ours, Theirs;
};

class Layers {
public:
  enum class Agreement { Same, AddUp, Conflict };
  enum class Outcome { Dropped, Stands, ReplacesAnother };

  explicit Layers(FindingList &Found) : Found(Found) {}

  /// Reports each conflict, and drops its later side. \p Compare is asked about
  /// two of \p All that share subject and topic. Without it, they conflict
  /// unless they quote the same answer.
  std::vector<Outcome>
  resolve(ArrayRef<Statement> All,
          function_ref<Agreement(size_t, size_t)> Compare = nullptr);

  /// Erases the \p Items that do not count.
  template <typename T, typename DescribeFn>
  void settle(std::vector<T> &Items, DescribeFn Describe) {
    std::vector<Outcome> Outcomes =
        resolve(to_vector_of<Statement, 0>(map_range(Items, Describe)));
    std::vector<T> Kept;
    for (auto [Item, Result] : zip_equal(Items, Outcomes))
      if (Result != Outcome::Dropped)
        Kept.push_back(std::move(Item));
    Items = std::move(Kept);
  }

  /// For \p Items that each speak of a list of \p Subjects. It erases the
  /// subjects for which an item does not count.
  template <typename T, typename S, typename DescribeFn>
  void settleEach(std::vector<T> &Items, std::vector<S> T::*Subjects,
                  DescribeFn Describe) {
    std::vector<std::pair<T *, S>> Pairs;
    for (T &Item : Items)
      for (S &Subject : std::exchange(Item.*Subjects, {}))
        Pairs.emplace_back(&Item, std::move(Subject));
    settle(Pairs, [&](const auto &P) { return Describe(*P.first, P.second); });
    for (auto &[Item, Subject] : Pairs)
      (Item->*Subjects).push_back(std::move(Subject));
  }

  /// Each of the project's statements that one of the fork's has replaced.
  std::vector<Replacement> Replacements;

private:
  FindingList &Found;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_LAYERS_H
