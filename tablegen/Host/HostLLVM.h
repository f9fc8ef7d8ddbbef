//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the generator knows of LLVM's versions: the one that it was compiled
/// against, and the one whose .td files it reads.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_HOST_HOSTLLVM_H
#define ISEM_TABLEGEN_HOST_HOSTLLVM_H

#include "Support/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ModRef.h"

namespace llvm {
class Record;
} // namespace llvm

namespace llvm::isem {

/// Finds the version of the LLVM on the include path, and defines the macros
/// that records test. Call it between parsing the options and the records.
void defineHostMacros();

/// Finds the tests of a macro that looks like one of those, and is not.
FindingList checkHostMacros(const RecordSet &Records);

/// The major version of the LLVM whose .td files are read.
unsigned getHostVersion();

/// Whether that LLVM may have intrinsics that the records have not met.
bool isHostNewerThanRecords();

/// Whether that LLVM's Intrinsics.td defines the class \p Name.
bool hostHasClass(StringRef Name);

/// Whether the output is for a backend, which -DISEM_IN_TREE says.
bool isInTree();
/// Whether that backend asks the records' tables: -DISEM_TREE_HAS_TABLES.
bool treeHasTables();

/// The field of an LLVMType that holds the index of the overloaded type from
/// which it follows. Empty if it follows from none.
StringRef getOverloadIndexField(const Record &Type);

/// The enumerator of Triple::ArchType for an architecture of a triple.
StringRef getArchEnumerator(StringRef Architecture);

struct MemoryLocationName {
  IRMemLocation Location;
  StringLiteral Enumerator;
  StringLiteral InIR;
};

/// Every location but Other, which is the default.
ArrayRef<MemoryLocationName> getMemoryLocations();

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_HOST_HOSTLLVM_H
