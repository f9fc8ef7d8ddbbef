//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the dags of a Fold record into a pattern and expressions.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLDPARSER_H
#define ISEM_TABLEGEN_FOLDS_FOLDPARSER_H

#include "Model/ModelBuilder.h"

namespace llvm::isem {

/// Checks form, arity and names. FoldTypes.h checks the types afterwards.
class FoldParser {
public:
  explicit FoldParser(ModelBuilder &Builder);

  /// The result is of use only if \p Reader is still ok.
  Fold parse(RecordReader &Reader);

private:
  /// The state of parsing one rule.
  struct Context {
    RecordReader &Reader;
    Fold &Rule;
    DagBudget Budget;
  };

  Term parsePattern(const Init *Value, StringRef Name, Context &C,
                    unsigned Depth);
  Term parseWrapper(const DagInit &Dag, RecordReader &Wrapper, Context &C,
                    unsigned Depth);
  Term parseCall(const DagInit &Dag, const Record &Callee, Context &C,
                 unsigned Depth);
  Term parseExpression(const Init *Value, StringRef Name, Context &C,
                       unsigned Depth);
  Term parseOperation(const DagInit &Dag, Context &C, unsigned Depth);
  void parseResult(const DagInit &Dag, Context &C);

  ModelBuilder &Builder;
  DenseMap<const Record *, const Helper *> Helpers;
  DenseMap<const Record *, const TermOperator *> Instructions;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLDPARSER_H
