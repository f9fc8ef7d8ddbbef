//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the generated queries and corrections of effects are made of.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_EFFECTS_H
#define ISEM_LIB_RUNTIME_EFFECTS_H

#include "llvm/IR/Attributes.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/Support/ModRef.h"

namespace llvm::isem {

inline AttributeList setMemory(LLVMContext &C, AttributeList Attrs,
                               MemoryEffects Effects) {
  if (Effects == MemoryEffects::unknown())
    return Attrs.removeFnAttribute(C, Attribute::Memory);
  return Attrs.addFnAttribute(C, Attribute::getWithMemoryEffects(C, Effects));
}

inline AttributeList narrowMemory(LLVMContext &C, AttributeList Attrs,
                                  MemoryEffects Effects) {
  return setMemory(C, Attrs, Attrs.getMemoryEffects() & Effects);
}

inline bool isHandle(const Type &T, StringRef Name) {
  return T.isTargetExtTy() && T.getTargetExtName() == Name;
}

inline bool isGlobal(const Type &T, unsigned AddressSpace) {
  return T.isPointerTy() && T.getPointerAddressSpace() == AddressSpace;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_EFFECTS_H
