//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads what immediates must be, and puts it in words.
///
//===----------------------------------------------------------------------===//

#include "Operands/Operands.h"
#include "Target/ReadFacts.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = OperandCheck::Kind;

static std::string describe(ArrayRef<uint64_t> Values) {
  if (Values.size() == 1)
    return utostr(Values.front());
  if (Values.size() > 3 && Values.back() - Values.front() == Values.size() - 1)
    return formatv("from {} to {}", Values.front(), Values.back());
  return formatv("{} or {}", iterator_range(Values.drop_back()), Values.back());
}

/// Returns what the operand must do, in words.
static std::string readDemand(OperandCheck &Check, RecordReader &Reader) {
  const IntrinsicInfo &I = *Check.Callee;
  unsigned Width =
      I.Sig.getFacts(I.Sig.Params[Check.Operand]).getIntWidth().value_or(64);
  auto Fit = [&](int64_t Value) {
    if (!isIntN(Width, Value) && !isUIntN(Width, Value))
      Reader.error(formatv("operand {} of {} is too narrow for {}",
                           Check.Operand, I.Name, Value));
    return Value & maskTrailingOnes<uint64_t>(std::min(Width, 64U));
  };
  if (Reader.is("OperandHasOnlyBits")) {
    Check.K = Kind::HasOnlyBits;
    Check.Mask = Fit(Reader.getInt("Mask", INT64_MIN, INT64_MAX));
    return "have no bit outside 0x" + utohexstr(Check.Mask, /*LowerCase=*/true);
  }
  if (Reader.is("OperandPicksElements")) {
    Check.K = Kind::PicksElements;
    if (Reader.getInt("From", -1, INT16_MAX) >= 0)
      Check.Vector = readOperand(Reader, "From", I) + 1;
    else if (I.Sig.Results.empty())
      Reader.error(I.Name + " has no result; name an operand with `from`");
    return "have no more bits set than " +
           (Check.Vector ? "operand " + utostr(Check.Vector - 1)
                         : "the result") +
           " has elements";
  }
  append_range(Check.Values, map_range(Reader.getNumbers("Values"), Fit));
  sort(Check.Values);
  Check.Values.erase(unique(Check.Values), Check.Values.end());
  if (!Check.Values.empty())
    return "be " + describe(Check.Values);
  Reader.error("OperandIsOneOf needs a value");
  return "";
}

/// LLVM's verifier then checks the operand by itself.
static bool hasRangeSet(const IntrinsicInfo &I, const Fact &F) {
  return any_of(I.Inherited.List, [&](const Property &P) {
    return P.Name == "RangeSet" && P.Index == unsigned(F.Index);
  });
}

std::vector<OperandCheck> isem::readOperandChecks(RecordSet &Records,
                                                  const TargetInfo &M) {
  std::vector<OperandCheck> Checks;
  auto Read = [&](const IntrinsicInfo &I, const Fact &F, RecordReader &Reader) {
    OperandCheck Check;
    Check.Callee = &I;
    Check.Stated = &F;
    Check.Operand = readImmediate(Reader, "Operand", I);
    if (!Reader.ok() || Reader.is("OperandIsAnything") ||
        (Reader.is("OperandIsOneOf") && !F.Where.isOfFork() &&
         hasRangeSet(I, F)))
      return;
    Check.Message =
        formatv("the {} must {} (operand {})", Reader.getText("Name"),
                readDemand(Check, Reader), Check.Operand);
    if (Reader.ok())
      Checks.push_back(std::move(Check));
  };
  forEachFact(M, Records, Fact::Kind::ValidOperand, Read);
  return Checks;
}
