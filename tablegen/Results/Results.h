//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What is known of a result. See defs/isem/Results.td.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_RESULTS_RESULTS_H
#define ISEM_TABLEGEN_RESULTS_RESULTS_H

#include "Target/TargetInfo.h"
#include "Term/Meaning.h"
#include "llvm/ADT/FloatingPointMode.h"

namespace llvm::isem {

struct TermScope;

/// It has one of Bounds, Never and BackendBound.
struct ResultFact {
  const IntrinsicInfo *Callee = nullptr;
  const Fact *Stated = nullptr;
  /// Those that the meanings list and the fact allows. If there are none, the
  /// fact is waived and is about every overload.
  std::vector<Overload> Overloads;
  std::string Waiver;

  std::optional<Definition> Bounds;
  /// The operands that must be constants.
  std::vector<unsigned> Literals;
  bool IsOnlyInCodeGen = false;

  FPClassTest Never = fcNone;
  bool IsCanonical = false;
  /// The classes that operands must be known not to be in.
  std::vector<std::pair<unsigned, FPClassTest>> Given;

  /// A C++ expression.
  std::string BackendBound;
};

/// The groups come before their parts.
inline constexpr std::pair<StringLiteral, FPClassTest> FloatClassNames[] = {
    {"fcNegative", fcNegative},
    {"fcPositive", fcPositive},
    {"fcNan", fcNan},
    {"fcInf", fcInf},
    {"fcNormal", fcNormal},
    {"fcSubnormal", fcSubnormal},
    {"fcZero", fcZero},
    {"fcSNan", fcSNan},
    {"fcNegInf", fcNegInf},
    {"fcPosInf", fcPosInf},
    {"fcNegNormal", fcNegNormal},
    {"fcPosNormal", fcPosNormal},
    {"fcNegSubnormal", fcNegSubnormal},
    {"fcPosSubnormal", fcPosSubnormal},
    {"fcNegZero", fcNegZero},
    {"fcPosZero", fcPosZero}};

/// The function of Runtime/Bounds.h that works out \p Op. Empty if none does.
StringRef getBoundsFunction(const TermOperator &Op);
/// The parameter of \p D that has the element of \p T, which is not fixed.
const Term *findParameterLike(const Term &T, const Definition &D);

std::vector<ResultFact> readResults(RecordSet &Records, TermScope &Scope,
                                    const Meanings &Known);
void emitResults(const TargetInfo &M, ArrayRef<ResultFact> Facts,
                 raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_RESULTS_RESULTS_H
