//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes a function around a call that a rule matches, or nearly matches.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_RANDOMFOLDS_RANDOMCALL_H
#define ISEM_TEST_RANDOMFOLDS_RANDOMCALL_H

#include "Model/Model.h"
#include "Term/TypeBinding.h"
#include <random>

namespace llvm::isem {

struct Dice : std::mt19937_64 {
  using std::mt19937_64::mersenne_twister_engine;

  unsigned below(size_t End) { return (*this)() % End; }
  bool oneIn(unsigned Count) { return !below(Count); }
  template <typename Range> auto pick(const Range &From) {
    return *std::next(From.begin(), below(From.size()));
  }
  template <typename T> T pick(std::initializer_list<T> From) {
    return From.begin()[below(From.size())];
  }
  /// An edge of the type, a small number, or any bits.
  APInt pickNumber(ScalarType Type);
};

/// The text may be invalid, as a near miss often is.
std::string writeRandomCall(const Fold &Rule, const TypeBinding &Types,
                            const World &W, StringRef Name, Dice &Random);

} // namespace llvm::isem

#endif // ISEM_TEST_RANDOMFOLDS_RANDOMCALL_H
