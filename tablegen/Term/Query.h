//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a guard can ask an analysis about a matched value.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_QUERY_H
#define ISEM_TABLEGEN_TERM_QUERY_H

#include "Term/Operator.h"

namespace llvm::isem {

struct Node;

struct Query {
  enum class Subject {
    /// An operand that the pattern does not look into.
    Leaf,
    Instruction,
    Either
  };

  StringRef Name;
  /// The answer's type and the subject's, as makeOperator reads them.
  StringRef Types;
  Subject Of;
  /// A C++ expression of the subject, A.
  StringRef Expression;
  /// Weakens \p Answer until it is true of \p Value. Null if the answer
  /// promises nothing that a proof can use.
  const Node *(*Fit)(Interpreter &, const Node *Answer, const Values &Value);
};

/// May be null.
const Query *findQuery(StringRef Name);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_QUERY_H
