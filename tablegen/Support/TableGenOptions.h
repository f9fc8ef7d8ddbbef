//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The options of TableGenMain, which keeps them to itself.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_TABLEGENOPTIONS_H
#define ISEM_TABLEGEN_SUPPORT_TABLEGENOPTIONS_H

#include "llvm/Support/CommandLine.h"

namespace llvm::isem {

template <typename T> cl::opt<T> &getOption(StringRef Name) {
  return *static_cast<cl::opt<T> *>(cl::getRegisteredOptions()[Name]);
}

inline cl::list<std::string> &getListOption(StringRef Name) {
  return *static_cast<cl::list<std::string> *>(
      cl::getRegisteredOptions()[Name]);
}

inline cl::opt<std::string> &getRootFile() {
  return *static_cast<cl::opt<std::string> *>(
      cl::SubCommand::getTopLevel().PositionalOpts.front());
}

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_TABLEGENOPTIONS_H
