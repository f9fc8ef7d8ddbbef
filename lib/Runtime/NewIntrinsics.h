//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recognizes and declares, by name, intrinsics that the host LLVM lacks.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_NEWINTRINSICS_H
#define ISEM_LIB_RUNTIME_NEWINTRINSICS_H

#include "llvm/IR/Function.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"

namespace llvm::isem {

inline bool isOverloadOf(const Function &F, StringRef Name) {
  StringRef Suffix = F.getName();
  return Suffix.consume_front(Name) && (Suffix.empty() || Suffix[0] == '.');
}

/// Lists the results and then the parameters, if F has that many of each.
inline bool getTypes(const Function &F, unsigned Results, unsigned Params,
                     SmallVectorImpl<Type *> &Types) {
  Types.clear();
  if (Results > 1 && F.getReturnType()->isStructTy())
    append_range(Types, F.getReturnType()->subtypes());
  else if (!F.getReturnType()->isVoidTy())
    Types.push_back(F.getReturnType());
  bool HasResults = Types.size() == Results;
  append_range(Types, F.getFunctionType()->params());
  return HasResults && F.arg_size() == Params;
}

inline FunctionType *getTypeOfCall(Type *Result, ArrayRef<Value *> Args) {
  SmallVector<Type *> Params;
  for (Value *Arg : Args)
    Params.push_back(Arg->getType());
  return FunctionType::get(Result, Params, /*isVarArg=*/false);
}

/// Overloads lists positions among the result and the parameters.
inline FunctionCallee declareByName(Module &M, StringRef Name, FunctionType *FT,
                                    ArrayRef<unsigned> Overloads) {
  SmallVector<Type *> Types;
  for (unsigned Position : Overloads)
    Types.push_back(FT->getContainedType(Position));
  // LLVM mangles the names of known intrinsics only, so borrow one.
  std::string Suffix =
      Intrinsic::getName(Intrinsic::fabs, Types, &M, FT)
          .substr(Intrinsic::getBaseName(Intrinsic::fabs).size());
  return M.getOrInsertFunction(Name.str() + Suffix, FT);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_NEWINTRINSICS_H
