//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How many registers of a budgeted file inline assembly and names ask for.
///
//===----------------------------------------------------------------------===//

#include "Inputs/RegisterUse.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Metadata.h"

using namespace llvm;
using namespace llvm::isem;

static unsigned countNamedRegisters(StringRef Name, const RegisterFile &File) {
  if (File.Letter.empty() || !Name.consume_front(File.Letter))
    return 0;
  if (Name.consume_front("[") && Name.consume_back("]"))
    Name = Name.substr(Name.find(':') + 1);
  uint64_t Last = 0;
  if (Name.consumeInteger(10, Last))
    return 0;
  return std::min<uint64_t>(Last, File.Count - 1) + 1;
}

unsigned isem::countRegistersNamedBy(const Value &Operand,
                                     const RegisterFile &File) {
  const auto *Node =
      dyn_cast<MDNode>(cast<MetadataAsValue>(Operand).getMetadata());
  const auto *Name = Node && Node->getNumOperands()
                         ? dyn_cast_if_present<MDString>(Node->getOperand(0))
                         : nullptr;
  return Name ? countNamedRegisters(Name->getString(), File) : 0;
}

/// The type of each constraint's operand; null for a clobber or label.
static SmallVector<Type *>
getOperandTypes(const CallBase &Call,
                ArrayRef<InlineAsm::ConstraintInfo> Constraints) {
  size_t NumResults = count_if(Constraints, [](const auto &C) {
    return C.Type == InlineAsm::isOutput && !C.isIndirect;
  });
  SmallVector<Type *> Types;
  unsigned Argument = 0;
  unsigned Result = 0;
  for (const InlineAsm::ConstraintInfo &C : Constraints) {
    if (C.hasArg()) {
      Types.push_back(C.isIndirect ? Call.getParamElementType(Argument)
                                   : Call.getArgOperand(Argument)->getType());
      ++Argument;
    } else if (C.Type == InlineAsm::isOutput) {
      Types.push_back(NumResults == 1
                          ? Call.getType()
                          : Call.getType()->getStructElementType(Result++));
    } else {
      Types.push_back(nullptr);
    }
  }
  return Types;
}

unsigned isem::countAsmRegisters(const CallBase &Call,
                                 const RegisterFile &File) {
  if (File.Letter.empty())
    return 0;
  InlineAsm::ConstraintInfoVector Constraints =
      cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints();

  // Outputs may reuse the registers of inputs, unless they are written early.
  uint64_t Before = 0;
  uint64_t After = 0;
  unsigned Named = 0;
  for (auto [C, Ty] :
       zip_equal(Constraints, getOperandTypes(Call, Constraints))) {
    for (StringRef Code : C.Codes)
      if (Code.consume_front("{") && Code.consume_back("}"))
        Named = std::max(Named, countNamedRegisters(Code, File));
    if (!Ty || !Ty->isSized() || !is_contained(C.Codes, File.Letter))
      continue;

    uint64_t Bits =
        Call.getDataLayout().getTypeSizeInBits(Ty).getKnownMinValue();
    uint64_t Size =
        std::clamp<uint64_t>(divideCeil(Bits, File.Width), 1, File.Count);
    // Leave room for the worst alignment that a tuple can have.
    auto Reserve = [Size](uint64_t &Used) {
      Used = alignTo(Used, Size) + Size;
    };
    if (C.Type == InlineAsm::isOutput)
      Reserve(After);
    if (C.Type == InlineAsm::isInput || C.isEarlyClobber)
      Reserve(Before);
  }
  return std::min<uint64_t>(Named + std::max(Before, After), File.Count);
}
