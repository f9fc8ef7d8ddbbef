//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lists the targets of one plugin. The build writes their names to
/// Targets.def.
///
//===----------------------------------------------------------------------===//

#include "Tables.h"

#define ISEM_LINKED_TARGET(Target) ISEM_DECLARE_TABLES(Target)
#include "Targets.def"
#undef ISEM_LINKED_TARGET

using namespace llvm;

ArrayRef<isem::TargetTables> isem::getAllTables() {
  static const TargetTables All[] = {
#define ISEM_LINKED_TARGET(Target)                                             \
  {Target::getInputTable(), Target::getEffectTable(), Target::getFoldTable(),  \
   Target::getCallTable()},
#include "Targets.def"
#undef ISEM_LINKED_TARGET
  };
  return All;
}
