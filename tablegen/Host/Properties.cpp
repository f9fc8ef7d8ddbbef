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
#include "Support/RecordReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

static constexpr PropertyNames AllNames[] = {
    {Property::Cold, "IntrCold", "Cold", "cold"},
    {Property::Commutative, "Commutative"},
    {Property::Convergent, "IntrConvergent", "Convergent", "convergent"},
    {Property::NoCallback, "IntrNoCallback", "NoCallback", "nocallback"},
    {Property::NoCreateUndefOrPoison, "IntrNoCreateUndefOrPoison",
     "NoCreateUndefOrPoison", "nocreateundeforpoison"},
    {Property::NoDuplicate, "IntrNoDuplicate", "NoDuplicate", "noduplicate"},
    {Property::NoFree, "IntrNoFree", "NoFree", "nofree"},
    {Property::NoMerge, "IntrNoMerge", "NoMerge", "nomerge"},
    {Property::NoReturn, "IntrNoReturn", "NoReturn", "noreturn"},
    {Property::NoSync, "IntrNoSync", "NoSync", "nosync"},
    {Property::Speculatable, "IntrSpeculatable", "Speculatable",
     "speculatable"},
    {Property::StrictFP, "IntrStrictFP", "StrictFP", "strictfp"},
    {Property::Throws, "Throws"},
    {Property::WillReturn, "IntrWillReturn", "WillReturn", "willreturn"},
    {Property::SideEffects, "IntrHasSideEffects"},
    {Property::Align, "Align", "Alignment", "align"},
    {Property::ArgInfo, "ArgInfo"},
    {Property::Dereferenceable, "Dereferenceable", "Dereferenceable",
     "dereferenceable"},
    {Property::ImmArg, "ImmArg", "ImmArg", "immarg"},
    {Property::NoAlias, "NoAlias", "NoAlias", "noalias"},
    {Property::NoCapture, "NoCapture", "Captures", "captures"},
    {Property::NoFreeArgument, "NoFree"},
    {Property::NoFreeObj, "NoFreeObj"},
    {Property::NoUndef, "NoUndef", "NoUndef", "noundef"},
    {Property::NonNull, "NonNull", "NonNull", "nonnull"},
    {Property::Range, "Range", "Range", "range"},
    {Property::ReadNone, "ReadNone", "ReadNone", "readnone"},
    {Property::ReadOnly, "ReadOnly", "ReadOnly", "readonly"},
    {Property::Returned, "Returned", "Returned", "returned"},
    {Property::WriteOnly, "WriteOnly", "WriteOnly", "writeonly"}};

/// LLVM has a property for the lack of this attribute instead.
static constexpr PropertyNames NoUnwind = {Property::Other, "", "NoUnwind",
                                           "nounwind"};

const PropertyNames &isem::getNames(Property::Kind K) {
  return *find_if(AllNames, [&](const PropertyNames &N) { return N.K == K; });
}

const PropertyNames *isem::getValueAttribute(const Property &P) {
  if (!P.Index || P.K < Property::Align || getNames(P.K).Attribute.empty())
    return nullptr;
  return &getNames(P.K);
}

Property Property::get(Kind K, std::optional<unsigned> Index) {
  return {K, getNames(K).InRecords, Index, {}, {}};
}

Property Property::named(StringRef Name, std::optional<unsigned> Index) {
  for (const PropertyNames &N : AllNames)
    if (!Name.empty() && (Name == N.InRecords || Name == N.InIR))
      return get(N.K, Index);
  return {Other, Name, Index, {}, {}};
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
      .Default(std::nullopt);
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
  if (Name == "RangeSet") {
    SmallVector<std::string> Ranges;
    for (size_t At = 0; At + 1 < Numbers.size(); At += 2)
      Ranges.push_back(formatv("[{}, {}]", Numbers[At], Numbers[At + 1]));
    return Text + ", [" + join(Ranges, ", ") + "]>";
  }
  for (int64_t Number : Numbers)
    Text += ", " + itostr(Number);
  return Text + ">";
}

static void flatten(const Init *Value, SmallVectorImpl<int64_t> &Numbers) {
  if (const auto *Int = dyn_cast<IntInit>(Value))
    Numbers.push_back(Int->getValue());
  else if (const auto *List = dyn_cast<ListInit>(Value))
    for (const Init *Element : *List)
      flatten(Element, Numbers);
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
    if (P.Name == "RangeSet")
      for (const RecordVal &Field : Def.getValues())
        if (isa<ListInit>(Field.getValue()) && P.Numbers.empty())
          flatten(Field.getValue(), P.Numbers);
  } else if (Def.getValue("MemLoc")) {
    for (const Record *Location : Reader.getRecords("MemLoc"))
      P.Locations.push_back(Location->getName());
  }
  if (!isSymbol(P.Name) || !all_of(P.Locations, isSymbol))
    Reader.error("the name of a property must be an identifier");

  const auto *Known = find_if(
      AllNames, [&](const PropertyNames &N) { return N.InRecords == P.Name; });
  if (Known != std::end(AllNames)) {
    P.K = Known->K;
  } else if (std::optional<MemoryEffects> Bound = getMemoryBound(P)) {
    P.K = Property::Memory;
    P.Bound = *Bound;
  }
  return P;
}

bool Properties::has(Property::Kind K, std::optional<unsigned> Index) const {
  return any_of(
      List, [&](const Property &P) { return P.K == K && P.Index == Index; });
}

void Properties::set(Property::Kind K, bool Present) {
  if (!Present)
    erase_if(List, [&](const Property &P) { return P.K == K; });
  else if (!has(K))
    List.push_back(Property::get(K));
}

MemoryEffects Properties::getMemory() const {
  MemoryEffects Effects = MemoryEffects::unknown();
  for (const Property &P : List)
    Effects &= P.Bound;
  // LLVM has no attribute for side effects outside memory.
  if (Effects.doesNotAccessMemory() && has(Property::SideEffects))
    return MemoryEffects::unknown();
  return Effects;
}

std::vector<const PropertyNames *> Properties::getFunctionAttributes() const {
  std::vector<const PropertyNames *> Attributes;
  for (const PropertyNames &Names : AllNames)
    if (!Names.Attribute.empty() && has(Names.K))
      Attributes.push_back(&Names);
  if (!has(Property::Throws))
    Attributes.push_back(&NoUnwind);
  return Attributes;
}

bool Properties::hasSideEffects() const {
  return !getMemory().onlyReadsMemory() || has(Property::Throws) ||
         !has(Property::WillReturn);
}

/// In the order of ModRefInfo.
static constexpr StringLiteral Accesses[] = {"none", "read", "write",
                                             "readwrite"};

std::optional<MemoryEffects> isem::parseMemory(StringRef Text) {
  MemoryEffects Effects = MemoryEffects::none();
  for (StringRef Part : split(Text, ", ")) {
    StringRef Name = Part.contains(':') ? Part.split(':').first : "";
    const auto *Word = find(Accesses, Part.drop_front(Name.size()).ltrim(": "));
    if (Word == std::end(Accesses))
      return std::nullopt;
    auto Access = ModRefInfo(Word - Accesses);
    ArrayRef<MemoryLocationName> All = getMemoryLocations();
    const auto *Known = find_if(All, [&](auto &L) { return L.InIR == Name; });
    if (Name.empty())
      Effects = MemoryEffects(Access);
    else if (Known != All.end())
      Effects = Effects.getWithModRef(Known->Location, Access);
    else if (Name.starts_with("target_mem")) // LLVM 21 counts it as this.
      Effects |= MemoryEffects::inaccessibleMemOnly(Access);
    else
      return std::nullopt;
  }
  return Effects;
}

std::string isem::spellMemory(MemoryEffects Effects) {
  ModRefInfo Default = Effects.getModRef(IRMemLocation::Other);
  SmallVector<std::string> Parts;
  if (isModOrRefSet(Default) || Effects.doesNotAccessMemory())
    Parts.push_back(Accesses[unsigned(Default)].str());
  for (auto [Location, Enumerator, Name] : getMemoryLocations())
    if (ModRefInfo Access = Effects.getModRef(Location); Access != Default)
      Parts.push_back((Name + ": " + Accesses[unsigned(Access)]).str());
  return join(Parts, ", ");
}
