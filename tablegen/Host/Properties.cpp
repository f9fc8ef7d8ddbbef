//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Derives attributes from an intrinsic's properties in the way LLVM does.
///
//===----------------------------------------------------------------------===//

#include "Host/Properties.h"
#include "Host/HostLLVM.h"
#include "Model/RecordReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

static constexpr AttributeName NoUnwind = {"", "NoUnwind", "nounwind"};

static constexpr AttributeName FunctionAttributes[] = {
    {"IntrCold", "Cold", "cold"},
    {"IntrConvergent", "Convergent", "convergent"},
    {"IntrNoCallback", "NoCallback", "nocallback"},
    {"IntrNoCreateUndefOrPoison", "NoCreateUndefOrPoison",
     "nocreateundeforpoison"},
    {"IntrNoDuplicate", "NoDuplicate", "noduplicate"},
    {"IntrNoFree", "NoFree", "nofree"},
    {"IntrNoMerge", "NoMerge", "nomerge"},
    {"IntrNoReturn", "NoReturn", "noreturn"},
    {"IntrNoSync", "NoSync", "nosync"},
    {"IntrSpeculatable", "Speculatable", "speculatable"},
    {"IntrStrictFP", "StrictFP", "strictfp"},
    {"IntrWillReturn", "WillReturn", "willreturn"}};

static constexpr AttributeName ValueAttributes[] = {
    {"Align", "Alignment", "align"},
    {"Dereferenceable", "Dereferenceable", "dereferenceable"},
    {"ImmArg", "ImmArg", "immarg"},
    {"NoAlias", "NoAlias", "noalias"},
    {"NoCapture", "Captures", "captures"},
    {"NoUndef", "NoUndef", "noundef"},
    {"NonNull", "NonNull", "nonnull"},
    {"Range", "Range", "range"},
    {"ReadNone", "ReadNone", "readnone"},
    {"ReadOnly", "ReadOnly", "readonly"},
    {"Returned", "Returned", "returned"},
    {"WriteOnly", "WriteOnly", "writeonly"}};

const AttributeName *isem::getValueAttribute(const Property &P) {
  const auto *Found = find_if(ValueAttributes, [&](const AttributeName &A) {
    return A.PropertyName == P.Name;
  });
  return Found == std::end(ValueAttributes) ? nullptr : Found;
}

static MemoryEffects getAnyAccessTo(StringRef LocationName) {
  for (const MemoryLocationName &Known : getMemoryLocations())
    if (Known.Enumerator == LocationName)
      return {Known.Location, ModRefInfo::ModRef};
  return MemoryEffects::unknown();
}

/// The most that an intrinsic with \p P may do to memory.
static std::optional<MemoryEffects> getMemoryBound(const Property &P) {
  if (P.Name == "IntrRead" || P.Name == "IntrWrite") {
    MemoryEffects Bound = P.Name == "IntrRead" ? MemoryEffects::writeOnly()
                                               : MemoryEffects::readOnly();
    for (StringRef Name : P.Locations)
      Bound |= getAnyAccessTo(Name);
    return Bound;
  }
  return StringSwitch<std::optional<MemoryEffects>>(P.Name)
      .Case("IntrNoMem", MemoryEffects::none())
      .Case("IntrReadMem", MemoryEffects::readOnly())
      .Case("IntrWriteMem", MemoryEffects::writeOnly())
      .Case("IntrArgMemOnly", MemoryEffects::argMemOnly())
      .Case("IntrInaccessibleMemOnly", MemoryEffects::inaccessibleMemOnly())
      .Case("IntrInaccessibleMemOrArgMemOnly",
            MemoryEffects::inaccessibleOrArgMemOnly())
      .Case("IntrHasSideEffects", MemoryEffects::unknown())
      .Default(std::nullopt);
}

bool Property::isAboutMemory() const {
  return getMemoryBound(*this).has_value();
}

std::string isem::spellIndex(int Index) {
  if (Index <= 0)
    return Index ? "FnIndex" : "RetIndex";
  return formatv("ArgIndex<{}>", Index - 1);
}

std::string Property::spell() const {
  if (Name == "IntrRead" || Name == "IntrWrite")
    return formatv("{}<[{}]>", Name, join(Locations, ", "));
  if (!Index)
    return Name.str();
  std::string Text = formatv("{}<{}", Name, spellIndex(int(*Index)));
  for (int64_t Number : Numbers)
    Text += ", " + itostr(Number);
  return Text + ">";
}

Property isem::readProperty(const Record &Def, RecordReader &Owner) {
  RecordReader Reader(Def, Owner);
  Property P;
  P.Name = Reader.getSpelling();
  if (Def.getValue("ArgNo")) {
    P.Index = Reader.getInt("ArgNo", 0, UINT16_MAX);
    for (StringRef Field : {"Align", "Bytes", "Lower", "Upper"})
      if (Def.getValue(Field))
        P.Numbers.push_back(Reader.getInt(Field, INT64_MIN, INT64_MAX));
  } else if (Def.getValue("MemLoc")) {
    for (const Record *Location : Reader.getRecords("MemLoc"))
      P.Locations.push_back(Location->getName());
  }
  if (!isSymbol(P.Name) || !all_of(P.Locations, isSymbol))
    Reader.error("the name of a property must be an identifier");
  return P;
}

bool Properties::has(StringRef Name, std::optional<unsigned> Index) const {
  return any_of(List, [&](const Property &P) {
    return P.Name == Name && P.Index == Index;
  });
}

void Properties::set(StringRef Name, bool Present) {
  if (!Present)
    erase_if(List, [&](const Property &P) { return P.Name == Name; });
  else if (!has(Name))
    List.push_back({Name, std::nullopt, {}, {}});
}

MemoryEffects Properties::getMemory() const {
  MemoryEffects Effects = MemoryEffects::unknown();
  for (const Property &P : List)
    Effects &= getMemoryBound(P).value_or(MemoryEffects::unknown());
  // LLVM has no attribute for side effects outside memory.
  if (Effects.doesNotAccessMemory() && has("IntrHasSideEffects"))
    return MemoryEffects::unknown();
  return Effects;
}

std::vector<AttributeName> Properties::getFunctionAttributes() const {
  std::vector<AttributeName> Attributes;
  for (const AttributeName &Name : FunctionAttributes)
    if (has(Name.PropertyName))
      Attributes.push_back(Name);
  if (!has("Throws"))
    Attributes.push_back(NoUnwind);
  return Attributes;
}

bool Properties::hasSideEffects() const {
  return !getMemory().onlyReadsMemory() || has("Throws") ||
         !has("IntrWillReturn");
}

std::string isem::spellMemory(MemoryEffects Effects) {
  static constexpr StringLiteral Accesses[] = {"none", "read", "write",
                                               "readwrite"};

  ModRefInfo Default = Effects.getModRef(IRMemLocation::Other);
  SmallVector<std::string> Parts;
  if (isModOrRefSet(Default) || Effects.doesNotAccessMemory())
    Parts.push_back(Accesses[unsigned(Default)].str());
  for (auto [Location, Enumerator, Name] : getMemoryLocations())
    if (ModRefInfo Access = Effects.getModRef(Location); Access != Default)
      Parts.push_back((Name + ": " + Accesses[unsigned(Access)]).str());
  return join(Parts, ", ");
}
