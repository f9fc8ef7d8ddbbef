//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The classes that records are written in. docs/schema.md and docs/folds.md
// describe them.
//
//===----------------------------------------------------------------------===//

#ifndef ISEM_SCHEMA_TD
#define ISEM_SCHEMA_TD

include "llvm/IR/Intrinsics.td"
include "llvm/IR/Attributes.td"

include "isem/Common.td"
include "isem/Conditions.td"
include "isem/Target.td"
include "isem/Inputs.td"
include "isem/Semantics.td"
include "isem/Tables.td"
include "isem/Resources.td"
include "isem/Folds.td"
include "isem/Families.td"
include "isem/Operators.td"
include "isem/Meanings.td"
include "isem/GenericMeanings.td"
include "isem/Results.td"
include "isem/Accesses.td"
include "isem/Operands.td"
include "isem/Backend.td"
include "isem/ConstantFolder.td"
include "isem/Audit.td"

#endif // ISEM_SCHEMA_TD
