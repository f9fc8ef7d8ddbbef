//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computes again, next to an access, the handle or pointer for one place.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_REBUILD_H
#define ISEM_LIB_RESOURCEREPAIR_REBUILD_H

#include "Carrier.h"

namespace llvm::isem {

class Rebuilder {
public:
  Rebuilder(const PlaceAnalysis &Places, const ResourceRules &Rules,
            Carrier &Parts)
      : Places(Places), Rules(Rules), Parts(Parts), B(Parts.getBuilder()) {}

  /// Gives \p U the value that it has where it points to \p P.
  void rebuild(Use &U, const Place &P);

private:
  CallInst *repeat(const CallBase &Source, ArrayRef<Value *> Arguments);
  Value *buildHandle(Value &V, const Place &P);
  Value *buildPointer(Value &V, const Place &P);
  Value *addOffset(Value *Pointer, Value &V, const Place &P);

  const PlaceAnalysis &Places;
  const ResourceRules &Rules;
  Carrier &Parts;
  IRBuilderBase &B;
};

/// Adds \p Count times the size of \p Unit to \p Pointer. The count is the
/// index of an array of one unit, which means the same to a backend that scales
/// it by the unit, by the array, or not at all.
Value *createArrayOffset(IRBuilderBase &B, Value *Pointer, Type *Unit,
                         Value *Count);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_REBUILD_H
