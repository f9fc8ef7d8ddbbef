//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the InstructionSemantics records.
///
//===----------------------------------------------------------------------===//

#include "Model/ModelBuilder.h"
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

namespace {

struct TestClass {
  StringLiteral Name;
  Kind K;
  /// The opcodes that it can be asked of.
  ArrayRef<StringRef> Fits;
};

} // namespace

static constexpr TestClass TestClasses[] = {
    {"LacksMetadata", Kind::LacksMetadata, AllOpcodes},
    {"PointerInAddressSpace", Kind::PointerInAddressSpace, Accesses},
    {"AccessesBits", Kind::AccessesBits, Accesses},
    {"MayAccessAddressSpace", Kind::MayAccessAddressSpace, Accesses},
    {"NoExcludedRangeStartsAt", Kind::NoExcludedRangeStartsAt, Accesses},
    {"InSyncScope", Kind::InSyncScope, Accesses},
    {"OperationIs", Kind::OperationIs, Updates},
    {"HasReleaseOrdering", Kind::HasReleaseOrdering, Updates},
    {"ValueIsZero", Kind::ValueIsZero, Updates},
    {"IsVariadicCall", Kind::IsVariadicCall, Calls}};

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
  const TestClass *Class = find_if(
      TestClasses, [&](const TestClass &C) { return Reader.is(C.Name); });
  if (Class == std::end(TestClasses)) {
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
    if (is_contained(AllOpcodes, Opcode) && !is_contained(Class->Fits, Opcode))
      Reader.error(Class->Name + " cannot be asked of " + Opcode);
  return Test;
}

void ModelBuilder::readInstructions() {
  for (const Record *Def : getAll("InstructionSemantics")) {
    RecordReader Reader(*Def);
    InstructionRule Rule;
    Rule.Opcodes = Reader.getWords("Opcodes");
    if (Reader.ok() && Rule.Opcodes.empty())
      Reader.error("the list of opcodes is empty");
    checkEnumerators(Rule.Opcodes, AllOpcodes, "Instruction", Reader);
    for (const Record *TestDef : Reader.getRecords("Tests")) {
      RecordReader Part(*TestDef, Reader);
      Rule.Tests.push_back(readTest(Part, Rule.Opcodes));
    }
    Rule.Facts = readNeedList(Reader, /*OfFunction=*/false);
    if (Reader.ok() && !Rule.Facts.empty())
      M.InstructionRules.push_back(std::move(Rule));
  }
}
