//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The differences between the versions of LLVM that the library builds with.
/// It is in this folder because a fork's plugin needs it too.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_PLUGIN_TABLES_HOSTLLVM_H
#define ISEM_LIB_PLUGIN_TABLES_HOSTLLVM_H

#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Function.h"
#include "llvm/TargetParser/Triple.h"

#if LLVM_VERSION_MAJOR >= 22
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

namespace llvm::isem {

#if LLVM_VERSION_MAJOR >= 22
/// A triple, as TargetRegistry takes it.
inline const Triple &forRegistry(const Triple &TT) { return TT; }
/// A function, as the constructor of InstCombiner takes it.
inline Function &forCombiner(Function &F) { return F; }
#else
inline const std::string &forRegistry(const Triple &TT) { return TT.str(); }
inline bool forCombiner(Function &F) { return F.hasMinSize(); }
#endif

} // namespace llvm::isem

#endif // ISEM_LIB_PLUGIN_TABLES_HOSTLLVM_H
