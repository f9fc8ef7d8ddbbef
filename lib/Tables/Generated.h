//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Names the generated files of the target that ISEM_TARGET selects, and
/// includes the one that must come first.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_TABLES_GENERATED_H
#define ISEM_LIB_TABLES_GENERATED_H

#define ISEM_QUOTE(Text) #Text
#define ISEM_JOIN(Target, Suffix) ISEM_QUOTE(Target##Suffix)
#define ISEM_FILE_OF(Target, Suffix) ISEM_JOIN(Target, Suffix)
#define ISEM_GENERATED(Suffix) ISEM_FILE_OF(ISEM_TARGET, Suffix)

#define GET_NEW_INTRINSICS
#include ISEM_GENERATED(GenNewIntrinsics.inc)

#endif // ISEM_LIB_TABLES_GENERATED_H
