/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DirectX new intrinsics                                                     *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from DirectXSemantics.td. For a plugin only: it gives
// IDs to the intrinsics that the installed LLVM lacks, and recognizes them by
// name and type. Include GET_NEW_INTRINSICS before any other generated file.

#ifdef GET_NEW_INTRINSICS
#undef GET_NEW_INTRINSICS

#include "llvm/IR/Function.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsDirectX.h"

namespace llvm::isem::DirectX {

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

} // namespace llvm::isem::DirectX

#endif // GET_NEW_INTRINSICS

