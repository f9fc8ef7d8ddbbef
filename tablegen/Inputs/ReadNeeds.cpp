//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads what casts, globals, functions and instructions need.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Inputs.h"
#include "Target/ReadConditions.h"
#include "Target/ReadFacts.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = InstructionTest::Kind;

static constexpr StringRef AllOpcodes[] = {
#define HANDLE_INST(Number, Opcode, Class) #Opcode,
#include "llvm/IR/Instruction.def"
};
static constexpr StringRef Accesses[] = {"Load", "Store", "AtomicRMW",
                                         "AtomicCmpXchg"};
static constexpr StringRef Updates[] = {"AtomicRMW"};
static constexpr StringRef Calls[] = {"Call", "Invoke"};

static constexpr StringRef Operations[] = {
    "Xchg",     "Add",      "Sub",    "And",      "Nand",     "Or",
    "Xor",      "Max",      "Min",    "UMax",     "UMin",     "FAdd",
    "FSub",     "FMax",     "FMin",   "FMaximum", "FMinimum", "UIncWrap",
    "UDecWrap", "USubCond", "USubSat"};

/// The opcodes that a test can be asked of.
static ArrayRef<StringRef> getOpcodesFor(Kind K) {
  switch (K) {
  case Kind::LacksMetadata:
    return AllOpcodes;
  case Kind::OperationIs:
  case Kind::HasReleaseOrdering:
  case Kind::ValueIsZero:
    return Updates;
  case Kind::IsVariadicCall:
    return Calls;
  default:
    return Accesses;
  }
}

static void checkEnumerators(ArrayRef<std::string> Names,
                             ArrayRef<StringRef> Known, StringRef Class,
                             RecordReader &Reader) {
  for (StringRef Name : Names) {
    if (is_contained(Known, Name))
      continue;
    StringRef Nearest = *min_element(Known, [&](StringRef A, StringRef B) {
      return Name.edit_distance_insensitive(A) <
             Name.edit_distance_insensitive(B);
    });
    Reader.error("'" + Name + "' is not an enumerator of llvm::" + Class +
                 "; did you mean '" + Nearest + "'?");
  }
}

static InstructionTest readTest(RecordReader &Reader,
                                ArrayRef<std::string> Opcodes) {
  InstructionTest Test;
  const auto *Class = find_if(InstructionTest::Classes,
                              [&](const auto &C) { return Reader.is(C.Name); });
  if (Class == std::end(InstructionTest::Classes)) {
    Reader.error("'" + Reader.getSpelling() + "' is not a test of the schema");
    return Test;
  }

  Test.K = Class->K;
  Test.Spelling = Class->Name;
  if (Reader.getDef().getValue("Number")) {
    Test.Number = Reader.getInt("Number", Test.K == Kind::AccessesBits ? 1 : 0,
                                (1 << 23) - 1);
    Test.Spelling += "<" + utostr(Test.Number) + ">";
  } else if (Reader.getDef().getValue("Names")) {
    Test.Names = Reader.getTexts("Names");
    Test.Spelling += "<[\"" + join(Test.Names, "\", \"") + "\"]>";
    if (Reader.ok() && Test.Names.empty())
      Reader.error(Class->Name + " has an empty list");
  }
  if (Test.K == Kind::OperationIs)
    checkEnumerators(Test.Names, Operations, "AtomicRMWInst", Reader);
  for (StringRef Opcode : Opcodes)
    if (is_contained(AllOpcodes, Opcode) &&
        !is_contained(getOpcodesFor(Test.K), Opcode))
      Reader.error(Class->Name + " cannot be asked of " + Opcode);
  return Test;
}

/// \p AllInputs is given only for the needs of a function.
static std::vector<Fact> readNeedList(RecordReader &Owner, FactReader &Stated,
                                      std::optional<InputMask> AllInputs = {}) {
  std::vector<Fact> Facts = Stated.readList(Owner);
  for (Fact &F : Facts) {
    if (AllInputs && F.K == Fact::Kind::CallsOut)
      F.Inputs = *AllInputs;
    else if (F.K != Fact::Kind::Needs &&
             !(AllInputs && F.K == Fact::Kind::UsesAnyRegisters))
      Owner.error(F.Spelling + " cannot be said in this kind of record");
    checkTests(F.When, nullptr, Owner);
  }
  return Owner.ok() ? Facts : std::vector<Fact>();
}

void isem::readNeeds(RecordSet &Records, FactReader &Stated, InputModel &M) {
  for (auto [Class, Table] : {std::pair("CastSemantics", &M.CastFacts),
                              std::pair("GlobalSemantics", &M.GlobalFacts)})
    for (RecordReader &Reader : Records.read(Class)) {
      std::vector<Fact> Facts = readNeedList(Reader, Stated);
      // The pass keeps the address spaces of a constant as bits of a word.
      for (unsigned AddressSpace : Reader.getInts("AddressSpaces", 0, 31))
        append_range((*Table)[AddressSpace], Facts);
    }
  for (RecordReader &Reader : Records.read("FunctionSemantics"))
    append_range(M.FunctionFacts,
                 readNeedList(Reader, Stated,
                              maskTrailingOnes<InputMask>(M.Inputs.size())));
  for (RecordReader &Reader : Records.read("InstructionSemantics")) {
    InstructionRule Rule;
    Rule.Opcodes = Reader.getWords("Opcodes");
    if (Reader.ok() && Rule.Opcodes.empty())
      Reader.error("the list of opcodes is empty");
    checkEnumerators(Rule.Opcodes, AllOpcodes, "Instruction", Reader);
    for (const Record *TestDef : Reader.getRecords("Tests")) {
      RecordReader Part(*TestDef, Reader);
      Rule.Tests.push_back(readTest(Part, Rule.Opcodes));
    }
    Rule.Facts = readNeedList(Reader, Stated);
    if (Reader.ok() && !Rule.Facts.empty())
      M.InstructionRules.push_back(std::move(Rule));
  }
}
