//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The processor and code object version that a question is about.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_QUERY_SETTING_H
#define ISEM_TOOLS_ISEM_QUERY_SETTING_H

#include "Model/Model.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/Error.h"

namespace llvm::isem::query {

class Setting {
public:
  /// Each may be left open. Fails if the target does not have one of them.
  static Expected<Setting> create(const Model &M, StringRef Processor,
                                  ArrayRef<std::string> Features,
                                  std::optional<unsigned> CodeObject);

  /// What is left to ask of \p C here. Empty if it cannot hold.
  std::optional<Condition> narrow(const Condition &C) const;
  /// \p I with only the facts that can hold here.
  IntrinsicInfo narrow(const IntrinsicInfo &I) const;

  /// The hidden arguments that can be read here through the result of \p I,
  /// each with only the versions that are still possible.
  std::vector<HiddenArgument> getHiddenArguments(const Model &M,
                                                 const IntrinsicInfo &I) const;

  /// As in "gfx900, code object 5". Empty if all is left open.
  std::string describe() const;

private:
  Truth ask(const Atom &Test) const;

  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::optional<unsigned> CodeObject;
};

} // namespace llvm::isem::query

#endif // ISEM_TOOLS_ISEM_QUERY_SETTING_H
