//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the records of defs/isem/Resources.td.
///
//===----------------------------------------------------------------------===//

#include "Effects/Resources.h"
#include "Support/RecordSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

static void readDemands(RecordReader &Reader, ResourceModel &Resources) {
  AccessDemand Demand;
  Demand.Reason = Reader.getText("Reason");
  Demand.Where = Reader.getOrigin();
  if (Reader.is("HandleDemands"))
    Demand.HandleTypes = Reader.getWords("Types");
  else
    Demand.AddressSpaces = Reader.getInts("AddressSpaces", 0, (1 << 24) - 1);
  if (Reader.ok() && Demand.HandleTypes.empty() && Demand.AddressSpaces.empty())
    Reader.error("the record names no handle type and no address space");
  append_range(Resources.AddressSpaces, Demand.AddressSpaces);

  for (const Record *Def : Reader.getRecords("Demands")) {
    RecordReader Part(*Def, Reader);
    const auto *Name = find_if(AccessDemandNames,
                               [&](StringRef Name) { return Part.is(Name); });
    if (Name == std::end(AccessDemandNames)) {
      Part.error("'" + Part.getSpelling() + "' is not a demand of the schema");
      continue;
    }
    Demand.Name = *Name;
    Demand.Bytes = Part.is("IndexInRows") ? Part.getInt("Bytes", 1, 4096) : 0;
    if (Demand.Bytes && !isPowerOf2_32(Demand.Bytes))
      Part.error("the size of a row must be a power of two");
    Resources.Demands.push_back(Demand);
  }
}

/// The operand that \p Field names, which must be an integer of \p Width bits.
static unsigned readResourceOperand(RecordReader &Reader, StringRef Field,
                                    const IntrinsicInfo &I, unsigned Width) {
  const Record *Def = Reader.getRecord(Field);
  if (!Def)
    return 0;
  int Index = int(RecordReader(*Def, Reader).getInt("Value", 1, INT16_MAX));
  const TypeSpec *Type = I.Sig.at(Index);
  if (!Type || I.Sig.getFacts(*Type).getIntWidth() != Width)
    Reader.error(
        formatv("{} of {} is not an i{}", spellIndex(Index), I.Name, Width));
  return Index - 1;
}

static bool takesAndReturnsIndex(const Signature &Sig) {
  return Sig.Overloads.empty() && Sig.Params.size() == 1 && Sig.at(0) &&
         Sig.Results[0].Facts.spell() == "i32" &&
         Sig.Params[0].Facts.spell() == "i32";
}

static void readMark(const TargetInfo &M, RecordReader &Mark,
                     HandleMaker &Maker) {
  if (Mark.is("MarkedByFlag")) {
    Maker.MarkOperand = readResourceOperand(Mark, "Flag", *Maker.Intrinsic, 1);
    return;
  }
  if (const Record *Callee = Mark.getRecord("Callee"))
    Maker.MarkCall = M.findIntrinsic(*Callee, Mark);
  if (Maker.MarkCall &&
      (Maker.MarkCall->IsNew || !takesAndReturnsIndex(Maker.MarkCall->Sig)))
    Mark.error(Maker.MarkCall->Name +
               " must be an intrinsic of LLVM that takes and returns an i32");
}

static void readHandleMakers(const TargetInfo &M, RecordReader &Reader,
                             std::vector<HandleMaker> &Makers) {
  for (const Record *Def : Reader.getRecords("Intrinsics")) {
    HandleMaker Maker;
    Maker.Intrinsic = M.findIntrinsic(*Def, Reader);
    const Record *MarkDef = Reader.getRecord("Mark");
    if (!Maker.Intrinsic || !MarkDef)
      continue;
    Maker.Reason = Reader.getText("Reason");
    Maker.Where = Reader.getOrigin();
    Maker.IndexOperand =
        readResourceOperand(Reader, "Index", *Maker.Intrinsic, 32);
    RecordReader Mark(*MarkDef, Reader);
    readMark(M, Mark, Maker);
    if (Reader.ok())
      Makers.push_back(std::move(Maker));
  }
}

/// Other demands add up, but a row has one size.
static void settleRowSizes(std::vector<AccessDemand> &Demands,
                           Layers &Resolver) {
  auto Describe = [](const AccessDemand &D, const Twine &Subject) {
    return Statement{Subject.str(),   D.Name,
                     D.Where,         formatv("{}<{}>", D.Name, D.Bytes),
                     Strength::Plain, /*IsNeed=*/!D.Bytes};
  };
  Resolver.settleEach(Demands, &AccessDemand::HandleTypes, Describe);
  Resolver.settleEach(Demands, &AccessDemand::AddressSpaces,
                      [&](const AccessDemand &D, unsigned Space) {
                        return Describe(D, "address space " + Twine(Space));
                      });
  erase_if(Demands, [](const AccessDemand &D) {
    return D.HandleTypes.empty() && D.AddressSpaces.empty();
  });
}

ResourceModel isem::readResources(RecordSet &Records, const TargetInfo &M) {
  ResourceModel Resources;
  for (RecordReader &Reader : Records.read("AccessDemands"))
    readDemands(Reader, Resources);
  settleRowSizes(Resources.Demands, Records.Resolver);
  sort(Resources.AddressSpaces);
  Resources.AddressSpaces.erase(unique(Resources.AddressSpaces),
                                Resources.AddressSpaces.end());
  for (RecordReader &Reader : Records.read("MakesHandle"))
    readHandleMakers(M, Reader, Resources.HandleMakers);
  Records.Resolver.settle(Resources.HandleMakers, [](const HandleMaker &Maker) {
    return Statement{Maker.Intrinsic->Name, "MakesHandle", Maker.Where};
  });
  for (RecordReader &Reader : Records.read("WidensInteger"))
    Resources.Widened.push_back({unsigned(Reader.getInt("Bits", 2, 31)),
                                 std::string(Reader.getText("Reason")),
                                 Reader.getOrigin()});
  return Resources;
}
