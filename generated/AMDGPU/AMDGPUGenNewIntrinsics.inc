/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* AMDGPU new intrinsics                                                      *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from AMDGPUSemantics.td. For a plugin only: it gives
// IDs to the intrinsics that the installed LLVM lacks, and recognizes them by
// name and type. Include GET_NEW_INTRINSICS before any other generated file.

#ifdef GET_NEW_INTRINSICS
#undef GET_NEW_INTRINSICS

#include "llvm/IR/Function.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsR600.h"

namespace llvm::isem::AMDGPU {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

inline Intrinsic::ID resolveIntrinsic(const Function &F) {
  return F.getIntrinsicID();
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_NEW_INTRINSICS

