//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Whether the machine code of a snippet keeps the promises inferred for it.
///
//===----------------------------------------------------------------------===//

#include "Snippets.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

/// What the kernel's metadata tells the runtime to put at \p Offset.
static StringRef findArgumentKind(StringRef Assembly, unsigned Offset) {
  bool IsHere = false;
  for (StringRef Line : split(Assembly, '\n')) {
    auto [Key, Value] = Line.ltrim(" -").split(':');
    if (Key == ".offset")
      IsHere = Value.trim() == utostr(Offset);
    else if (Key == ".value_kind" && IsHere)
      return Value.trim();
  }
  return "";
}

Expected<Observation>
isem::audit::selectWithoutPromises(Selector &Backend, const Trial &T,
                                   const Module &Inferred,
                                   SmallVectorImpl<char> *Assembly) {
  std::unique_ptr<Module> M = CloneModule(Inferred);
  // Callees keep theirs, or the calls would pass every input on.
  for (const ImplicitInput &Input : T.R.Needs.Inputs)
    M->getFunction(ProbeName)->removeFnAttr(Input.Attribute);
  return Backend.select(T, *M, /*Call=*/nullptr, Assembly);
}

Expected<BrokenPromise>
isem::audit::findBrokenPromise(Selector &Backend, const Trial &T,
                               const Module &Inferred,
                               const Observation &Uses) {
  const Records &R = T.R;
  SmallString<0> Assembly;
  Expected<Observation> Final =
      Backend.select(T, *CloneModule(Inferred), /*Call=*/nullptr, &Assembly);
  if (!Final)
    return Final.takeError();

  InputMask Promised = Final->Promised;
  if (T.In.InKernel)
    Promised &= ~R.Needs.getInputsWith(&ImplicitInput::AlwaysInEntry);
  InputMask Base = R.Needs.getInputsWith(&ImplicitInput::HoldsHiddenArguments);
  bool ReadsHidden = false;
  for (InputMask Shared : Uses.Reads) {
    if (Shared && !(Shared & ~Promised))
      return BrokenPromise{Shared, "reads " + R.spell(Shared, " or ")};
    ReadsHidden |= (Shared & Base) != 0;
  }
  if (InputMask Broken = Final->ServesCasts & Promised)
    return BrokenPromise{Broken, "casts a pointer that needs " +
                                     R.spell(Broken, " and ")};

  std::optional<unsigned> Offset =
      ReadsHidden && Uses.AddedLoad ? Uses.AddedLoad : T.I.HiddenOffset;
  if (!T.In.InKernel || !Offset)
    return BrokenPromise();
  SmallString<0> Plain;
  if (Error E = selectWithoutPromises(Backend, T, Inferred, &Plain).takeError())
    return E;
  StringRef Kind = findArgumentKind(Plain, *Offset);
  if (Kind == "hidden_none" || Kind == findArgumentKind(Assembly, *Offset))
    return BrokenPromise();
  return BrokenPromise{
      Base, ("loads " + Kind + " at offset " + Twine(*Offset)).str()};
}
