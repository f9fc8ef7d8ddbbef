//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads promises from attributes.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Needs.h"

using namespace llvm;
using namespace llvm::isem;

StringRef isem::getInputName(StringRef Attribute) {
  StringRef Name = Attribute.split("-no-").second;
  return Name.empty() ? Attribute : Name;
}

std::optional<RegisterBounds> RegisterBounds::parse(StringRef Text) {
  auto [First, Second] = Text.split(',');
  RegisterBounds Bounds;
  if (First.trim().getAsInteger(0, Bounds.Min) ||
      (!Second.trim().empty() &&
       Second.trim().getAsInteger(0, Bounds.Max.emplace())))
    return std::nullopt;
  return Bounds;
}

Promise PromiseReader::read(AttributeList Attrs) {
  AttributeSet Set = Attrs.getFnAttrs();
  if (!Set.hasAttributes())
    return {};
  auto [Entry, IsNew] = Cache.try_emplace(Set);
  Promise &P = Entry->second;
  if (!IsNew)
    return P;

  for (auto [Bit, Name] : enumerate(Table.InputAttributes))
    P.Mask |= InputMask(Set.hasAttribute(Name)) << Bit;
  if (std::optional<RegisterBounds> Bounds = RegisterBounds::parse(
          Set.getAttribute(Table.Registers.Attribute).getValueAsString())) {
    P.Mask |= AnyRegisters;
    P.Registers = Bounds->Min;
  }
  return P;
}
