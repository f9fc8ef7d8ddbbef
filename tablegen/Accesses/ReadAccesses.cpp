//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the accesses, and checks them against each intrinsic.
///
//===----------------------------------------------------------------------===//

#include "Accesses/Accesses.h"
#include "Target/ReadFacts.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// The largest access has the widest integer type.
constexpr unsigned MaxBytes = 1 << 20;

/// The position in \p Names of the record's class.
static unsigned readChoice(RecordReader &Reader, ArrayRef<StringRef> Names) {
  const StringRef *Found =
      find_if(Names, [&](StringRef Name) { return Reader.is(Name); });
  if (Found != Names.end())
    return Found - Names.begin();
  Reader.error(Reader.getSpelling() + " is none of " + join(Names, ", "));
  return 0;
}

static void readPlace(Access &A, RecordReader &Place) {
  A.At = Access::Place(readChoice(Place, Access::PlaceNames));
  if (A.hasPointer())
    A.PlaceNumber = readOperand(Place, "Number", *A.Callee, TypeFacts::Pointer,
                                "a pointer");
  else if (A.At == Access::InBuffer)
    A.PlaceNumber = readOperand(Place, "Number", *A.Callee);
  else
    A.PlaceNumber = Place.getInt("Number", 0, maxUIntN(24));
}

static void readSize(Access &A, RecordReader &Size) {
  A.Covers = Access::Size(readChoice(Size, Access::SizeNames));
  if (A.Covers == Access::SizeOfOperand)
    A.SizeNumber = readOperand(Size, "Number", *A.Callee);
  else if (A.Covers == Access::BytesInOperand)
    A.SizeNumber = readImmediate(Size, "Number", *A.Callee);
  else if (A.Covers == Access::FixedBytes)
    A.SizeNumber = Size.getInt("Number", 1, MaxBytes);
  else if (A.Callee->Sig.Results.empty())
    Size.error(A.Callee->Name + " has no result to take the size of");
}

static void readTrait(Access &A, RecordReader &Trait) {
  if (Trait.is("VolatileIfBit")) {
    if (A.VolatileIf)
      Trait.error("an access takes one VolatileIfBit");
    unsigned Operand = readImmediate(Trait, "Operand", *A.Callee);
    if (!Trait.ok())
      return;
    const Signature &Sig = A.Callee->Sig;
    unsigned Width = std::min(
        Sig.getFacts(Sig.Params[Operand]).getIntWidth().value_or(64), 64U);
    A.VolatileIf = {Operand, unsigned(Trait.getInt("Position", 0, Width - 1))};
  } else if (Trait.is("InfersSpaces")) {
    A.InferredSpaces = Trait.getWord("Spaces");
    if (!A.hasPointer())
      Trait.error("InfersSpaces is for an access through a pointer");
  } else {
    A.Traits.push_back(Access::Trait(readChoice(Trait, Access::TraitNames)));
  }
}

std::vector<Access> isem::readAccesses(RecordSet &Records,
                                       const TargetInfo &M) {
  std::vector<Access> Accesses;
  auto Read = [&](const IntrinsicInfo &I, const Fact &F, RecordReader &Reader) {
    if (!Reader.is("MemoryAccess"))
      return;
    Access A;
    A.Callee = &I;
    A.Stated = &F;
    A.Does = Access::Action(readChoice(Reader, Access::ActionNames));
    auto ReadPart = [&](const Record *Def, auto ReadInto) {
      if (Def) {
        RecordReader Part(*Def, Reader);
        ReadInto(A, Part);
      }
    };
    ReadPart(Reader.getRecord("Place"), readPlace);
    ReadPart(Reader.getRecord("Size"), readSize);
    for (const Record *Trait : Reader.getRecords("Traits"))
      ReadPart(Trait, readTrait);
    // A fork may withdraw a write from the properties and leave our access.
    if (A.writes() && F.Where.isOfFork() &&
        I.Resolved.getMemory().onlyReadsMemory())
      Reader.error(F.Spelling + " does not fit " + I.Name +
                   ", whose properties say that it writes no memory");
    if (!Reader.ok())
      return;
    auto Before = find_if(Accesses, [&](const Access &Other) {
      return Other.Callee == &I && A.writes() && !Other.writes();
    });
    Accesses.insert(Before, std::move(A));
  };
  forEachFact(M, Records, Fact::Kind::Access, Read);
  return Accesses;
}
