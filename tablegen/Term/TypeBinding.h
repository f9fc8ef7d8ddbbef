//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives fixed types to the type variables of a term.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_TYPEBINDING_H
#define ISEM_TABLEGEN_TERM_TYPEBINDING_H

#include "Term/Term.h"

namespace llvm::isem {

/// The types of one use of a rule or definition.
class TypeBinding {
public:
  /// False if \p Type cannot be \p Fixed, or has been bound to another.
  bool bind(const TermType &Type, const TypeFacts &Fixed);
  /// Binds the result, which comes first in \p Fixed, and the parameters.
  bool bind(const Definition &D, ArrayRef<TypeFacts> Fixed);
  /// The element is empty if it is not known yet. An open shape is scalar.
  TypeFacts get(const TermType &Type) const;
  /// Whether each cast in \p Root gets widths that it allows.
  bool allowsCasts(const Term &Root) const;

private:
  std::map<unsigned, TypeFacts> Elements;
  std::map<unsigned, unsigned> Shapes;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_TYPEBINDING_H
