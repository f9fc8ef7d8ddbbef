//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the values of a function of one block into a circuit, by the meanings.
/// It shares no code with the emitters, and sees no rule.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_RANDOMFOLDS_EVALUATEIR_H
#define ISEM_TEST_RANDOMFOLDS_EVALUATEIR_H

#include "Model/Model.h"
#include "Term/Interpreter.h"
#include "llvm/IR/Instructions.h"

namespace llvm::isem {

TypeFacts getFacts(const Type &Ty);
/// The intrinsic that \p Call calls. It must be one of the model's.
const IntrinsicInfo &getCallee(const Model &M, const CallInst &Call);

class IREvaluator {
public:
  IREvaluator(const Model &M, Interpreter &I, ArrayRef<Values> Arguments)
      : M(M), I(I), C(I.C), Arguments(Arguments) {}

  /// Each call of this is a use of its own, and so may see another undef.
  Values evaluate(const Value &V);
  /// A call that no meaning covers is an unknown function.
  Values call(const IntrinsicInfo &Callee, ArrayRef<Values> Operands,
              const TypeFacts &Type);

private:
  Values evaluateConstant(const Constant &V);
  Values compute(const Instruction &Inst, ArrayRef<Values> Operands);
  const Node *breaksFlags(const Instruction &Inst, ArrayRef<Scalar> Operands,
                          Scalar Result);

  const Model &M;
  Interpreter &I;
  Circuit &C;
  ArrayRef<Values> Arguments;
};

} // namespace llvm::isem

#endif // ISEM_TEST_RANDOMFOLDS_EVALUATEIR_H
