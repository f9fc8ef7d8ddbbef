//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The types at which a rule is proved.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_PROVE_INSTANCES_H
#define ISEM_TOOLS_ISEM_PROVE_INSTANCES_H

#include "Term/Meaning.h"
#include "Term/TypeBinding.h"
#include "llvm/Support/Error.h"

namespace llvm::isem {

/// Each way to type \p Pattern so that every call in it is an overload that its
/// meaning lists. Fails if there are too many.
Expected<std::vector<TypeBinding>> getInstances(const Term &Pattern,
                                                const Meanings &Known);

Overload getOverload(const Term &Call, const TypeBinding &Types);

} // namespace llvm::isem

#endif // ISEM_TOOLS_ISEM_PROVE_INSTANCES_H
